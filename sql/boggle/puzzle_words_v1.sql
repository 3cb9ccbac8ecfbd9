create or replace view puzzle_words_v1 as

select
    answers.set_name,
    answers.board_number,
    words.word,
    answers.path_count,
    scores.points
from _store.puzzle_words as answers
inner join _store.puzzle_sets as puzzle_sets on answers.set_name = puzzle_sets.set_name
inner join _store.measured_words as words
    on puzzle_sets.list_name = words.list_name and answers.word_id = words.word_id
inner join _store.edition_points as scores
    on puzzle_sets.edition = scores.edition and words.length = scores.length;

comment on view puzzle_words_v1 is
'What are the answers to the boards that were made to order? One row per set, board and word of the
set''s list on it. Key: set_name, board_number, word. Example: select * from puzzle_words_v1 where
board_number = 1 order by points desc, word limit 10';
comment on column puzzle_words_v1.set_name is 'The set.';
comment on column puzzle_words_v1.board_number is 'The board''s place in its set, from 1.';
comment on column puzzle_words_v1.word is 'The word, in lower case.';
comment on column puzzle_words_v1.path_count is 'Paths that spell the word on this board.';
comment on column puzzle_words_v1.points is 'What the word scores, however many paths it has.';
