-- The load of a list, as `credits_for_sources` reads it. A list that a query made may draw on any
-- other, so it brings the loads of them all.
select concat_ws(' ', loads.command, loads.source, loads.sha256) as described
from _store.lists as lists
inner join _store.loads as loads on lists.load_number = loads.load_number
where
    lists.list_name = $name
    or exists (
        select 1 from _store.lists as made
        where made.list_name = $name and made.kind = 'query' and lists.kind = 'dictionary'
    );
