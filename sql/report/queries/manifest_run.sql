-- What is needed to repeat this run?
select
    run_name,
    list_name,
    edition,
    sha256 as edition_sha256,
    seed,
    board_count
from runs_v1
inner join editions_v1 using (edition)
where run_name = $run;
