-- The definitions of some of a list's words.
select
    word,
    definition
from _store.list_definitions
where list_name = $list and word in (select unnest($words::varchar[]));
