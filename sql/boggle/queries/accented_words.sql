-- A list's words that have an accented Latin letter or a separate mark, with spaces between them.
select string_agg(word, ' ' order by word_id)
from _store.list_words
where
    list_name = $name
    and strlen(word) != length(word) -- Not ASCII, which is far quicker to test.
    and regexp_matches(word, '[\x{c0}-\x{24f}\x{1e00}-\x{1eff}\pM]');
