-- What `word` says of a word's hooks and anagrams in one list: the same as word_hooks_v1 and
-- anagrams_v1 give, in one short pass. $forms and $plain are `Spelling.forms`.
with near as (
    select
        word,
        case when strlen(word) = length(word) then word else translate(word, $forms, $plain) end
            as letters
    from _store.list_words
    where list_name = $list and length(word) between length($letters) and length($letters) + 1
),

related as (
    select
        word,
        case when substring(letters, 2) = $letters then left(word, 1) end as front_hook,
        case when left(letters, -1) = $letters then right(word, 1) end as back_hook,
        list_sort(string_split(letters, '')) = list_sort(string_split($letters, '')) as is_anagram
    from near
    where regexp_full_match(letters, format('.{0}|{0}.|[{0}]+', $letters))
)

select
    list_sort(list_distinct(list(front_hook))) as front_hooks,
    list_sort(list_distinct(list(back_hook))) as back_hooks,
    list_sort(list(word) filter (where is_anagram and word != $word)) as anagrams
from related;
