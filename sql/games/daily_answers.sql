-- Each day's answers, by the histories of today's Wordle.
-- A day has several if its answer was changed, or if two histories differ.
create or replace view _store.daily_answers as

select
    puzzle_date,
    list(distinct word order by word) as words
from _store.wordle_puzzles
semi join _store.daily_histories using (history_name)
where length(word) = 5
group by puzzle_date;
