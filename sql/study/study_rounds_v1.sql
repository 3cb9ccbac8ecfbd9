create or replace view study_rounds_v1 as

select
    seats.study_name,
    seats.player,
    boards.sitting,
    seats.board_number,
    boards.round_number,
    boards.board,
    played.player is not null as is_played,
    played.load_number,
    studies.is_synthetic
from _store.study_seats as seats
inner join _store.studies as studies using (study_name)
inner join _store.study_boards as boards using (study_name, board_number)
left join _store.study_played as played using (study_name, board_number, player);

comment on view study_rounds_v1 is
'Who is to play which board, and which of those rounds are loaded? Key: study_name, player, sitting,
board_number. Example: select study_name, player, sitting, round_number from study_rounds_v1 where
not is_played';
comment on column study_rounds_v1.study_name is 'The study.';
comment on column study_rounds_v1.player is 'The player''s name or code.';
comment on column study_rounds_v1.sitting is 'immediate, straight after teaching, or delayed.';
comment on column study_rounds_v1.board_number is
'The board, numbered through the study. One group plays it.';
comment on column study_rounds_v1.round_number is 'The round within the sitting, from 1.';
comment on column study_rounds_v1.board is 'Its tiles, by rows.';
comment on column study_rounds_v1.is_played is
'Whether the round is loaded, with words or with none.';
comment on column study_rounds_v1.load_number is
'The row of loads_v1 that it came from. NULL if it is not played.';
comment on column study_rounds_v1.is_synthetic is
'True if the players were simulated: such rows say nothing about people.';
