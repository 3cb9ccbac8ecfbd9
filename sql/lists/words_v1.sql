create or replace view words_v1 as

select
    words.list_name,
    words.word,
    words.length,
    scores.zipf,
    case when scorings.list_name is not null then scores.zipf is null end as is_unlisted
from _store.measured_words as words
left join _store.list_scorings as scorings on words.list_name = scorings.list_name
left join _store.list_scores as scores
    on words.list_name = scores.list_name and words.word_id = scores.word_id;

comment on view words_v1 is
'Which words does a list hold, and how common are they? One row per list and word. Key: list_name,
word. Example: select list_name, word, zipf from words_v1 where length = 4 order by zipf desc, word
limit 10';
comment on column words_v1.list_name is 'The word list.';
comment on column words_v1.word is 'The word, in lower case.';
comment on column words_v1.length is
'Letters in the word: its Unicode code points in NFC. In a list loaded with --same ß=ss, ß counts as
two, and the Breton c''h counts as one.';
comment on column words_v1.zipf is
'wordfreq''s Zipf score: log10 of uses per billion words. NULL, never 0, if wordfreq does not list
the word or scores are not loaded.';
comment on column words_v1.is_unlisted is
'Whether wordfreq lacks the word. NULL until scores are loaded.';
