-- The words that differ most between two runs, by the end of the interval that is nearer to 0.
select *
from compare_runs_v1($a, $b)
where difference is not null
order by greatest(ci_low, -ci_high, 0) desc, abs(difference) desc, word asc
limit $top;
