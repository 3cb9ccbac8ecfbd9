-- Each player's official score over these rounds.
select
    rounds.player,
    count(*) as round_count,
    sum(rounds.uncancelled_points) as score
from rounds_v1 as rounds
inner join _store.numbered_rounds as numbered using (player, round_number)
where numbered.round_id in (select unnest($ids::bigint[]))
group by rounds.player
order by score desc, rounds.player asc;
