-- Which boards does the design give each player?
select
    player,
    board_number,
    sitting,
    round_number,
    board
from study_rounds_v1
where study_name = $name
order by board_number;
