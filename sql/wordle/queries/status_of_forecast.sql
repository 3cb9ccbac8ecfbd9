-- The forecast of today's Wordle, as `status` shows it.
select
    'forecast' as kind,
    'today' as name,
    (select count(*) from _store.daily_words) as count,
    'words' as unit,
    coalesce('fitted to ' || history_name || ', to ' || last_puzzle_date, 'a prior') as detail
from forecast_coefficients_v1
order by feature
limit 1;
