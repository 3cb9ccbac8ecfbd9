-- word_strategies.sql for a file from before strategies_v2, which has no weights or proofs.
select
    'as a first guess in ' || list_name as source,
    'mean guesses' as fact,
    mean_guesses as value,
    null as low,
    null as high,
    'best found, ' || mode || ' mode' as note
from strategies_v1
where opener = $word and list_contains($lists, list_name)
order by all;
