-- Which estimate is reported? That of the run's list and edition, or else the list's, or else any.
with estimates as (
    select distinct
        list_name,
        edition
    from planted_probability_v1
),

chosen_run as (
    select * from runs_v1
    where run_name = $run
)

select
    list_name,
    edition,
    run_name
from estimates
left join chosen_run using (list_name, edition)
order by run_name asc nulls last, list_name = $list desc, list_name asc, edition asc
limit 1;
