-- Each player's rounds of Boggle and official score. Drills are practice, and are left out.
select
    player,
    count(*) as round_count,
    sum(uncancelled_points) as score,
    sum(points) as points,
    sum(available_points) as available_points
from rounds_v1
where not is_drill
group by player
order by player;
