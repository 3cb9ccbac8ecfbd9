-- Which words of the run's frontier are on another run's frontier too?
with second as (
    select
        *,
        count(*) filter (where is_frontier) over () as frontier_count
    from opportunity_v1
    where run_name = $other
)

select
    word,
    second.probability,
    second.is_frontier,
    count(*) filter (where second.is_frontier) over () as overall_kept_count,
    second.frontier_count as overall_second_count
from opportunity_v1 as first
inner join second using (word)
where first.run_name = $run and first.is_frontier
order by first.opportunity desc, word asc;
