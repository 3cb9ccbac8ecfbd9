-- Which of these words are on the run's boards? Highest opportunity first.
select
    word,
    probability,
    prevalence,
    zipf
from opportunity_prevalence_v1
where run_name = $run and hit_count > 0 and word in (select unnest($words::varchar[]))
order by opportunity desc, word asc;
