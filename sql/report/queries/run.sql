-- What does the run's average board hold?
select * from runs_v1
where run_name = $run;
