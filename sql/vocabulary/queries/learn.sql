-- The families that `learn` shows. One that no board has shown is not known to be worth learning.
select *
from
    words_to_learn_v1(
        $list, run := $run, edition_name := $edition, min_length := $min_length, known := $known
    )
where opportunity > 0
order by rank, word
limit $top;
