-- The runs and the Wordle games in which a word takes part, among these lists.
with holding as (
    select list_name from _store.list_words
    where word = $word
)

select
    'run' as kind,
    runs.run_name as name,
    editions.min_length,
    _store.word_length(rules.spelling, $word) < editions.min_length as is_too_short
from _store.runs as runs
inner join _store.editions as editions on runs.edition = editions.edition
inner join _store.spellings as rules on runs.list_name = rules.list_name
where
    runs.list_name in (from holding)
    and list_contains($lists, runs.list_name)
    and runs.run_name = coalesce($run, runs.run_name)

union all

select
    'answers' as kind,
    list_name as name,
    null as min_length,
    null as is_too_short
from _store.lists
where
    kind = 'wordle_answers'
    and guesses_list_name in (from holding)
    and list_contains($lists, list_name)
order by all;
