-- Seats each synthetic player where the design seats the player with the same number.
insert into _store.study_seats by name
select
    stand_ins.study_name,
    seats.board_number,
    stand_ins.player
from _store.study_seats as seats
inner join _store.study_players as people using (study_name, player)
inner join _store.study_players as stand_ins using (player_number)
where seats.study_name = $design and stand_ins.study_name = $name;
