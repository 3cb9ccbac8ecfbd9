-- How do the words of the run's frontier fare on the boards of another run?
with measured as (
    select
        run_name,
        word,
        worths.opportunity,
        worths.is_frontier,
        worths.probability,
        chances.wilson_low,
        chances.wilson_high
    from opportunity_v1 as worths
    inner join board_probability_v1 as chances using (run_name, word)
    where run_name in ($run, $other)
),

-- Apart from the rows, since a filtered window over a whole run takes many seconds.
second_frontier as (
    select count(*) as word_count
    from measured
    where run_name = $other and is_frontier
)

select
    word,
    first.run_name as first_run_name,
    first.probability as first_probability,
    first.wilson_low as first_ci_low,
    first.wilson_high as first_ci_high,
    second.run_name as second_run_name,
    second.probability as second_probability,
    second.wilson_low as second_ci_low,
    second.wilson_high as second_ci_high,
    second.is_frontier as is_still_frontier,
    count(*) filter (where second.is_frontier) over () as overall_kept_count,
    second_frontier.word_count as overall_second_count
from measured as first
inner join measured as second using (word)
cross join second_frontier
where first.run_name = $run and first.is_frontier and second.run_name = $other
order by first.opportunity desc, word asc;
