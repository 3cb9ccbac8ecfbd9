-- Which is the largest run that can check this run's top words on fresh boards?
select runs_v1.run_name
from runs_v1
where _store.holdout_fault($run, runs_v1.run_name) is null
order by runs_v1.board_count desc, runs_v1.run_name asc
limit 1;
