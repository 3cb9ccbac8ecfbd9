-- The words that `learn --player` picks from, each a family of its own.
create or replace temp table _families as
select *
from
    player_words_to_learn_v1(
        $player,
        $list,
        against := $against,
        run_name := $run,
        edition := $edition,
        min_length := $min_length,
        known := $known
    );
