-- Which 15 words of at least this length are on the most boards?
select
    word,
    hit_count,
    board_count,
    probability,
    wilson_low,
    wilson_high
from board_probability_v1
where run_name = $run and hit_count > 0 and length >= $min_length
order by hit_count desc, word asc
limit 15;
