-- A list's words that have any of these compared letters. An ASCII word is its own letters.
select word
from _store.list_words
where
    list_name = $name
    and case
        when strlen(word) = length(word) then word else translate(word, $forms, $plain_forms)
    end in (select unnest($letters::varchar[]))
order by word_id;
