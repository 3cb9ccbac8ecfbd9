-- What is wrong with what players' pages recorded. No rows means nothing.
create or replace view _store.audit_study_page_rounds as

with records as (
    select
        'ending' as kind,
        study_name,
        board_number,
        player
    from _store.study_page_rounds
    union all
    select
        'lesson' as kind,
        study_name,
        board_number,
        player
    from _store.study_lessons
)

select
    'a page''s record belongs to one loaded round' as audit,
    json_object('study_name', study_name, 'board_number', board_number, 'player', player) as bad_row
from records
left join _store.study_played using (study_name, board_number, player)
group by kind, study_name, board_number, player
having count(*) > 1 or count(load_number) = 0;
