-- Remove the games of the players and days in wanted_games, and their reviews.
delete from _store.wordle_reviewed_turns as turns
using wanted_games as wanted
where turns.player = wanted.player and turns.puzzle_date = wanted.puzzle_date;

delete from _store.wordle_games as games
using wanted_games as wanted
where games.player = wanted.player and games.puzzle_date = wanted.puzzle_date;
