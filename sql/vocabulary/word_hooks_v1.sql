create or replace view word_hooks_v1 as

with words as materialized (
    select * from _store.lettered_words
),

fronts as (
    select
        words.list_name,
        words.word,
        string_agg(left(_store.hook_letters(longer.word, longer.letters), 1), '') as hooks
    from words
    inner join words as longer
        on words.list_name = longer.list_name and words.letters = substring(longer.letters, 2)
    group by words.list_name, words.word
),

backs as (
    select
        words.list_name,
        words.word,
        string_agg(right(_store.hook_letters(longer.word, longer.letters), 1), '') as hooks
    from words
    inner join words as longer
        on words.list_name = longer.list_name and words.letters = left(longer.letters, -1)
    group by words.list_name, words.word
)

select
    words.list_name,
    words.word,
    _store.spelt_out(array_to_string(list_sort(string_split(words.letters, '')), '')) as alphagram,
    _store.spelt_out(_store.letter_set(fronts.hooks)) as front_hooks,
    _store.spelt_out(_store.letter_set(backs.hooks)) as back_hooks
from words
left join fronts on words.list_name = fronts.list_name and words.word = fronts.word
left join backs on words.list_name = backs.list_name and words.word = backs.word;

comment on view word_hooks_v1 is
'Which letters make another word when put before or after a word? One row per list and word. Key:
list_name, word. Example: select * from word_hooks_v1 where list_name = ''scowl'' and word in
(''tea'', ''eon'')';
comment on column word_hooks_v1.list_name is 'The word list.';
comment on column word_hooks_v1.word is 'The word, in lower case.';
comment on column word_hooks_v1.alphagram is
'Its letters in code point order, each in the form that the list compares. Anagrams share it.';
comment on column word_hooks_v1.front_hooks is
'The letters that can go before it, run together in code point order. Empty if there is none.';
comment on column word_hooks_v1.back_hooks is 'The letters that can go after it, likewise.';
