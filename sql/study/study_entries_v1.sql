create or replace view study_entries_v1 as

with finders as (
    select
        *,
        _store.is_cancelled(verdict = 'valid', study_name, board_number, word) as is_cancelled
    from _store.study_entries
),

attendance as (
    select
        study_name,
        board_number,
        count(*) as player_count
    from _store.study_played
    group by study_name, board_number
)

select
    finders.study_name,
    finders.player,
    boards.sitting,
    finders.board_number,
    finders.word,
    finders.seconds,
    finders.verdict,
    finders.points,
    case
        when finders.verdict = 'valid' and attendance.player_count > 1 then finders.is_cancelled
    end as is_cancelled,
    studies.is_synthetic
from finders
inner join _store.studies as studies using (study_name)
inner join _store.study_boards as boards using (study_name, board_number)
inner join attendance using (study_name, board_number);

comment on view study_entries_v1 is
'What did players write down? Every word of every round, once, valid or not. Key: study_name,
player, sitting, board_number, word.';
comment on column study_entries_v1.study_name is 'The study.';
comment on column study_entries_v1.player is 'The player''s name or code.';
comment on column study_entries_v1.sitting is 'immediate, straight after teaching, or delayed.';
comment on column study_entries_v1.board_number is
'The board, numbered through the study. One group plays it.';
comment on column study_entries_v1.word is 'The word, in lower case.';
comment on column study_entries_v1.seconds is
'Time into the round when it was first entered. NULL if that was not kept.';
comment on column study_entries_v1.verdict is
'valid, too short, not in the list, or not on the board.';
comment on column study_entries_v1.points is
'What it scores before cancellation: 0 unless it is valid.';
comment on column study_entries_v1.is_cancelled is
'Whether an opponent has it too. NULL if it is not valid, or no opponent''s round is loaded.';
comment on column study_entries_v1.is_synthetic is
'True if the players were simulated: such rows say nothing about people.';
