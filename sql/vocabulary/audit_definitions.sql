-- What is wrong with the stored definitions.
create or replace view _store.audit_definitions as

select
    'a glossary defines a word once' as audit,
    json_object('glossary_name', glossary_name, 'word', word) as bad_row
from _store.definitions
group by glossary_name, word
having count(*) > 1

union all

select distinct
    'each glossary has its load' as audit,
    json_object('glossary_name', definitions.glossary_name) as bad_row
from _store.definitions as definitions
anti join _store.loads as loads on definitions.load_number = loads.load_number;
