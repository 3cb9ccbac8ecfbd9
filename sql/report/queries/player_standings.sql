-- How do the players stand?
select *
from wordle_standings_v1
order by rank asc nulls last, player asc;
