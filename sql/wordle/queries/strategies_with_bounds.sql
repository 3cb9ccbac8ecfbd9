-- The stored strategies of some openers, best first, with what is proven of them.
select
    opener,
    mode,
    total_guesses,
    mean_guesses,
    lower_bound,
    mean_lower_bound,
    is_proven,
    worst_case
from strategies_v2
where list_name = $name and mode = $mode and list_contains($openers, opener)
-- Equal weighted means can differ in their last digit.
order by round(mean_guesses, 12), opener;
