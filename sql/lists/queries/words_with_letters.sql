-- A list's words that have any of these compared letters. $spelling is `Spelling.in_sql`.
select word
from _store.list_words
where list_name = $name and _store.letters($spelling, word) in (select unnest($letters::varchar[]))
order by word_id;
