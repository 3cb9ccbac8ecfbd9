-- The lists that a player has rounds with, and their usual edition with each.
select
    list_name,
    count(*) as round_count,
    mode(edition order by round_id desc) as edition
from _store.played_rounds
where player = $player
group by list_name
order by list_name;
