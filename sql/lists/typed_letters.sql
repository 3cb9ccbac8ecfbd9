-- What is compared, for anything typed: `Spelling.typed_letters`. Signs such as ? and * stay.
-- `spelling` comes from _store.spellings. This is slow, so work it out once, in a materialized CTE.
-- A macro has no variables, so a value that is used twice is passed to a lambda in a one-item list.
create or replace macro _store.typed_letters(spelling, typed) as
list_transform(
    list_transform(
        [_store.lower_case(spelling['language'], typed)],
        lambda lowered: case
            when not spelling['fold_accents'] or strlen(lowered) = length(lowered) then lowered
            else array_to_string(
                list_transform(
                    regexp_extract_all(lowered, '(?s).[\x{0300}-\x{036f}]*'),
                    lambda letter: _store.folded_letter(letter, spelling['keep'])
                ),
                ''
            )
        end
    ),
    lambda folded: _store.letters(spelling, folded)
)[1];
