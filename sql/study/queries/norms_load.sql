-- The load of the norms that are stored now.
select *
from loads_v1
where command = 'ingest prevalence'
order by load_number desc
limit 1;
