-- Each list's spelling rule, as wordwh/spelling.py has it. Join this view, and pass `spelling` to
-- _store.letters for the list's own words and to _store.typed_letters for anything else:
--
--     select words.word
--     from _store.spellings as rules
--     inner join _store.list_words as words using (list_name)
--     where list_name = 'greek'
--         and _store.letters(spelling, words.word) = _store.typed_letters(spelling, 'ΛΟΓΟΣ')
create or replace view _store.spellings as

select
    lists.list_name,
    {
        'language': coalesce(
            json_extract_string(loads.parameters, '$.spelled_as'),
            split_part(lists.language, '-', 1)
        ),
        'fold_accents': coalesce(json_extract(loads.parameters, '$.fold_accents')::boolean, false),
        'keep': coalesce(json_extract_string(loads.parameters, '$.keep'), ''),
        'same': coalesce(json_extract_string(loads.parameters, '$.same'), '')
    } as spelling
from _store.lists as lists
left join _store.loads as loads on lists.load_number = loads.load_number;
