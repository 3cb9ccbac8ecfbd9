-- Deletes the stored copies of the rounds in _arrived.
delete from _store.study_played
where
    (study_name, board_number, player) in (select (study_name, board_number, player) from _arrived);
