-- Each scoring word's chance on a board with its 95% interval, from _store.chance_source.
create or replace macro _store.best_chances(asked_list, asked_run, asked_edition) as table (
    with source as materialized (
        select * from _store.chance_source(asked_list, asked_run, asked_edition)
    ),

    measured as (
        select
            words.word,
            scores.points,
            totals.hit_count,
            source.board_count,
            planted.probability as estimate,
            planted.std_error,
            -- The estimate is used unless the run is large enough to be more precise. The choice
            -- ignores the run's count of the word, or a word would get the source it was lucky in.
            coalesce(
                source.board_count * planted.std_error ^ 2
                <= planted.probability * (1 - planted.probability),
                planted.probability is not null
            ) as is_planted
        from source
        inner join _store.measured_words as words on source.list_name = words.list_name
        inner join _store.edition_points as scores
            on source.edition = scores.edition and words.length = scores.length
        left join _store.run_word_totals as totals
            on source.run_id = totals.run_id and words.word_id = totals.word_id
        left join _store.estimate_words as planted
            on
                case when source.has_estimate then source.list_name end = planted.list_name
                and source.edition = planted.edition
                and words.word_id = planted.word_id
        where words.list_name = asked_list
    )

    select
        word,
        points,
        is_planted,
        case when not is_planted then hit_count end as hit_count,
        board_count,
        case when is_planted then estimate else hit_count / board_count end as probability,
        case
            when is_planted then greatest(0, estimate - 1.96 * std_error)
            else _store.wilson_low(hit_count, board_count)
        end as ci_low,
        case
            when is_planted then least(1, estimate + 1.96 * std_error)
            else _store.wilson_high(hit_count, board_count)
        end as ci_high
    from measured
    where is_planted or hit_count is not null
);
