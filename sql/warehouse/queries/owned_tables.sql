-- The tables that hold one kind of stored thing. A table whose rows are found through another
-- comes first, since that other is about to lose its rows too.
select
    table_name,
    owned_rows
from _store.table_owners
where kind = $kind
order by contains(owned_rows, '_store.') desc, table_name asc;
