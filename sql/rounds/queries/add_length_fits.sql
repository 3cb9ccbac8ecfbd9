-- Stores the mean variance, for each length, of the words of _fitted that the player has not met.
insert into _store.player_length_fits by name
select
    $player as player,
    $list_name as list_name,
    length(word) as length,
    avg(variance::decimal(12, 6)) as variance
from _fitted
where not is_seen
group by length(word);
