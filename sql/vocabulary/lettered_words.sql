-- Each word of each list, with the letters by which it is compared.
create or replace view _store.lettered_words as

select
    words.list_name,
    words.word,
    _store.letters(rules.spelling, words.word) as letters
from _store.list_words as words
inner join _store.spellings as rules on words.list_name = rules.list_name;
