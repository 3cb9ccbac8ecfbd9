-- The linter takes macro and lambda parameters for columns.
-- noqa: disable=RF02
-- A word's terms in the model of findability, from its row of _store.word_traits. Each is a name
-- and a value that multiplies its effect. boggle/engine/findability.py has their priors.
create or replace macro _store.word_terms(word, size, zipf, is_unlisted, has_stem, is_reversible) as
list_filter(
    [
        { 'term': 'level', 'value': 1::decimal(5, 2) },
        { 'term': 'letters over three', 'value': (size - 3)::decimal(5, 2) },
        { 'term': 'length: ' || least(size, 9), 'value': 1 },
        { 'term': 'zipf', 'value': (zipf - 2.5)::decimal(5, 2) },
        { 'term': 'zipf over four', 'value': greatest(zipf - 4, 0)::decimal(5, 2) },
        { 'term': 'unlisted', 'value': is_unlisted::integer },
        {
            'term': 'word and s',
            'value': (has_stem and size > 3 and word like '%s')::integer
        },
        { 'term': 'word and a letter', 'value': (has_stem and size > 3)::integer },
        { 'term': 'reversible', 'value': (is_reversible and reverse(word) != word)::integer }
    ],
    lambda it: it.value != 0
)
-- Longer words are too seldom found to tell anything by their letters.
|| case
    when size <= 8
        then
            list_transform(
                list_transform(range(1, length(word) + 1), lambda place: 'letter: ' || word[place])
                || list_transform(
                    range(1, length(word) + 2),
                    lambda place: 'pair: ' || substring('^' || word || '$', place, 2)
                ),
                lambda part: { 'term': part, 'value': 1::decimal(5, 2) }
            )
    else []
end;
