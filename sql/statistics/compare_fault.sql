-- Why two runs cannot be compared, or NULL if they can. Runs that share boards are never taken as
-- independent, so they need rows that pair those boards by number.
create or replace macro _store.compare_fault(name_a, name_b) as (
    with pair as (
        select
            first_run.run_id as id_a,
            second_run.run_id as id_b,
            first_run.has_rows and second_run.has_rows as has_rows,
            first_run.seed = second_run.seed as has_one_seed,
            first_run.board_count = second_run.board_count as has_one_size
        from _store.runs as first_run
        cross join _store.runs as second_run
        where first_run.run_name = name_a and second_run.run_name = name_b
    ),

    -- Two simulated runs share boards only if they share a seed. For an ingested run, compare the
    -- boards themselves.
    boards as (
        select
            stored.*,
            count(*) over (partition by stored.board_number, stored.board) = 2 as is_lined_up,
            count(distinct stored.run_id) over (partition by stored.board) = 2 as is_shared
        from _store.run_boards as stored
        inner join pair on stored.run_id in (pair.id_a, pair.id_b)
        where pair.has_one_seed is null and pair.id_a != pair.id_b
    ),

    -- Where tiles are not stored, one run is taken for a copy of the other if every word that both
    -- lists hold has the same count in each.
    common_words as (
        select
            seen.word,
            min(totals.hit_count) = max(totals.hit_count) as is_alike,
            max(totals.hit_count) > 0 as is_seen
        from _store.run_words as seen
        inner join pair on seen.run_id in (pair.id_a, pair.id_b)
        inner join _store.run_word_totals as totals
            on seen.run_id = totals.run_id and seen.word_id = totals.word_id
        where pair.has_one_seed is null and pair.has_one_size and seen.points > 0
        group by seen.word
        having count(*) = 2
    ),

    copies as (
        select
            coalesce(bool_and(is_alike) and bool_or(is_seen), false)
            and (select count(board) < count(*) or count(distinct run_id) < 2 from boards)
                as is_copy
        from common_words
    ),

    -- The boards on which a copy differs from its original, as it does if they are reordered.
    unmatched as (
        select hits.board_number
        from board_words_v1 as hits
        inner join common_words on hits.word = common_words.word
        cross join copies
        where copies.is_copy and hits.run_name in (name_a, name_b)
        group by hits.board_number, hits.word
        having count(*) = 1
    )

    select
        case
            when count(*) = 0 then _store.unknown_run(name_a, name_b)
            when bool_or(not has_rows and (has_one_seed or (select is_copy from copies)))
                then
                    'the two runs share their rolls, and one has no rows to pair them by. Simulate '
                    || 'it with rows, or with another seed.'
            when
                exists (
                    select 1 from boards
                    where board is not null and is_shared and not is_lined_up
                )
                or exists (select 1 from unmatched)
                then
                    'the two runs share boards under different numbers, so they are neither paired '
                    || 'nor independent. Load the boards in the same order, or leave out the '
                    || 'shared ones.'
        end
    from pair
);
