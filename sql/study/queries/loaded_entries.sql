-- What was entered in each loaded round? A round without entries has one row, with a NULL word.
select
    study_name,
    board_number,
    player,
    word,
    seconds,
    verdict,
    points,
    ended_at_utc,
    reveal_count,
    taught_at_utc
from _store.study_played
left join _store.study_page_rounds using (study_name, board_number, player)
left join _store.study_lessons using (study_name, board_number, player)
left join _store.study_entries using (study_name, board_number, player);
