-- The linter takes macro parameters for columns.
-- noqa: disable=RF02
-- The words of a list that have each of these letters at least once.
create or replace macro _store.words_having(asked_list, typed) as table (
    select words.word
    from _store.asked_letters(asked_list, typed, '([\pL\pM·],?)+', 'a set of letters.') as asked
    inner join _store.list_words as words on asked.list_name = words.list_name
    where ltrim(asked.letters, ',' || _store.letters(asked.spelling, words.word)) = ''
);
