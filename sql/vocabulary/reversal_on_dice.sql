-- The linter takes macro and lambda parameters for columns.
-- noqa: disable=RF02
-- A word's letters backwards, if they differ and are on every board that it is on. A tile such as
-- [er] cannot be read backwards, so reed can be on a board without deer.
create or replace macro _store.reversal_on_dice(letters, dice) as
case
    when
        len(list_filter(
            regexp_extract_all(dice, '\[([^\]]+)\]', 1),
            lambda tile: contains(letters, tile) or contains(letters, _store.backwards(tile))
        )) = 0
        then nullif(_store.backwards(letters), letters)
end;
