create or replace view study_compliance_v2 as

with recorded as (
    select
        study_name,
        player,
        max(taught_at_utc) as last_taught_at_utc,
        min(ended_at_utc) as first_ended_at,
        min(ended_at_utc) filter (where sitting = 'immediate') as immediate_ended_at
    from _store.study_page_rounds
    full join _store.study_lessons using (study_name, board_number, player)
    inner join _store.study_boards using (study_name, board_number)
    group by study_name, player
)

select
    study_name,
    player,
    compliance.reveal_count,
    compliance.days_between_sittings,
    recorded.last_taught_at_utc,
    case
        when recorded.immediate_ended_at is not null
            then recorded.last_taught_at_utc >= recorded.first_ended_at
        -- No page timed the first sitting, but its lesson would be a whole delay before the
        -- second. A page opens that half a day early.
        else
            (epoch(recorded.first_ended_at) - epoch(recorded.last_taught_at_utc)) / 86400
            < greatest(studies.delay_days - 0.5, 0)
    end as was_taught_again,
    compliance.is_synthetic
from study_compliance_v1 as compliance
inner join _store.studies as studies using (study_name)
left join recorded using (study_name, player);

comment on view study_compliance_v2 is
'How well did each player learn their words, how long did they wait, and were they taught only once?
Key: study_name, player.';
comment on column study_compliance_v2.study_name is 'The study.';
comment on column study_compliance_v2.player is 'The player''s name or code.';
comment on column study_compliance_v2.reveal_count is
'Times that they pressed "Show me" when asked for a word. NULL if no page recorded it.';
comment on column study_compliance_v2.days_between_sittings is
'From the end of their last immediate round to the end of their first delayed one, by their
device''s clock. NULL unless a page recorded both.';
comment on column study_compliance_v2.last_taught_at_utc is
'When a page last showed them one of their words, before a round that is loaded. NULL if no page
recorded it.';
comment on column study_compliance_v2.was_taught_again is
'Whether that was after they had played a round or, if no page timed their first sitting, within the
delay before their second. NULL if no page recorded a lesson and a round''s ending.';
comment on column study_compliance_v2.is_synthetic is
'True if the players were simulated: such rows say nothing about people.';
