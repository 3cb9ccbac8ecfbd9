-- Each word of each run's list, with what the run's edition scores for it.
create or replace view _store.run_words as

select
    runs.run_id,
    runs.run_name,
    runs.list_name,
    runs.board_count,
    words.word_id,
    words.word,
    words.length,
    coalesce(scores.points, 0) as points
from _store.runs as runs
inner join _store.measured_words as words on runs.list_name = words.list_name
left join _store.edition_points as scores
    on runs.edition = scores.edition and words.length = scores.length;
