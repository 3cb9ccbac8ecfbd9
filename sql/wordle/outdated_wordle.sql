-- Ratings and strategies from before the spelling rule, where it makes two of their letters one.
-- For ratings, opener and mode are empty.
create or replace view _store.outdated_wordle as

with results as (
    select
        list_name,
        '' as opener,
        '' as mode,
        load_number
    from _store.wordle_ratings
    union all
    select
        list_name,
        opener,
        mode,
        load_number
    from _store.wordle_strategies
),

earlier as (
    select results.*
    from results
    inner join _store.loads as loads on results.load_number = loads.load_number
    where json_extract(loads.parameters, '$.spelling_rule') is null
),

used as (
    select distinct
        lists.list_name,
        unnest(string_split(words.word, '')) as letter
    from _store.lists as lists
    inner join _store.list_words as words
        on coalesce(lists.guesses_list_name, lists.list_name) = words.list_name
    semi join earlier on lists.list_name = earlier.list_name
),

affected as (
    select used.list_name
    from used
    inner join _store.spellings as rules on used.list_name = rules.list_name
    group by used.list_name
    having count(distinct _store.letters(rules.spelling, used.letter)) < count(*)
)

select
    earlier.list_name,
    earlier.opener,
    earlier.mode
from earlier
semi join affected on earlier.list_name = affected.list_name;
