-- What `word` says of a word's hooks and anagrams in one list: the same as word_hooks_v1 and
-- anagrams_v1 give, in one short pass. $spelling is `Spelling.in_sql`.
with near as (
    select
        word,
        _store.letters($spelling, word) as letters
    from _store.list_words
    where
        list_name = $list
        and _store.word_length($spelling, word) between length($letters) and length($letters) + 1
),

related as (
    select
        word,
        _store.hook_letters(word, letters) as shown,
        case when substring(letters, 2) = $letters then _store.spelt_out(shown[1]) end
            as front_hook,
        case when left(letters, -1) = $letters then _store.spelt_out(shown[-1]) end as back_hook,
        list_sort(string_split(letters, '')) = list_sort(string_split($letters, '')) as is_anagram
    from near
    where regexp_full_match(letters, format('.{0}|{0}.|[{0}]+', $letters))
)

select
    list_sort(list_distinct(list(front_hook))) as front_hooks,
    list_sort(list_distinct(list(back_hook))) as back_hooks,
    list_sort(list(word) filter (where is_anagram and word != $word)) as anagrams
from related;
