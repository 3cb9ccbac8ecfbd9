-- What is wrong with the stored histories. No rows means nothing.
create or replace view _store.audit_histories as

with played as (
    select distinct
        history_name as list_name,
        word
    from _store.wordle_puzzles
),

listed as (
    select
        list_name,
        words.word
    from _store.list_words as words
    inner join _store.lists as lists using (list_name)
    where lists.kind = 'history'
)

select
    'a history has each date and word once' as audit,
    json_object('history_name', history_name, 'puzzle_date', puzzle_date, 'word', word) as bad_row
from _store.wordle_puzzles
group by history_name, puzzle_date, word
having count(*) > 1

union all

select
    'a history and its list hold the same words' as audit,
    json_object('history_name', list_name, 'word', word) as bad_row
from played
full join listed using (list_name, word)
where played.word is null or listed.word is null;
