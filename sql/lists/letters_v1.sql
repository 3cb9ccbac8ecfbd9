-- DuckDB allows no subquery inside a lambda, so the rules are looked up first and passed in.
create or replace macro letters_v1(list, text) as
list_transform(
    [
        {
            'name': list::varchar,
            'typed': text::varchar,
            'rules': (
                select map_from_entries(array_agg((rules.list_name, rules.spelling)))
                from _store.spellings as rules
            )
        }
    ],
    lambda asked: case
        when asked['rules'][asked['name']] is null
            then error(concat('no word list is named "', asked['name'], '".'))
        else _store.typed_letters(asked['rules'][asked['name']], asked['typed'])
    end
)[1];

comment on macro letters_v1 is -- noqa: PRS
'Which letters does a list take some text for? The text in lower case, folded if the list is, with
one form for each letter: σ for ς, say. Two texts are the same word to the list if their letters are
equal. An unknown list is an error. Example: select word from words_v1 where list_name = ''wordle''
and letters_v1(list_name, word) = letters_v1(''wordle'', ''CRANE'')';
