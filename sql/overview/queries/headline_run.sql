-- A run's size and average board, for `build`.
with words as (
    select
        coalesce(sum(hit_count), 0) as row_count,
        count(*) filter (where hit_count > 0) as seen_count
    from board_probability_v1
    where run_name = $run
)

select
    runs.*,
    words.*
from runs_v1 as runs
cross join words
where runs.run_name = $run;
