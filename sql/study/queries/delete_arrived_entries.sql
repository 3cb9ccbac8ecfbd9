-- Deletes the stored entries of the rounds in _arrived.
delete from _store.study_entries
where
    (study_name, board_number, player) in (select (study_name, board_number, player) from _arrived);
