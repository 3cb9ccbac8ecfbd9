-- What `word` says of a word's rank in one run.
select
    'run ' || run_name as source,
    'rank' as fact,
    null as value,
    best_rank as low,
    worst_rank as high,
    'by probability; 95% range' as note
from word_ranks_v1
where word = $word and run_name = $run;
