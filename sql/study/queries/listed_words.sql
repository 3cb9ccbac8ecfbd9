-- Which of these words does the list have?
select word
from _store.list_words
where list_name = $name and word in (select unnest($words::varchar[]));
