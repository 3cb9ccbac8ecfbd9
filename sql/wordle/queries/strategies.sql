-- The stored strategies of some openers, best first.
select * exclude (list_name)
from strategies_v1
where list_name = $name and mode = $mode and list_contains($openers, opener)
order by total_guesses, opener;
