create or replace view study_compliance_v1 as

with recorded as (
    select
        study_name,
        player,
        arg_min(reveal_count, board_number) as reveal_count,
        max(ended_at_utc) filter (where sitting = 'immediate') as immediate_ended_at,
        min(ended_at_utc) filter (where sitting = 'delayed') as delayed_ended_at
    from _store.study_page_rounds
    inner join _store.study_boards using (study_name, board_number)
    group by study_name, player
)

select
    players.study_name,
    players.player,
    recorded.reveal_count,
    (epoch(recorded.delayed_ended_at) - epoch(recorded.immediate_ended_at))
    / 86400 as days_between_sittings,
    studies.is_synthetic
from _store.study_players as players
inner join _store.studies as studies using (study_name)
left join recorded using (study_name, player);

comment on view study_compliance_v1 is
'How well did each player learn their words, and how long did they wait? Key: study_name, player.';
comment on column study_compliance_v1.study_name is 'The study.';
comment on column study_compliance_v1.player is 'The player''s name or code.';
comment on column study_compliance_v1.reveal_count is
'Times that they pressed "Show me" when asked for a word. NULL if no page recorded it.';
comment on column study_compliance_v1.days_between_sittings is
'From the end of their last immediate round to the end of their first delayed one, by their
device''s clock. NULL unless a page recorded both.';
comment on column study_compliance_v1.is_synthetic is
'True if the players were simulated: such rows say nothing about people.';
