create or replace view answer_forecast_v1 as

with uses as (
    select
        puzzles.word,
        count(*) as use_count,
        max(puzzles.puzzle_date) as last_used,
        least((any_value(basis.last_puzzle_date) + 1 - last_used) / 365, 5) as years
    from _store.wordle_puzzles as puzzles
    inner join forecast_coefficients_v1 as basis using (history_name)
    where basis.feature = 'used'
    group by puzzles.word
),

of_use as (
    select
        any_value(history_name) as history_name,
        any_value(coefficient) filter (where feature = 'used') as used,
        any_value(coefficient) filter (where feature = 'years_since_use') as per_year
    from forecast_coefficients_v1
),

-- Sums are of decimals, so that their rounding does not depend on threads.
scores as (
    select
        features.word,
        sum((features.value * model.coefficient)::decimal(18, 12))::double as score
    from _store.forecast_features as features
    inner join forecast_coefficients_v1 as model using (feature)
    group by features.word
),

odds as (
    select
        word,
        exp(scores.score) as odds_ignoring_past,
        exp(scores.score + coalesce(of_use.used + of_use.per_year * (uses.years - 2), 0)) as odds,
        case when of_use.history_name is not null then coalesce(uses.use_count, 0) end as use_count,
        uses.last_used
    from scores
    cross join of_use
    left join uses using (word)
)

select
    word,
    odds.odds / sum(odds.odds::decimal(38, 15)) over ()::double as probability,
    odds.odds_ignoring_past / sum(odds.odds_ignoring_past::decimal(38, 15)) over ()::double
        as probability_ignoring_past,
    odds.use_count,
    odds.last_used,
    words.is_original
from odds
inner join _store.daily_words as words using (word);

comment on view answer_forecast_v1 is
'How likely is each word to be the next answer of today''s Wordle? One row per legal guess. It is a
model''s forecast: forecast_coefficients_v1 has the model and the history that it is fitted to, and
`wordwh wordle backtest` measures it. Key: word. Example: select word, probability from
answer_forecast_v1 order by probability desc limit 10';
comment on column answer_forecast_v1.word is 'A guess that the game accepts.';
comment on column answer_forecast_v1.probability is
'The chance that it is the answer on the day after the history ends. Above 0, and 1 in all.';
comment on column answer_forecast_v1.probability_ignoring_past is
'The same, for a player who does not remember which words have been answers.';
comment on column answer_forecast_v1.use_count is
'How often it is the answer in the history. NULL if no history of this game is loaded.';
comment on column answer_forecast_v1.last_used is
'The last day on which it was the answer. NULL if none is known.';
comment on column answer_forecast_v1.is_original is
'Whether it is one of the 2,315 answers of the original game.';
