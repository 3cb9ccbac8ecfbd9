create or replace view forecast_coefficients_v1 as

with latest as (
    select
        history_name,
        max(puzzle_date) as last_puzzle_date
    from _store.wordle_puzzles
    semi join _store.forecast_fits using (history_name)
    group by history_name
    order by last_puzzle_date desc, count(*) desc, history_name asc
    limit 1
)

select
    feature,
    coalesce(fits.coefficient, priors.prior) as coefficient,
    coalesce(fits.std_error, priors.prior_std_dev) as std_error,
    priors.prior,
    history_name,
    latest.last_puzzle_date,
    priors.description
from _store.forecast_priors as priors
left join latest on true
left join _store.forecast_fits as fits using (history_name, feature);

comment on view forecast_coefficients_v1 is
'What makes a word likely to be the answer of today''s Wordle? One row per feature of the model
behind answer_forecast_v1. Of several histories of that game, the one that ends last is used.
Key: feature.';
comment on column forecast_coefficients_v1.feature is 'A property of a word.';
comment on column forecast_coefficients_v1.coefficient is
'Each unit of the feature multiplies a word''s odds by e to this power.';
comment on column forecast_coefficients_v1.std_error is
'The coefficient''s standard deviation, given the prior and any history.';
comment on column forecast_coefficients_v1.prior is 'The coefficient before any history is loaded.';
comment on column forecast_coefficients_v1.history_name is
'The history that the model is fitted to. NULL if there is none, and the prior is used.';
comment on column forecast_coefficients_v1.last_puzzle_date is
'That history''s last day. The forecast is for the day after. NULL if there is no history.';
comment on column forecast_coefficients_v1.description is 'What the feature measures.';
