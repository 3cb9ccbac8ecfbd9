-- Which words of the run's frontier are on another run's frontier too?
with second as (
    select
        word,
        probability,
        is_frontier
    from opportunity_v1
    where run_name = $other
),

-- Apart from the rows, since a filtered window over a whole run takes many seconds.
second_frontier as (
    select count(*) as word_count
    from second
    where is_frontier
)

select
    word,
    second.probability,
    second.is_frontier,
    count(*) filter (where second.is_frontier) over () as overall_kept_count,
    second_frontier.word_count as overall_second_count
from opportunity_v1 as first
inner join second using (word)
cross join second_frontier
where first.run_name = $run and first.is_frontier
order by first.opportunity desc, word asc;
