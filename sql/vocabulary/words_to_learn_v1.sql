-- The linter takes macro parameters for columns.
-- noqa: disable=RF02
create or replace macro words_to_learn_v1(
    list,
    run := null,
    edition_name := null,
    min_length := 1,
    known := null,
    share_known_below := 0.5,
    zipf_below := 2.0
) as table (
    with source as (
        select * from _store.chance_source(list, run, edition_name)
    ),

    -- Always one row, so that a mistake raises an error instead of looking like nothing to learn.
    checked as materialized (
        select
            source.run_name,
            case
                when list not in (select lists.list_name from _store.lists as lists)
                    then error(concat('no word list is named "', list, '".'))
                when known not in (select lists.list_name from _store.lists as lists)
                    then error(concat('no word list is named "', known, '".'))
                when source.list_name is null
                    then error(concat('no such run or estimate has the list "', list, '".'))
                else source.edition
            end as checked_edition
        from range(1)
        left join source on true
    ),

    members as materialized (
        select *
        from _store.word_families(
            list, run, edition_name, min_length, known, share_known_below, zipf_below
        )
    ),

    families as materialized (
        select
            head,
            string_agg(word, ' ' order by word != head, length(word), word) as family,
            -- One division of whole numbers, so that equal opportunities are exactly equal.
            coalesce(sum(points * hit_count) / any_value(board_count), 0)
            + coalesce(sum(points * probability order by word) filter (where is_planted), 0)
                as opportunity,
            sum(points * ci_low order by word) as opportunity_low,
            sum(points * ci_high order by word) as opportunity_high
        from members
        group by head
    ),

    -- Going down through the ends of all intervals, count the families that have begun and ended.
    ends as (
        select
            head,
            unnest([true, false]) as is_high,
            unnest([opportunity_high, opportunity_low]) as height
        from families
    ),

    swept as (
        select
            head,
            sum((not is_high)::integer) over downwards as surely_above,
            sum(is_high::integer) over downwards as possibly_above
        from ends
        window downwards as (order by height desc, is_high desc)
    ),

    ranges as (
        select
            head,
            1 + min(surely_above)::bigint as best_rank,
            max(possibly_above)::bigint as worst_rank
        from swept
        group by head
    ),

    reversals as (
        select
            members.word,
            min(words.word) as reversal
        from members
        inner join _store.lettered_words as words on members.reversal = words.letters
        where words.list_name = list
        group by members.word
    )

    select
        members.word,
        members.probability,
        families.family,
        families.opportunity,
        _store.how_often(members.probability, members.ci_low, members.ci_high) as how_often,
        members.evidence,
        reversals.reversal,
        rank() over (order by families.opportunity desc) as rank,
        ranges.best_rank,
        ranges.worst_rank,
        members.ci_low,
        members.ci_high,
        families.opportunity_low,
        families.opportunity_high,
        members.points,
        members.zipf,
        members.share_known,
        case when members.is_planted then 'estimate' else 'run ' || checked.run_name end as source
    from checked
    inner join members on checked.checked_edition is not null
    inner join families on members.word = families.head
    inner join ranges on members.word = ranges.head
    left join reversals on members.word = reversals.word
    order by families.opportunity desc, members.word asc
);

comment on macro table words_to_learn_v1 is -- noqa: PRS
'Which unfamiliar words of a list are most worth learning? One row per family, the best first. It
returns word, which heads the family; its probability on a board, from ci_low to ci_high (95%) and
in words as how_often; family, its unfamiliar plurals and reversals with spaces between; the
family''s opportunity in points a board, from opportunity_low to opportunity_high; its rank, and the
best_rank and worst_rank that those intervals allow; the evidence that the word is unfamiliar; its
reversal, if that is a word and always on the same board; its points, zipf and share_known; and the
source of its probability. By default run is the list''s largest, and an estimate is used wherever
it is more precise. known names a list of words to leave out. Example: select word, family,
how_often, evidence from words_to_learn_v1(''scowl'', min_length := 4) limit 10';
