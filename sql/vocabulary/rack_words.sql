-- The linter takes lambda parameters for columns.
-- noqa: disable=RF02
-- The words of a list that a rack's tiles can spell, with all of them or with some.
create or replace macro _store.rack_words(asked_list, rack, uses_all) as table (
    with tiled as (
        select
            list_name,
            spelling,
            translate(letters, '[]', '') as all_letters,
            regexp_extract_all(letters, '\[([^\]]{2,})\]', 1) as long_tiles,
            translate(regexp_replace(letters, '\[[^\]]{2,}\]', '', 'g'), '[]', '') as singles
        from _store.asked_letters(
            asked_list,
            rack,
            '([\pL\pM·?]|\[[\pL\pM·]+\])+',
            'a rack. Use letters, ? for a blank, and brackets for a tile such as [qu].'
        )
    ),

    asked as materialized (
        select
            *,
            length(singles) - length(replace(singles, '?', '')) as blank_count,
            list_transform(
                list_distinct(regexp_extract_all(singles, '[^?]')),
                lambda tile: {
                    'letter': tile, 'copies': length(singles) - length(replace(singles, tile, ''))
                }
            ) as kinds
        from tiled
    ),

    fitting as (
        select
            words.word,
            asked.all_letters,
            asked.long_tiles,
            asked.blank_count,
            asked.kinds,
            _store.letters(asked.spelling, words.word) as letters
        from asked
        inner join _store.list_words as words on asked.list_name = words.list_name
        where
            _store.word_length(asked.spelling, words.word)
            between case when uses_all then length(asked.all_letters) else 1 end
            and length(asked.all_letters)
    )

    select word
    from fitting
    where
        case
            -- A quick test that spares most words the counts below.
            when blank_count = 0 and ltrim(letters, all_letters) != '' then false
            when len(long_tiles) = 0 then _store.blanks_needed(letters, kinds) <= blank_count
            else list_bool_or(list_transform(
                _store.left_by_tiles(letters, long_tiles, uses_all),
                lambda unlaid: _store.blanks_needed(replace(unlaid, ' ', ''), kinds) <= blank_count
            ))
        end
);
