-- Each player's Wordle games, as `status` shows them.
select
    'player' as kind,
    player as name,
    count(*) as count,
    'Wordle games' as unit,
    format('{} to {}', min(puzzle_date), max(puzzle_date)) as detail
from _store.wordle_games
group by player
order by player;
