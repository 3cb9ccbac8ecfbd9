-- How many words did the run's boards show, and how likely could an unseen one be?
select
    count(*) filter (where hit_count > 0) as seen_count,
    count(*) as word_count,
    max(wilson_high) filter (where hit_count = 0) as unseen_limit
from board_probability_v1
where run_name = $run;
