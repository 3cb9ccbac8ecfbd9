-- The words that are common on the board and rare in the language.
select word
from opportunity_v1
where run_name = $run and is_frontier
order by opportunity desc, word asc;
