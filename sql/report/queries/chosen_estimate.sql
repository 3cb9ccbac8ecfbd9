-- Which estimate is reported? That of the run's list and edition, or with no run the earliest.
select
    estimates.list_name,
    estimates.edition,
    estimates.seed,
    estimates.relative_error
from _store.estimates as estimates
left join runs_v1 as runs on runs.run_name = $run
where
    estimates.list_name = coalesce(runs.list_name, $list, estimates.list_name)
    and estimates.edition = coalesce(runs.edition, estimates.edition)
order by estimates.load_number
limit 1;
