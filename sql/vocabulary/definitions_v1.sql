create or replace view definitions_v1 as

select
    definitions.word,
    definitions.definition,
    loads.source,
    definitions.glossary_name,
    definitions.load_number
from _store.definitions as definitions
inner join _store.loads as loads on definitions.load_number = loads.load_number
qualify definitions.load_number = max(definitions.load_number) over (partition by definitions.word);

comment on view definitions_v1 is
'What does a word mean? One row per word of your own definitions, from `wordwh ingest definitions`.
Where several glossaries define a word, the one loaded last is shown. Key: word.';
comment on column definitions_v1.word is 'The word, in lower case. It need not be in any list.';
comment on column definitions_v1.definition is
'As the file gave it. Several entries for one word are joined by a slash.';
comment on column definitions_v1.source is 'The path or address that it came from.';
comment on column definitions_v1.glossary_name is 'The name that its file was loaded under.';
comment on column definitions_v1.load_number is 'Its row in loads_v1.';
