-- What is wrong with provenance and with references between stored things.
create or replace view _store.audit_loads as

with results as (
    select
        list_name as name,
        load_number
    from _store.lists
    union all
    select
        run_name,
        load_number
    from _store.runs
    union all
    select
        list_name,
        load_number
    from _store.estimates
),

stored as (
    select
        'list' as kind,
        list_name as name
    from _store.lists
    union all
    select
        'edition' as kind,
        edition
    from _store.editions
    union all
    select
        'run' as kind,
        run_name
    from _store.runs
)

select
    'load numbers are unique' as audit,
    json_object('load_number', load_number) as bad_row
from _store.loads
group by load_number
having count(*) > 1

union all

select
    'each result has its load' as audit,
    to_json(results) as bad_row
from results
anti join _store.loads as loads on results.load_number = loads.load_number

union all

select
    'what a result was computed from is stored, once' as audit,
    to_json(needs) as bad_row
from _store.dependencies as needs
where (
    select count(*) from stored
    where stored.kind = needs.needed_kind and stored.name = needs.needed_name
) != 1;
