-- Each player's figures: for all their games, or in parts by 'month' or by 'opener'.
create or replace macro _store.game_summaries(split_by) as table (
    with summed as (
        select
            player,
            case split_by
                when 'month' then strftime(puzzle_date, '%Y-%m-01')
                when 'opener' then opener
            end as part,
            count(*) as game_count,
            count(score) as settled_count,
            count(*) filter (where not is_won) as lost_count,
            _store.mean_of(nullif(score, 7)) as mean_guesses,
            _store.mean_reach(nullif(score, 7)) as guesses_reach,
            _store.mean_of(score) as mean_score,
            _store.mean_reach(score) as score_reach,
            count(over_par) as par_count,
            _store.mean_of(over_par) as mean_over_par,
            _store.mean_reach(over_par) as over_par_reach,
            count(cost) as reviewed_count,
            count(*) filter (where cost is null and has_guesses) as unreviewed_count,
            _store.mean_of(cost) as mean_cost,
            _store.mean_reach(cost) as cost_reach,
            _store.mean_of(luck) as mean_luck,
            _store.mean_reach(luck) as luck_reach,
            min(puzzle_date) as first_date,
            max(puzzle_date) as last_date
        from wordle_games_v1
        group by player, part
    )

    select
        *,
        (settled_count - lost_count) / nullif(settled_count, 0) as win_share,
        _store.clamped(mean_guesses - guesses_reach, 1, 6) as guesses_low,
        _store.clamped(mean_guesses + guesses_reach, 1, 6) as guesses_high,
        _store.clamped(mean_score - score_reach, 1, 7) as score_low,
        _store.clamped(mean_score + score_reach, 1, 7) as score_high
    from summed
);
