-- A text's different letters, in code point order. One letter or none needs no sorting.
create or replace macro _store.letter_set(letters) as
case
    when length(letters) > 1
        then array_to_string(list_sort(list_distinct(string_split(letters, ''))), '')
    else coalesce(letters, '')
end;
