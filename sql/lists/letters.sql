-- What is compared, for a word as its list stores it: `Spelling.letters`.
-- `spelling` comes from _store.spellings.
create or replace macro _store.letters(spelling, word) as
_store.with_same_letters(
    spelling['same'],
    case
        when strlen(word) = length(word) then word
        when spelling['language'] = 'el'
            then translate(_store.without_final_forms(word), 'άέήίόύώϊϋΐΰ', 'αεηιουωιυιυ')
        when spelling['language'] = 'fa'
            then translate(_store.without_final_forms(word), 'يىك', 'ییک')
        when spelling['language'] = 'ro'
            then translate(_store.without_final_forms(word), 'şţ', 'șț')
        else _store.without_final_forms(word)
    end
);
