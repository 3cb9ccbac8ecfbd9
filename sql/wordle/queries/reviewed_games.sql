-- A player's games of these dates, with what their reviews came to.
select
    puzzle_date,
    answer,
    guess_count,
    is_won,
    cost,
    luck
from wordle_games_v1
where player = $player and list_contains($dates::date[], puzzle_date)
order by puzzle_date desc;
