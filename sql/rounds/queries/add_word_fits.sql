-- Stores the fit of each word of _fitted that the player has met.
insert into _store.player_word_fits by name
select
    $player as player,
    $list_name as list_name,
    word,
    logit,
    variance
from _fitted
where is_seen;
