-- The estimates of typed words, in the order typed. Words that have no list get a NULL for it.
with estimates as (select distinct * from planted_probability_v1)

select estimates.* replace (nullif(estimates.list_name, '') as list_name)
from _store.list_words as words
inner join estimates
    on words.word = estimates.word
order by words.word_id;
