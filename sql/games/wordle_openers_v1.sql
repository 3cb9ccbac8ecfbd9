create or replace view wordle_openers_v1 as

select
    parts.player,
    parts.part as opener,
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
    mean_luck,
    measure,
    difference,
    _store.clamped(difference - reach, -6, 6) as difference_ci_low,
    _store.clamped(difference + reach, -6, 6) as difference_ci_high,
    case
        when difference is null then 'too few games'
        else _store.verdict(difference_ci_low, difference_ci_high, 'better', 'worse')
    end as verdict
from _store.game_summaries('opener') as parts
left join _store.opener_differences as compared
    on parts.player = compared.player and parts.part = compared.opener
where parts.part is not null;

comment on view wordle_openers_v1 is
'Which opener serves a player? One row per player and first guess. Openers were not drawn by lot, so
one that was played in a better year looks better. Key: player, opener.';
comment on column wordle_openers_v1.player is 'Who played.';
comment on column wordle_openers_v1.opener is 'The first guess. Shared grids have none.';
comment on column wordle_openers_v1.game_count is 'Games stored, won or not.';
comment on column wordle_openers_v1.win_share is 'Share won, of the games with a known outcome.';
comment on column wordle_openers_v1.mean_score is 'Guesses a game, with a loss as 7.';
comment on column wordle_openers_v1.ci_low is 'Lower end of its 95% interval. NULL for one game.';
comment on column wordle_openers_v1.ci_high is 'Its upper end.';
comment on column wordle_openers_v1.mean_guesses is 'Guesses a game, of won games only.';
comment on column wordle_openers_v1.par_count is 'Games with a par: those in mean_over_par.';
comment on column wordle_openers_v1.mean_over_par is 'Score less par. Lower is better.';
comment on column wordle_openers_v1.over_par_ci_low is 'Lower end of its 95% interval.';
comment on column wordle_openers_v1.over_par_ci_high is 'Its upper end.';
comment on column wordle_openers_v1.reviewed_count is 'Games in mean_cost and mean_luck.';
comment on column wordle_openers_v1.mean_cost is 'Guesses given away in a reviewed game.';
comment on column wordle_openers_v1.mean_luck is 'Guesses saved by luck in a reviewed game.';
comment on column wordle_openers_v1.measure is
'What difference is of: over_par if nine in ten of the player''s games have a par, or else score.';
comment on column wordle_openers_v1.difference is
'The mean with this opener, less that with the player''s others. NULL unless each has ten games.';
comment on column wordle_openers_v1.difference_ci_low is
'Lower end of its interval, widened so that all of a player''s hold at once 95% of the time.';
comment on column wordle_openers_v1.difference_ci_high is 'Its upper end.';
comment on column wordle_openers_v1.verdict is 'better, worse, too close to call or too few games.';
