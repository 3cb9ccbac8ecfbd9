-- What `word` says of a word in each of these lists.
select
    'list ' || list_name as source,
    'zipf' as fact,
    zipf as value,
    null as low,
    null as high,
    case
        when is_unlisted then 'in the list; unlisted by wordfreq'
        when not is_unlisted then 'in the list'
        else 'in the list; scores not loaded'
    end as note
from words_v1
where word = $word and list_contains($lists, list_name)
order by list_name;
