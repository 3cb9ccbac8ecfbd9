create or replace macro words_given_word_v1(run, given_word) as table (
    with typed as materialized (
        select
            runs.list_name,
            runs.has_rows,
            rules.spelling,
            _store.typed_letters(rules.spelling, given_word) as letters
        from _store.runs as runs
        inner join _store.spellings as rules on runs.list_name = rules.list_name
        where runs.run_name = run
    ),

    overall as (
        select
            shares.*,
            _store.letters(typed.spelling, shares.word) = typed.letters as is_given
        from board_probability_v1 as shares
        cross join typed
        where shares.run_name = run
    ),

    given_boards as (
        select distinct hits.board_number
        from board_words_v1 as hits
        inner join overall on hits.word = overall.word and overall.is_given
        where hits.run_name = run
    ),

    together as (
        select
            hits.word,
            count(*) as hit_count
        from board_words_v1 as hits
        inner join given_boards on hits.board_number = given_boards.board_number
        where hits.run_name = run
        group by hits.word
    ),

    counted as (
        select
            overall.word,
            overall.probability as overall_probability,
            coalesce(together.hit_count, 0) as hits,
            (select count(*) from given_boards) as boards
        from overall
        left join together on overall.word = together.word
        where not overall.is_given
    ),

    verdict as (
        select
            case
                when count(*) = 0 then format('no run is named "{}".', coalesce(run, 'NULL'))
                when not bool_and(has_rows)
                    then 'the run has totals only. Simulate one with rows.'
                when (select bool_or(overall.is_given) from overall) is not true
                    then format(
                        '"{}" is not a word that scores in this run.', coalesce(given_word, 'NULL')
                    )
                when not exists (select 1 from given_boards)
                    then format('no board of the run has "{}". Simulate more.', given_word)
            end as fault
        from typed
    )

    -- The verdict is always a row, so a refusal fires even when no word would be returned.
    select
        counted.word,
        counted.hits / counted.boards as probability,
        _store.wilson_low(counted.hits, counted.boards) as wilson_low,
        _store.wilson_high(counted.hits, counted.boards) as wilson_high,
        counted.hits / counted.boards / nullif(counted.overall_probability, 0) as lift,
        counted.hits as hit_count,
        counted.boards as board_count
    from verdict
    left join counted on true
    where
        case
            when verdict.fault is null then counted.word is not null
            else error('words_given_word_v1: ' || verdict.fault)
        end
    order by counted.hits desc, counted.word asc
);

comment on macro table words_given_word_v1 is -- noqa: PRS
'If a board has this word, what else does it have? One row per other word of the run, likeliest
first. Returns word; probability, which is hit_count over board_count, the boards with the given
word; its 95% interval from wilson_low to wilson_high; and lift, that probability over the word''s
probability on all boards, NULL for a word that no board showed. Refuses a run without rows, and a
word that none of its boards has. Example: select * from words_given_word_v1(''scowl-new-20161126'',
''teen'') limit 10';
