create or replace view wordle_trends_v1 as

with games as (
    select
        *,
        puzzle_number - avg(puzzle_number) over (partition by player) as day
    from _store.measured_games
),

-- Sums of squares and of products about the means, as least squares needs them.
sums as (
    select
        player,
        measure,
        count(*) as game_count,
        max(puzzle_number) - min(puzzle_number) + 1 as day_count,
        sum((day * day)::decimal(18, 6))::double as xx,
        sum((day * value)::decimal(18, 10))::double as xy,
        _store.mean_variance(value) * count(*) * (count(*) - 1) as yy
    from games
    group by player, measure
),

fitted as (
    select
        *,
        case when game_count >= 10 then 365.25 * xy / xx end as yearly_change,
        365.25 * sqrt(greatest(yy - xy * xy / xx, 0) / nullif(game_count - 2, 0) / xx) as std_error
    from sums
)

select
    player,
    game_count,
    day_count,
    measure,
    yearly_change,
    yearly_change - _store.t_quantile(game_count - 2, 1) * std_error as ci_low,
    yearly_change + _store.t_quantile(game_count - 2, 1) * std_error as ci_high,
    case
        when yearly_change is null then 'too few games'
        else _store.verdict(ci_low, ci_high, 'getting better', 'getting worse')
    end as verdict
from fitted;

comment on view wordle_trends_v1 is
'Is a player getting better? One row per player: the slope of a straight line through their games,
with a loss as 7. Key: player.';
comment on column wordle_trends_v1.player is 'Who played.';
comment on column wordle_trends_v1.game_count is 'Games that the line is fitted to.';
comment on column wordle_trends_v1.day_count is 'Days from the first of them to the last.';
comment on column wordle_trends_v1.measure is
'What the line is of: over_par if nine in ten of their games have a par, or else score.';
comment on column wordle_trends_v1.yearly_change is
'Change in guesses a game, in a year at this rate. Below 0 is better. NULL for under ten games.';
comment on column wordle_trends_v1.ci_low is 'Lower end of its 95% interval.';
comment on column wordle_trends_v1.ci_high is 'Its upper end.';
comment on column wordle_trends_v1.verdict is
'getting better, getting worse, too close to call or too few games.';
