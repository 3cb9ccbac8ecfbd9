-- What is wrong with the planted-path estimates.
create or replace view _store.audit_estimates as

with counted as (
    select
        list_name,
        edition,
        count(*) as row_count,
        count(distinct word_id) as word_count
    from _store.estimate_words
    group by list_name, edition
)

select
    'an estimate has one row for each word of its list' as audit,
    json_object('estimate', estimates, 'rows', counted) as bad_row
from _store.estimates as estimates
left join _store.lists as lists on estimates.list_name = lists.list_name
full join counted on estimates.list_name = counted.list_name and estimates.edition = counted.edition
where
    counted.row_count is distinct from lists.word_count
    or counted.word_count != lists.word_count

union all

select
    'exactly the impossible words have probability 0' as audit,
    to_json(words) as bad_row
from _store.estimate_words as words
where (words.probability = 0) != (words.why_impossible is not null);
