create or replace view wordle_players_v1 as

-- Along a run of days, the date less the count of wins so far stays the same.
with wins as (
    select
        player,
        puzzle_date - (row_number() over (partition by player order by puzzle_date))::integer as run
    from _store.answered_games
    where is_won
),

runs as (
    select
        player,
        count(*) as day_count
    from wins
    group by player, run
),

streaks as (
    select
        player,
        max(day_count) as longest_streak
    from runs
    group by player
)

select
    player,
    game_count,
    win_share,
    mean_guesses,
    guesses_low as ci_low,
    guesses_high as ci_high,
    mean_over_par,
    mean_cost,
    mean_luck,
    coalesce(longest_streak, 0) as longest_streak,
    lost_count,
    game_count - settled_count as unsettled_count,
    _store.wilson_low(settled_count - lost_count, nullif(settled_count, 0)) as win_ci_low,
    _store.wilson_high(settled_count - lost_count, nullif(settled_count, 0)) as win_ci_high,
    mean_score,
    score_low as score_ci_low,
    score_high as score_ci_high,
    par_count,
    _store.clamped(mean_over_par - over_par_reach, -6, 6) as over_par_ci_low,
    _store.clamped(mean_over_par + over_par_reach, -6, 6) as over_par_ci_high,
    reviewed_count,
    unreviewed_count,
    _store.clamped(mean_cost - cost_reach, -6, 6) as cost_ci_low,
    _store.clamped(mean_cost + cost_reach, -6, 6) as cost_ci_high,
    _store.clamped(mean_luck - luck_reach, -6, 6) as luck_ci_low,
    _store.clamped(mean_luck + luck_reach, -6, 6) as luck_ci_high,
    first_date,
    last_date
from _store.game_summaries('all')
left join streaks using (player);

comment on view wordle_players_v1 is
'How is each player doing? One row per player of wordle_games_v1. Intervals are 95%, and NULL for a
mean of one game. To compare players, see wordle_standings_v1. Key: player.';
comment on column wordle_players_v1.player is 'Who played.';
comment on column wordle_players_v1.game_count is 'Games stored, won or not.';
comment on column wordle_players_v1.win_share is 'Share won, of the games with a known outcome.';
comment on column wordle_players_v1.mean_guesses is
'Of won games only, so a loss does not raise it. mean_score counts losses.';
comment on column wordle_players_v1.ci_low is 'Lower end of the interval of mean_guesses.';
comment on column wordle_players_v1.ci_high is 'Its upper end.';
comment on column wordle_players_v1.mean_over_par is
'Score less par, with a loss as 7. Below 0 beats the simulated player of answer_par_v1.';
comment on column wordle_players_v1.mean_cost is
'Guesses given away in a reviewed game, against the best play found.';
comment on column wordle_players_v1.mean_luck is 'Guesses saved by luck in a reviewed game.';
comment on column wordle_players_v1.longest_streak is
'Most days won in a row. A day with no stored game ends a streak.';
comment on column wordle_players_v1.lost_count is 'Games lost.';
comment on column wordle_players_v1.unsettled_count is
'Games of six guesses whose outcome is unknown. They are in game_count, and in no mean or share.';
comment on column wordle_players_v1.win_ci_low is 'Lower end of the Wilson interval of win_share.';
comment on column wordle_players_v1.win_ci_high is 'Its upper end.';
comment on column wordle_players_v1.mean_score is 'Guesses a game, with a loss as 7.';
comment on column wordle_players_v1.score_ci_low is 'Lower end of the interval of mean_score.';
comment on column wordle_players_v1.score_ci_high is 'Its upper end.';
comment on column wordle_players_v1.par_count is 'Games with a par: those in mean_over_par.';
comment on column wordle_players_v1.over_par_ci_low is
'Lower end of the interval of mean_over_par.';
comment on column wordle_players_v1.over_par_ci_high is 'Its upper end.';
comment on column wordle_players_v1.reviewed_count is 'Games in mean_cost and mean_luck.';
comment on column wordle_players_v1.unreviewed_count is 'Games with guesses, and no review yet.';
comment on column wordle_players_v1.cost_ci_low is 'Lower end of the interval of mean_cost.';
comment on column wordle_players_v1.cost_ci_high is 'Its upper end.';
comment on column wordle_players_v1.luck_ci_low is 'Lower end of the interval of mean_luck.';
comment on column wordle_players_v1.luck_ci_high is 'Its upper end.';
comment on column wordle_players_v1.first_date is 'The day of their first puzzle.';
comment on column wordle_players_v1.last_date is 'The day of their last.';
