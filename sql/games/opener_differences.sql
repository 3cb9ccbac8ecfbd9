-- Each opener that a player used in ten games or more, against their games with other openers.
-- The intervals are Welch's, with the smaller side's degrees of freedom, and hold all at once.
create or replace view _store.opener_differences as

with games as (
    select * from _store.measured_games
    where opener is not null
),

usual as (
    select
        player,
        opener
    from games
    group by player, opener
    having count(*) >= 10
),

sides as (
    select
        usual.player,
        usual.opener,
        games.measure,
        case when games.opener = usual.opener then games.value end as own,
        case when games.opener != usual.opener then games.value end as other
    from usual
    inner join games on usual.player = games.player
),

compared as (
    select
        player,
        opener,
        measure,
        _store.mean_of(own) - _store.mean_of(other) as difference,
        sqrt(_store.mean_variance(own) + _store.mean_variance(other)) as std_error,
        least(count(own), count(other)) - 1 as freedom,
        count(*) over (partition by player) as opener_count
    from sides
    group by player, opener, measure
    having count(other) >= 10
)

select
    player,
    opener,
    measure,
    difference,
    _store.t_quantile(freedom, opener_count) * std_error as reach
from compared;
