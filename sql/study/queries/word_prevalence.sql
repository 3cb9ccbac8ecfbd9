-- What `word` says of how many people know a word.
select
    'prevalence norms' as source,
    'share_known' as fact,
    share_known as value,
    null as low,
    null as high,
    'of the people asked' as note
from word_prevalence_v1
where word = $word;
