-- wordle_players_v1 in the order of the standings, for everyone if $player is NULL.
select
    players.*,
    standings.rank,
    standings.mean_over_others,
    standings.rival,
    standings.verdict
from wordle_players_v1 as players
inner join wordle_standings_v1 as standings using (player)
where player = coalesce($player, player)
order by standings.rank asc nulls last, player asc;
