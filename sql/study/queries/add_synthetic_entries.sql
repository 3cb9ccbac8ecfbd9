-- Stores the simulated finds in _finds, which name the design's players, as a rehearsal's entries.
insert into _store.study_entries by name
select
    stand_ins.study_name,
    finds.board_number,
    stand_ins.player,
    finds.word,
    words.points,
    'valid' as verdict
from _finds as finds
inner join _store.study_players as people using (player)
inner join _store.study_words as words using (study_name, word)
inner join _store.study_players as stand_ins using (player_number)
where people.study_name = $design and stand_ins.study_name = $name;
