-- What rules does a study's kit tell its players?
select
    study_name as study,
    round_seconds,
    delay_days,
    min_length
from studies_v1
inner join editions_v1 using (edition)
where study_name = $name;
