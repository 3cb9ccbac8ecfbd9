-- A list's words that use only these letters, in code point order. Accented Latin letters and
-- separate marks pass too, so that a note can say which words they keep off the board.
select word
from _store.list_words
where
    list_name = $name
    and regexp_full_match(word, '[' || $letters || '\x{c0}-\x{24f}\x{1e00}-\x{1eff}\pM]+')
order by word_id;
