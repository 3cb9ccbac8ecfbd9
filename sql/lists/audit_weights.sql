-- What is wrong with the stored weights. No rows means nothing.
create or replace view _store.audit_weights as

with words as (
    select *
    from _store.list_words
    semi join _store.list_weights using (list_name)
)

select
    'each word of a weighted list has one weight, above 0' as audit,
    json_object('list_name', list_name, 'word_id', word_id) as bad_row
from words
full join _store.list_weights as weights using (list_name, word_id)
group by list_name, word_id
having
    count(words.word) != 1
    or count(weights.weight) != 1
    or not bool_and(isfinite(weights.weight) and weights.weight > 0);
