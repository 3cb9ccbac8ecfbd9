-- The $top hardest of some $words, for the simulated everyday player.
select *
from answer_par_v1
where word in (select unnest($words))
order by mean_guesses desc, word asc
limit $top;
