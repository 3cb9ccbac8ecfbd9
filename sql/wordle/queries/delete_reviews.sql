-- A player's reviews of these dates.
delete from _store.wordle_reviewed_turns
where player = $player and list_contains($dates, puzzle_date);
