create or replace view wordle_history_v1 as

select
    history_name,
    puzzle_date,
    word,
    puzzle_number,
    puzzle_date > min(puzzle_date) over (partition by history_name, word) as is_repeat
from _store.wordle_puzzles;

comment on view wordle_history_v1 is
'Which word was the answer on which day? One row per history, date and answer, from `wordwh ingest
history`. A day whose answer was changed has a row for each. Key: history_name, puzzle_date, word.
Example: select * from wordle_history_v1 where is_repeat order by history_name, puzzle_date';
comment on column wordle_history_v1.history_name is
'The history, and the list of the same name that holds its words.';
comment on column wordle_history_v1.puzzle_date is 'The day of the puzzle, as the file gives it.';
comment on column wordle_history_v1.word is 'The answer, in lower case.';
comment on column wordle_history_v1.puzzle_number is
'The game''s own number for the puzzle. NULL if the file gives none.';
comment on column wordle_history_v1.is_repeat is
'Whether this history has the word on an earlier date.';
