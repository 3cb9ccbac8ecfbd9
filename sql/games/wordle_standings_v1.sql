create or replace view wordle_standings_v1 as

with ranked as materialized (select * from _store.ranked_players),

pairs as (
    select
        ranked.*,
        rivals.player as rival
    from ranked
    inner join ranked as rivals on rivals.place = case when ranked.place = 1 then 2 else 1 end
),

compared as (
    select
        player,
        rival,
        count(*) as shared_count,
        _store.mean_of(score - rival_score) as difference,
        sqrt(_store.mean_variance(score - rival_score)) as std_error
    from _store.shared_games((select list(player order by place)[1:2] from ranked))
    group by player, rival
),

-- The leader was picked for leading, so the intervals allow for every pair that might have met.
widened as (
    select
        *,
        _store.t_quantile(shared_count - 1, player_count * (player_count - 1) / 2) * std_error
            as difference_reach
    from pairs
    left join compared using (player, rival)
)

select
    rank,
    player,
    totals.game_count,
    totals.win_share,
    totals.mean_score,
    contested_count,
    coalesce(is_regular, false) as is_regular,
    mean_over_others,
    _store.clamped(mean_over_others - reach, -6, 6) as ci_low,
    _store.clamped(mean_over_others + reach, -6, 6) as ci_high,
    rival,
    coalesce(shared_count, 0) as shared_count,
    difference,
    _store.clamped(difference - difference_reach, -6, 6) as difference_ci_low,
    _store.clamped(difference + difference_reach, -6, 6) as difference_ci_high,
    case
        when difference is null then 'no shared puzzle'
        else _store.verdict(difference_ci_low, difference_ci_high, 'ahead', 'behind')
    end as verdict
from _store.game_summaries('all') as totals
left join widened using (player);

comment on view wordle_standings_v1 is
'Who in the group is really ahead? One row per player, ranked against the others on the same days
and then held against the leader, with a loss as 7. Key: player. Example: select * from
wordle_standings_v1 order by rank, player';
comment on column wordle_standings_v1.rank is
'By mean_over_others, with the regular players first. NULL for a player with no contested day.';
comment on column wordle_standings_v1.player is 'Who played.';
comment on column wordle_standings_v1.game_count is 'All their games.';
comment on column wordle_standings_v1.win_share is 'Share won, of those with a known outcome.';
comment on column wordle_standings_v1.mean_score is 'Guesses a game, over all their games.';
comment on column wordle_standings_v1.contested_count is 'Days on which someone else played too.';
comment on column wordle_standings_v1.is_regular is
'Whether they have 20 contested days, or at least half as many as whoever has most.';
comment on column wordle_standings_v1.mean_over_others is
'Their score less the mean of the others that day, on average. Lower is better.';
comment on column wordle_standings_v1.ci_low is 'Lower end of its 95% interval.';
comment on column wordle_standings_v1.ci_high is 'Its upper end.';
comment on column wordle_standings_v1.rival is 'The leader or, for the leader, the second.';
comment on column wordle_standings_v1.shared_count is
'Puzzles that they and the rival both played.';
comment on column wordle_standings_v1.difference is
'Their score less the rival''s on those, on average, as in compare_players_v1.';
comment on column wordle_standings_v1.difference_ci_low is
'Lower end of its interval, widened so that those of all pairs of regular players hold at once 95%
of the time.';
comment on column wordle_standings_v1.difference_ci_high is 'Its upper end.';
comment on column wordle_standings_v1.verdict is
'Of the player against the rival: ahead, behind, too close to call or no shared puzzle.';
