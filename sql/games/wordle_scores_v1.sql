create or replace view wordle_scores_v1 as

with players as (
    select
        player,
        count(score) as total,
        histogram(score) as counts
    from wordle_games_v1
    group by player
    having total > 0
),

scores as (select unnest(range(1, 8))::integer as score)

select
    player,
    score,
    coalesce(counts[score], 0)::bigint as game_count,
    game_count / total as game_share,
    _store.wilson_low(game_count, total) as ci_low,
    _store.wilson_high(game_count, total) as ci_high
from players
cross join scores;

comment on view wordle_scores_v1 is
'How are a player''s scores spread? One row per player and score, even a score that they never had.
Key: player, score.';
comment on column wordle_scores_v1.player is 'Who played.';
comment on column wordle_scores_v1.score is 'Guesses taken to win, or 7 for a loss.';
comment on column wordle_scores_v1.game_count is 'Games with that score.';
comment on column wordle_scores_v1.game_share is 'Share of their games with a known outcome.';
comment on column wordle_scores_v1.ci_low is 'Lower end of its 95% Wilson interval.';
comment on column wordle_scores_v1.ci_high is 'Its upper end.';
