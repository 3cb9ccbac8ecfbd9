create or replace view puzzles_v1 as

select
    set_name,
    board_number,
    board,
    vowel_count,
    word_count,
    path_count,
    points,
    longest_word
from _store.puzzle_boards;

comment on view puzzles_v1 is
'What is each board that was made to order worth? One row per set and board. These boards were
chosen, so their means say nothing about rolled ones. Key: set_name, board_number. Example: select *
from puzzles_v1 order by points desc limit 5';
comment on column puzzles_v1.set_name is 'The set.';
comment on column puzzles_v1.board_number is 'The board''s place in its set, from 1.';
comment on column puzzles_v1.board is
'Its tiles by rows, with a longer tile in brackets and # for a blocked face.';
comment on column puzzles_v1.vowel_count is 'Tiles that the edition counts as vowels.';
comment on column puzzles_v1.word_count is 'Different words of the set''s list on it.';
comment on column puzzles_v1.path_count is 'Paths that spell a word.';
comment on column puzzles_v1.points is 'The points of all its words, each scored once.';
comment on column puzzles_v1.longest_word is
'Its longest word, or of several the first in code point order. NULL if it has no word.';
