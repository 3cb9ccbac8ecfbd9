-- Deletes what players' pages recorded of the rounds in _arrived.
delete from _store.study_page_rounds
where
    (study_name, board_number, player) in (select (study_name, board_number, player) from _arrived);
