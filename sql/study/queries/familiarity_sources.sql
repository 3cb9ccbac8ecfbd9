-- Do prevalence norms cover the run's list, and do Zipf scores?
select
    count(is_in_norms) > 0 as has_norms,
    count(is_unlisted) > 0 as has_zipf
from opportunity_prevalence_v1
where run_name = $run;
