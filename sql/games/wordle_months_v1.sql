create or replace view wordle_months_v1 as

select
    player,
    part::date as month,
    game_count,
    win_share,
    mean_score,
    score_low as ci_low,
    score_high as ci_high,
    mean_guesses,
    par_count,
    mean_over_par,
    _store.clamped(mean_over_par - over_par_reach, -6, 6) as over_par_ci_low,
    _store.clamped(mean_over_par + over_par_reach, -6, 6) as over_par_ci_high,
    reviewed_count,
    mean_cost,
    mean_luck
from _store.game_summaries('month');

comment on view wordle_months_v1 is
'How did a player do in each month? One row per player and month in which they played. Whether that
amounts to a trend is in wordle_trends_v1. Key: player, month.';
comment on column wordle_months_v1.player is 'Who played.';
comment on column wordle_months_v1.month is 'The first day of the puzzles'' month.';
comment on column wordle_months_v1.game_count is 'Games stored, won or not.';
comment on column wordle_months_v1.win_share is 'Share won, of the games with a known outcome.';
comment on column wordle_months_v1.mean_score is 'Guesses a game, with a loss as 7.';
comment on column wordle_months_v1.ci_low is 'Lower end of its 95% interval. NULL for one game.';
comment on column wordle_months_v1.ci_high is 'Its upper end.';
comment on column wordle_months_v1.mean_guesses is 'Guesses a game, of won games only.';
comment on column wordle_months_v1.par_count is 'Games with a par: those in mean_over_par.';
comment on column wordle_months_v1.mean_over_par is 'Score less par. Lower is better.';
comment on column wordle_months_v1.over_par_ci_low is 'Lower end of its 95% interval.';
comment on column wordle_months_v1.over_par_ci_high is 'Its upper end.';
comment on column wordle_months_v1.reviewed_count is 'Games in mean_cost and mean_luck.';
comment on column wordle_months_v1.mean_cost is 'Guesses given away in a reviewed game.';
comment on column wordle_months_v1.mean_luck is 'Guesses saved by luck in a reviewed game.';
