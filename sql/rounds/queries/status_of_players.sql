-- Each player's rounds, as `status` shows them.
select
    'player' as kind,
    player as name,
    count(*) as count,
    'Boggle rounds' as unit,
    'list ' || string_agg(distinct list_name, ', ' order by list_name) as detail
from _store.played_rounds
group by player
order by name;
