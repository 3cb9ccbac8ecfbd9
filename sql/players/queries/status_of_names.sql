-- The players who were renamed or merged, as `status` shows them.
select
    'player' as kind,
    names.player as name,
    count(*) as count,
    'former names' as unit,
    string_agg(names.name, ', ' order by names.name) as detail
from player_names_v1 as names
where names.is_former
group by names.player
order by names.player;
