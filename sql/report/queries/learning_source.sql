-- Whose words are suggested? The run's or, with no run, the earliest estimate's.
with sources as (
    select
        list_name,
        edition,
        run_name,
        0 as preference
    from runs_v1
    where run_name = $run
    union all
    select
        list_name,
        edition,
        null as run_name,
        load_number as preference
    from _store.estimates
    where list_name = coalesce($list, list_name)
)

select
    list_name,
    edition,
    run_name,
    list_name in (select list_name from _store.list_scorings)
    or exists (select 1 from word_prevalence_v1) as has_evidence
from sources
order by preference
limit 1;
