-- Which words on the run's boards do few people know? Highest opportunity first.
select
    word,
    probability,
    prevalence,
    zipf
from opportunity_prevalence_v1
where
    run_name = $run
    and hit_count > 0
    and length >= $min_length
    -- The norms lack inflections such as toes. For those, Zipf tells the rare from the common.
    and coalesce(share_known < $most_share, zipf < $most_zipf, true)
order by opportunity desc, word asc;
