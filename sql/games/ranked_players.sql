-- The players in order of their scores against the others' on the same days. Those who have shared
-- few days come last, so that one lucky game does not lead the table.
create or replace view _store.ranked_players as

with games as (
    select
        player,
        score,
        (sum(score) over same_day - score) / nullif(count(*) over same_day - 1, 0) as others_score
    from wordle_games_v1
    where score is not null
    window same_day as (partition by puzzle_date)
),

players as (
    select
        player,
        count(others_score) as contested_count,
        _store.mean_of(score - others_score) as mean_over_others,
        _store.mean_reach(score - others_score) as reach,
        contested_count >= least(20, max(contested_count) over () / 2) as is_regular
    from games
    group by player
)

select
    *,
    row_number() over (order by is_regular desc, mean_over_others asc nulls last, player asc)
        as place,
    rank() over (order by is_regular desc, mean_over_others asc nulls last) as rank,
    greatest(sum(is_regular::integer) over (), 2)::integer as player_count
from players
where contested_count > 0;
