-- A list's words that have these compared letters. The two cases spare ASCII words `translate`.
select word
from _store.list_words
where
    list_name = $name
    and case
        when strlen(word) = length(word) then word = $letters
        when length(word) = length($letters)
            then translate(word, $forms, $plain_forms) = $letters
    end
order by word_id;
