-- A player's games, latest first. A reviewed one has the digest of the forecast that judged it.
with turns as (
    select
        puzzle_date,
        list(guess order by turn) as guesses,
        list(clue order by turn) as clues
    from wordle_turns_v1
    where player = $player
    group by puzzle_date
),

reviews as (
    select
        reviewed.puzzle_date,
        loads.sha256
    from _store.wordle_reviewed_turns as reviewed
    inner join _store.loads using (load_number)
    where reviewed.player = $player and reviewed.turn = 1
)

select
    puzzle_date,
    games.answer,
    games.is_hard,
    case when games.has_guesses then turns.guesses end as guesses,
    turns.clues,
    case when games.cost is not null then reviews.sha256 end as forecast_sha256
from wordle_games_v1 as games
left join turns using (puzzle_date)
left join reviews using (puzzle_date)
where games.player = $player
order by puzzle_date desc;
