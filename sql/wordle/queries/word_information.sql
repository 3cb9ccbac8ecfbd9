-- What `word` says of the information that a word gives as a first guess for these lists.
select
    'as a first guess in ' || list_name as source,
    'bits' as fact,
    entropy_bits as value,
    null as low,
    null as high,
    format('leaves {:.1f} answers on average', expected_remaining) as note
from opener_information_v1
where word = $word and list_contains($lists, list_name)
order by list_name;
