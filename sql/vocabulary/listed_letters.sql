-- _store.typed_letters for a word that is in lower case already, as another list's words are. It is
-- quick enough for whole lists, since no rule changes such a word if it is ASCII.
create or replace macro _store.listed_letters(spelling, word) as
case
    when strlen(word) = length(word) then _store.with_same_letters(spelling['same'], word)
    else _store.typed_letters(spelling, word)
end;
