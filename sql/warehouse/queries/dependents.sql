-- The stored things that need this one directly.
select distinct
    kind,
    name,
    edition,
    description
from _store.dependencies
where needed_kind = $kind and needed_name = $name
order by all;
