-- Which run is reported unless one is named? The earliest of the largest, of the list if one is.
select run_name
from runs_v1
where list_name = coalesce($list, list_name)
order by
    list_name in (
        select list_name from default_lists_v1
        where role = 'dictionary' and is_chosen
    ) desc,
    board_count desc,
    load_number asc
limit 1;
