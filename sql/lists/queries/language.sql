-- A list's language, and the options that it was loaded with.
select
    lists.language,
    loads.parameters
from _store.lists as lists
inner join _store.loads as loads on lists.load_number = loads.load_number
where lists.list_name = $name;
