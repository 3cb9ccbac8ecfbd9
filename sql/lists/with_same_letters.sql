-- The linter cannot parse a lambda of two parameters.
-- noqa: disable=PRS
-- Text with a list's own equivalences applied. `same` is as `Spelling.same`, such as 'ß=ss ё=е'.
create or replace macro _store.with_same_letters(same, text) as
case
    when same != ''
        then list_reduce(
            string_split(same, ' '),
            lambda so_far, same_pair: replace(
                so_far, split_part(same_pair, '=', 1), split_part(same_pair, '=', 2)
            ),
            text
        )
    else text
end;
