-- Which 20 words of at least this length are on the most boards?
select
    word,
    hit_count,
    words.probability,
    wilson_low,
    wilson_high,
    simultaneous_low,
    simultaneous_high
from board_probability_v1 as words
inner join word_ranks_v1 using (run_name, word)
where run_name = $run and hit_count > 0 and length >= $min_length
order by hit_count desc, word asc
limit 20;
