-- Each game by the fairest measure that its player's games allow. Par takes out the luck of easy
-- and hard answers, and is used if nine in ten of their games have one.
create or replace view _store.measured_games as

with chosen as (
    select
        *,
        count(over_par) over (partition by player) >= 0.9 * count(*) over (partition by player)
            as has_par
    from wordle_games_v1
    where score is not null
)

select
    player,
    puzzle_number,
    opener,
    case when has_par then 'over_par' else 'score' end as measure,
    case when has_par then over_par else score end as value
from chosen
where value is not null;
