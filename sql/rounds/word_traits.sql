-- What the model of findability knows of each word, besides its letters.
create or replace view _store.word_traits as

select
    words.list_name,
    words.word,
    words.length,
    words.zipf,
    words.is_unlisted,
    stems.word is not null as has_stem,
    reversals.word is not null as is_reversible
from words_v1 as words
left join _store.list_words as stems
    on words.list_name = stems.list_name and words.word[:-2] = stems.word
left join _store.list_words as reversals
    on words.list_name = reversals.list_name and reverse(words.word) = reversals.word;
