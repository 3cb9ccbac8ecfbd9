create or replace view word_weights_v1 as

with totals as (
    select
        list_name,
        -- In a fixed order, so that the rounding does not depend on threads.
        list_sum(list(weight order by word_id)) as total_weight
    from _store.list_weights
    group by list_name
)

select
    words.list_name,
    words.word,
    weights.weight,
    weights.weight / totals.total_weight as probability
from _store.list_weights as weights
inner join _store.list_words as words
    on weights.list_name = words.list_name and weights.word_id = words.word_id
inner join totals on weights.list_name = totals.list_name;

comment on view word_weights_v1 is
'How likely is each word of a weighted list to be the answer? One row per word of each list that was
loaded with --weights. Other lists have no rows: their words are equally likely. Key: list_name,
word. Example: select * from word_weights_v1 order by list_name, probability desc, word limit 10';
comment on column word_weights_v1.list_name is 'The list of answers.';
comment on column word_weights_v1.word is 'The word, in lower case.';
comment on column word_weights_v1.weight is
'Its weight as it was loaded, which is above 0. From wordfreq, it is uses per billion words.';
comment on column word_weights_v1.probability is 'weight over the sum of the list''s weights.';
