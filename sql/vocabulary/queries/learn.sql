-- The families that `learn` picks from. One that no board has shown is not known to be worth
-- learning.
create or replace temp table _families as
select *
from
    words_to_learn_v1(
        $list, run := $run, edition_name := $edition, min_length := $min_length, known := $known
    )
where opportunity > 0;
