-- How many of a glossary's words does another define too?
select count(*)
from _store.definitions as own
semi join _store.definitions as others
    on own.word = others.word and own.glossary_name != others.glossary_name
where own.glossary_name = $name;
