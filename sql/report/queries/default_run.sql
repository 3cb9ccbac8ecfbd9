-- Which run is reported unless one is named? The earliest of the largest, of the list if one is.
select run_name
from runs_v1
where list_name = coalesce($list, list_name)
order by board_count desc, load_number asc
limit 1;
