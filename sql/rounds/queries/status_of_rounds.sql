-- The played rounds that each list judged, as `status` shows them.
select
    'rounds' as kind,
    list_name as name,
    count(*) as count,
    'played rounds' as unit,
    'edition ' || string_agg(distinct edition, ', ' order by edition) as detail
from _store.played_rounds
group by list_name
order by name;
