-- Whether each list has scores, with the names by which a query may mean it: its own and its runs'.
select
    lists.list_name,
    lists.list_name in (select list_name from _store.list_scorings) as is_scored,
    list_distinct(list(runs.run_name) || [lists.list_name]) as names
from _store.lists as lists
left join _store.runs as runs on lists.list_name = runs.list_name
group by lists.list_name
order by lists.list_name;
