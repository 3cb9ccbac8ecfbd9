-- What is wrong with the players' names.
create or replace view _store.audit_players as

select
    'a name stands for one player' as audit,
    json_object('name_key', name_key) as bad_row
from _store.player_names
group by name_key
having count(*) > 1

union all

select
    'a player goes by their own name' as audit,
    json_object('player', player) as bad_row
from _store.player_names
group by player
having not bool_or(name = player);
