-- The linter cannot parse a lambda of two parameters.
-- noqa: disable=PRS
-- What is left of a word, for each way to lay tiles of several letters on it. A laid tile leaves a
-- space, so that the letters on its two sides cannot be taken for another tile.
create or replace macro _store.left_by_tiles(letters, long_tiles, uses_all) as
list_reduce(
    -- Each tile is put in a list, since list_reduce needs items of its result's type.
    list_transform(long_tiles, lambda long_tile: [long_tile]),
    lambda rests, laid: list_distinct(
        case when uses_all then [] else rests end || flatten(list_transform(
            rests,
            lambda rest: list_transform(
                list_filter(
                    range(1, length(rest) + 1), lambda place: starts_with(rest[place:], laid[1])
                ),
                lambda place: rest[:place - 1] || ' ' || rest[place + length(laid[1]):]
            )
        ))
    ),
    [letters]
);
