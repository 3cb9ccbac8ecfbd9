-- The linter takes lambda parameters for columns.
-- noqa: disable=RF02
-- The words of a list that a rack's tiles can spell, with all of them or with some.
create or replace macro _store.rack_words(asked_list, rack, uses_all) as table (
    with asked as materialized (
        select
            list_name,
            spelling,
            letters as tiles,
            length(letters) as tile_count,
            length(letters) - length(replace(letters, '?', '')) as blank_count,
            list_transform(
                list_distinct(regexp_extract_all(letters, '[^?]')),
                lambda tile: {
                    'letter': tile, 'copies': length(letters) - length(replace(letters, tile, ''))
                }
            ) as kinds
        from _store.asked_letters(
            asked_list, rack, '[\pL\pM·?]+', 'a rack. Use letters, and ? for a blank.'
        )
    ),

    fitting as (
        select
            words.word,
            asked.tiles,
            asked.blank_count,
            asked.kinds,
            _store.letters(asked.spelling, words.word) as letters
        from asked
        inner join _store.list_words as words on asked.list_name = words.list_name
        where
            length(words.word)
            between case when uses_all then asked.tile_count else 1 end and asked.tile_count
    )

    select word
    from fitting
    where
        case
            -- A quick test that spares most words the count below.
            when blank_count = 0 and ltrim(letters, tiles) != '' then false
            -- Blanks must stand for the letters that are left when each tile has covered one.
            else blank_count >= length(letters) - coalesce(list_sum(list_transform(
                kinds,
                lambda kind: least(
                    kind['copies'], length(letters) - length(replace(letters, kind['letter'], ''))
                )
            )), 0)
        end
);
