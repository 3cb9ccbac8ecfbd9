-- The linter takes macro parameters for columns.
-- noqa: disable=RF02,RF03
-- Why player_words_to_learn_v1 cannot answer, or NULL if it can. With no rounds stored at all, it
-- is empty, as their views are.
create or replace macro _store.player_learning_fault(
    asked_player, asked_list, opponents, asked_run, asked_edition, known_list
) as (
    with unfitted as (
        select min(named.player) as player
        from unnest(list_append(opponents::varchar[], asked_player)) as named (player)
        anti join _store.player_fits as fits
            on named.player = fits.player and fits.list_name = asked_list
    )

    select
        case
            when unfitted.player is not null and exists (select 1 from _store.player_fits)
                then concat('"', unfitted.player, '" has no round with "', asked_list, '".')
            when list_contains(opponents::varchar[], asked_player)
                then 'a player cannot be their own opponent.'
            when known_list not in (select lists.list_name from _store.lists as lists)
                then concat('no word list is named "', known_list, '".')
            when not exists (from _store.chance_source(asked_list, asked_run, asked_edition))
                then concat('no such run or estimate has the list "', asked_list, '".')
        end
    from unfitted
);
