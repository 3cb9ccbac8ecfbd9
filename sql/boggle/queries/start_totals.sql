-- A new run's count of 0 for every word of its list.
insert into _store.run_word_totals
select
    $run_id as run_id,
    word_id,
    0 as hit_count
from _store.list_words
where list_name = $list_name;
