-- Each file of definitions, as `status` shows it.
select
    'glossary' as kind,
    definitions.glossary_name as name,
    count(*) as count,
    'definitions' as unit,
    'from ' || loads.source as detail
from _store.definitions as definitions
inner join _store.loads as loads on definitions.load_number = loads.load_number
group by all
order by name;
