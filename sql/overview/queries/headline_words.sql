-- The three words that are on most boards.
select *
from board_probability_v1
where run_name = $run and hit_count > 0
order by hit_count desc, word asc
limit 3;
