-- The days on which both players have a game, and whose was stored first.
select
    puzzle_date,
    case when going.load_number < staying.load_number then $player else $kept end as first_player,
    case when going.load_number < staying.load_number then $kept else $player end as second_player,
    greatest(going.load_number, staying.load_number) as load_number
from _store.wordle_games as going
inner join _store.wordle_games as staying using (puzzle_date)
where going.player = $player and staying.player = $kept
order by puzzle_date;
