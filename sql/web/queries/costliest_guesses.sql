-- A player's reviewed guesses that gave most away, each with its whole game.
with turns as (
    select
        *,
        list(guess) over whole_game as guesses
    from wordle_turns_v1
    where player = $player
    window whole_game as (
        partition by puzzle_date order by turn
        rows between unbounded preceding and unbounded following
    )
)

select
    turns.*,
    games.answer,
    games.is_hard
from turns
inner join wordle_games_v1 as games using (player, puzzle_date)
where round(turns.cost, 2) > 0
order by turns.cost desc, turns.puzzle_date desc, turns.turn asc
limit $top;
