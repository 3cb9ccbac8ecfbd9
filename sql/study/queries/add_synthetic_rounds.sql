-- Marks every round of a rehearsal as played.
insert into _store.study_played by name
select
    *,
    $number as load_number
from _store.study_seats
where study_name = $name;
