-- The stored games of the players and days in wanted_games, in the order of the fields of `Game`.
select
    player,
    puzzle_date,
    guess_count,
    is_won,
    is_hard,
    answer,
    guesses,
    clues
from _store.wordle_games
semi join wanted_games using (player, puzzle_date);
