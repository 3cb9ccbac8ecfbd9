-- The load of a glossary that is stored now.
select *
from loads_v1
where load_number in (
    select definitions.load_number from _store.definitions as definitions
    where definitions.glossary_name = $name
);
