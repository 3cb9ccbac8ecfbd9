-- How many letters a stored word has: `Spelling.length`. Only `same` can change their number.
create or replace macro _store.word_length(spelling, word) as
case when spelling['same'] != '' then length(_store.letters(spelling, word)) else length(word) end;
