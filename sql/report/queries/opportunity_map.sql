-- What does each word on the opportunity map offer, and how rare is it in the language?
select
    word,
    opportunity,
    opportunity_low,
    opportunity_high,
    zipf,
    is_unlisted,
    is_frontier
from opportunity_v1
where run_name = $run and is_plotted
order by opportunity desc, word asc;
