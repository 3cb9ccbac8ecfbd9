create or replace view wordle_turns_v1 as

with turns as (
    select
        player,
        puzzle_date,
        answer,
        unnest(range(1, guess_count + 1))::integer as turn,
        unnest(guesses) as guess,
        unnest(clues) as clue
    from _store.answered_games
    where guesses is not null or clues is not null
)

select
    turns.player,
    turns.puzzle_date,
    turns.turn,
    turns.guess,
    coalesce(turns.clue, _store.wordle_clue(turns.guess, turns.answer)) as clue,
    reviews.cost,
    reviews.luck,
    reviews.best_guess
from turns
left join _store.wordle_reviewed_turns as reviews
    on
        turns.player = reviews.player
        and turns.puzzle_date = reviews.puzzle_date
        and turns.turn = reviews.turn
        and turns.answer is not distinct from reviews.answer
where turns.guess is not null or turns.clue is not null;

comment on view wordle_turns_v1 is
'What happened on each turn? One row per turn of wordle_games_v1. A score without a grid has none,
or only the first if a log gave its opener. Key: player, puzzle_date, turn. Example: select * from
wordle_turns_v1 where cost is not null order by cost desc limit 10';
comment on column wordle_turns_v1.player is 'Who played.';
comment on column wordle_turns_v1.puzzle_date is 'The day of the puzzle.';
comment on column wordle_turns_v1.turn is 'Counts the guesses from 1.';
comment on column wordle_turns_v1.guess is 'The word played. NULL for a shared grid.';
comment on column wordle_turns_v1.clue is
'g for green, y for yellow and b for grey. NULL if there is neither a grid nor an answer.';
comment on column wordle_turns_v1.cost is
'Guesses that this choice gave away on average, against the best play found. NULL until `wordwh
wordle review --player` has reviewed the game.';
comment on column wordle_turns_v1.luck is
'Guesses that the clue saved, against the average clue for this guess. Negative is bad luck.';
comment on column wordle_turns_v1.best_guess is 'The best guess found for the turn.';
