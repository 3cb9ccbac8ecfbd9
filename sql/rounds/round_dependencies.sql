create or replace view _store.round_dependencies as

with judged as (
    select
        list_name,
        count(*) as round_count,
        list(distinct edition) as editions
    from _store.played_rounds
    group by list_name
)

select
    'rounds' as kind,
    list_name as name,
    format(
        'the {:,} played round{} judged by "{}"',
        round_count, case when round_count = 1 then '' else 's' end, list_name
    ) as description,
    unnest(['list'] || repeat(['edition'], len(editions))) as needed_kind,
    unnest([list_name] || editions) as needed_name
from judged;
