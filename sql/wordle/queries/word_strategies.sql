-- What `word` says of whole games that open with a word, for these lists.
select
    'as a first guess in ' || list_name as source,
    'mean guesses' as fact,
    mean_guesses as value,
    null as low,
    null as high,
    format(
        '{}, {} mode{}',
        if(is_proven, 'proven best', 'best found'),
        mode,
        if(is_weighted, '; weighted', '')
    ) as note
from strategies_v2
where opener = $word and list_contains($lists, list_name)
order by all;
