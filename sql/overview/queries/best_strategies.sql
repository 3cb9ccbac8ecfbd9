-- A list's normal-mode strategies, best first.
select
    opener,
    mean_guesses
from strategies_v1
where list_name = $name and mode = 'normal'
order by total_guesses, opener;
