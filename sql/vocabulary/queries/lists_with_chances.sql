-- The lists that have a run or an estimate.
select list_name from _store.runs
union
select list_name from _store.estimates
order by list_name;
