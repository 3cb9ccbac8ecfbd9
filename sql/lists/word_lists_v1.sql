create or replace view word_lists_v1 as

select
    lists.list_name,
    lists.kind,
    lists.language,
    lists.word_count,
    loads.source,
    loads.sha256,
    lists.words_sha256,
    lists.load_number
from _store.lists as lists
inner join _store.loads as loads on lists.load_number = loads.load_number;

comment on view word_lists_v1 is 'Which word lists are loaded? One row per list. Key: list_name.';
comment on column word_lists_v1.list_name is 'The word list.';
comment on column word_lists_v1.kind is
'dictionary, query, history, wordle_answers or wordle_guesses.';
comment on column word_lists_v1.language is
'Its language code, which decides its vowels and its wordfreq scores.';
comment on column word_lists_v1.word_count is 'Different words in it.';
comment on column word_lists_v1.source is 'The path, address or query that it came from.';
comment on column word_lists_v1.sha256 is 'SHA-256 of the source as it was read.';
comment on column word_lists_v1.words_sha256 is
'SHA-256 of its sorted words with a line feed after each, whatever the file''s layout.';
comment on column word_lists_v1.load_number is 'Its row in loads_v1.';
