-- What each stored thing was computed from, or cannot do without. Messages call a thing by its
-- description, or by its kind and name where that is NULL.
create or replace view _store.dependencies as

select
    'list' as kind,
    list_name as name,
    null as edition,
    null as description,
    'list' as needed_kind,
    guesses_list_name as needed_name
from _store.lists
where guesses_list_name is not null

union all by name

select
    'run' as kind,
    run_name as name,
    unnest(['list', 'edition']) as needed_kind,
    unnest([list_name, edition]) as needed_name
from _store.runs

union all by name

select
    'estimate' as kind,
    list_name as name,
    edition,
    format('the estimate for "{}" with edition "{}"', list_name, edition) as description,
    unnest(['list', 'edition']) as needed_kind,
    unnest([list_name, edition]) as needed_name
from _store.estimates

union all by name

select
    'set' as kind,
    set_name as name,
    unnest(['list', 'edition']) as needed_kind,
    unnest([list_name, edition]) as needed_name
from _store.puzzle_sets

union all by name

select * from _store.round_dependencies

union all by name

select * from _store.wordle_dependencies

union all by name

select * from _store.study_dependencies;
