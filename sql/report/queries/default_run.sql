-- Which run is reported unless one is named? The largest, preferring those of the named list.
select run_name
from runs_v1
order by list_name = $list desc, board_count desc, run_name asc
limit 1;
