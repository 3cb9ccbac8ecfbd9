-- The scores of these rounds, an occasion at a time, with its winner first.
select
    rounds.player,
    rounds.round_number,
    rounds.played_at,
    rounds.board,
    rounds.word_count,
    rounds.points,
    rounds.uncancelled_points,
    rounds.available_points
from rounds_v1 as rounds
inner join _store.numbered_rounds as numbered using (player, round_number)
where numbered.round_id in (select unnest($ids::bigint[]))
order by numbered.occasion_id asc, rounds.uncancelled_points desc, rounds.player asc;
