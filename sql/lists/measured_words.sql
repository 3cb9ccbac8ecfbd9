-- Each word of each list, with the length that games count: straße has 7 letters if ß is ss.
create or replace view _store.measured_words as

select
    words.list_name,
    words.word_id,
    words.word,
    _store.word_length(rules.spelling, words.word) as length
from _store.list_words as words
left join _store.spellings as rules on words.list_name = rules.list_name;
