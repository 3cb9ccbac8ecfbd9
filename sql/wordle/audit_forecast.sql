-- What is wrong with the stored forecast. No rows means nothing.
create or replace view _store.audit_forecast as

select
    'a word of today''s game is stored once' as audit,
    json_object('word', word) as bad_row
from _store.daily_words
group by word
having count(*) > 1

union all

select
    'a history''s fit has one finite coefficient for a feature' as audit,
    json_object('history_name', history_name, 'feature', feature) as bad_row
from _store.forecast_fits
group by history_name, feature
having count(*) > 1 or not bool_and(isfinite(coefficient));
