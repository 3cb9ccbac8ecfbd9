-- The linter takes lambda parameters for columns.
-- noqa: disable=RF02
-- How many letters are left when each tile has covered one. `kinds` has each letter's copies.
create or replace macro _store.blanks_needed(letters, kinds) as
length(letters) - coalesce(list_sum(list_transform(
    kinds,
    lambda kind: least(
        kind['copies'], length(letters) - length(replace(letters, kind['letter'], ''))
    )
)), 0);
