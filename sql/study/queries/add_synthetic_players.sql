-- Copies a design's players under new names, so that no real name stands beside made-up results.
insert into _store.study_players by name
select
    $name as study_name,
    player_number,
    printf('synthetic%02d', player_number) as player,
    arm
from _store.study_players
where study_name = $design;
