-- Every list: the default dictionary first, and then the other dictionaries.
select list_name
from _store.lists
order by
    list_name not in (
        select defaults.list_name from default_lists_v1 as defaults
        where defaults.role = 'dictionary'
    ),
    kind not in ('dictionary', 'query'),
    list_name;
