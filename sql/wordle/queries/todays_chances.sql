-- The forecast for the puzzle of $today, in the words' order. A history may already have that
-- day's answer, which then gets the chance of a word that has not been used.
with scaled as (
    select
        *,
        probability_ignoring_past
        * max(probability / probability_ignoring_past) filter (where last_used is null) over ()
            as if_unused
    from answer_forecast_v1
)

select
    list(case when last_used >= $today then if_unused else probability end order by word)
        as probability,
    list(probability_ignoring_past order by word) as probability_ignoring_past
from scaled;
