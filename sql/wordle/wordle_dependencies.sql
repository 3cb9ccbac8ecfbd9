-- Results need their answers, which in turn need their legal guesses.
create or replace view _store.wordle_dependencies as

select distinct
    'wordle' as kind,
    list_name as name,
    format('the opener ratings and strategies of "{}"', list_name) as description,
    'list' as needed_kind,
    list_name as needed_name
from (
    select list_name from _store.wordle_ratings
    union all
    select list_name from _store.wordle_strategies
    union all
    select list_name from _store.wordle_bounds
) as results;
