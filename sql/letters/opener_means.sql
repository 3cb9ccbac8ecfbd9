-- Each legal guess's four means of its letters' worth. Sums are in decimals, whose order does not
-- matter, and are rounded so that means that are truly equal come out equal.
create or replace view _store.opener_means as

-- A guess meets the answers, so two forms of a letter are one here, as they are in the game.
with places as (
    select
        list_name,
        unnest(range(1, length(letters) + 1)) as position,
        unnest(string_split(letters, '')) as letter
    from _store.lettered_words
),

counts as (
    select
        list_name,
        position,
        letter,
        count(*) as word_count
    from places
    group by list_name, position, letter
),

worths as (
    select
        list_name,
        position,
        letter,
        (word_count / sum(word_count) over place)::decimal(18, 17) as share,
        greatest(26, count(distinct letter) over (partition by list_name)) + 1
        - rank() over (place order by word_count desc) as worth
    from counts
    window place as (partition by list_name, position)
),

guesses as (
    select
        lists.list_name,
        words.word,
        _store.letters(rules.spelling, words.word) as letters
    from _store.lists as lists
    inner join _store.spellings as rules on lists.list_name = rules.list_name
    inner join _store.list_words as words
        on coalesce(lists.guesses_list_name, lists.list_name) = words.list_name
),

letters as (
    select
        *,
        unnest(range(1, length(letters) + 1)) as position,
        unnest(string_split(letters, '')) as letter
    from guesses
),

terms as (
    select
        *,
        ln(worth)::decimal(18, 16) as logarithm,
        (1 / worth)::decimal(18, 17) as reciprocal
    from worths
),

sums as (
    select
        letters.list_name,
        letters.word,
        count(*) as length,
        count(*) filter (where letters.position = instr(letters.letters, letters.letter))
            as distinct_count,
        count(terms.worth) < count(*) as has_absent_letter,
        coalesce(sum(terms.worth), 0) as worth,
        coalesce(sum(terms.share), 0) as share,
        sum(terms.logarithm) as logarithm,
        sum(terms.reciprocal) as reciprocal
    from letters
    left join terms
        on
            letters.list_name = terms.list_name
            and letters.position = terms.position
            and letters.letter = terms.letter
    group by letters.list_name, letters.word
)

select
    list_name,
    word,
    length,
    distinct_count,
    worth / length as arithmetic,
    case when has_absent_letter then 0 else round(exp(logarithm / length), 10) end as geometric,
    case when has_absent_letter then 0 else round(length / reciprocal, 10) end as harmonic,
    round(share / length, 12) as share
from sums;
