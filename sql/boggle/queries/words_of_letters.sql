-- A list's words that use only these letters, in code point order.
select word
from _store.list_words
where list_name = $name and regexp_full_match(word, '[' || $letters || ']+')
order by word_id;
