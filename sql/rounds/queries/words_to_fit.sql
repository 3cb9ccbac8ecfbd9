-- The linter takes lambda parameters for columns.
-- noqa: disable=RF02
-- The words that a player has met, and of each length a sample of the rest, whose uncertainty
-- stands for that of all the rest.
with seen as (
    select *
    from _store.seen_words
    where player = $player and list_name = $list_name
),

sampled as (
    select unnest(arg_min(words.word, md5_number(words.word), 40)) as word
    from _store.list_words as words
    anti join seen on words.word = seen.word
    where words.list_name = $list_name
    group by length(words.word)
),

chosen as (
    select
        word,
        seen_count,
        found_count
    from seen
    union all
    select
        word,
        0 as seen_count,
        0 as found_count
    from sampled
),

termed as (
    select
        chosen.*,
        _store.word_terms(
            traits.word, traits.length, traits.zipf, traits.is_unlisted, traits.has_stem,
            traits.is_reversible
        ) as terms
    from chosen
    inner join _store.word_traits as traits on chosen.word = traits.word
    where traits.list_name = $list_name
)

select
    termed.word,
    termed.seen_count,
    termed.found_count,
    list_transform(termed.terms, lambda it: it.term) as term_names,
    list_transform(termed.terms, lambda it: it.value::double) as term_values
from termed
order by termed.word;
