-- What is wrong with the stored lists. No rows means nothing.
create or replace view _store.audit_lists as

with counted as (
    select
        list_name,
        count(*) as row_count,
        count(distinct word) as word_count,
        count(distinct word_id) as id_count,
        max(word_id) + 1 as id_limit,
        sha256(string_agg(word || chr(10), '' order by word_id)) as words_sha256
    from _store.list_words
    group by list_name
),

owners as (
    select list_name from _store.list_words
    union
    select list_name from _store.list_skipped_entries
    union
    select list_name from _store.list_scorings
    union
    select list_name from _store.list_language_letters
    union
    select guesses_list_name from _store.lists
    where guesses_list_name is not null
)

select
    'list names are unique' as audit,
    json_object('list_name', list_name, 'rows', count(*)) as bad_row
from _store.lists
group by list_name
having count(*) > 1

union all

select
    'a list holds the words that were loaded, once each' as audit,
    json_object(
        'list_name', lists.list_name, 'loaded', lists.word_count, 'rows', counted.row_count
    ) as bad_row
from _store.lists as lists
left join counted on lists.list_name = counted.list_name
where
    lists.words_sha256 is distinct from counted.words_sha256
    or [counted.row_count, counted.word_count, counted.id_count, counted.id_limit]
    != [lists.word_count, lists.word_count, lists.word_count, lists.word_count]

union all

select
    'rows belong to a list' as audit,
    json_object('list_name', owners.list_name) as bad_row
from owners
anti join _store.lists as lists on owners.list_name = lists.list_name

union all

select
    'each score is for one word of its list' as audit,
    json_object('list_name', scores.list_name, 'word_id', scores.word_id) as bad_row
from _store.list_scores as scores
left join _store.list_words as words
    on scores.list_name = words.list_name and scores.word_id = words.word_id
group by scores.list_name, scores.word_id
having count(words.word) != 1;
