-- The forecast for the puzzle of $today, in the words' order. A history may already have that day's
-- answer, which then gets the chance of a word that has not been used.
with chances as (
    select
        word,
        probability_ignoring_past,
        case
            when last_used >= $today
                then probability_ignoring_past * max(probability / probability_ignoring_past) over ()
            else probability
        end as probability
    from answer_forecast_v1
)

select
    list(probability order by word) as probability,
    list(probability_ignoring_past order by word) as probability_ignoring_past
from chances;
