-- A set's boards in order, each with its answers.
select
    boards.board,
    boards.points,
    coalesce(list(answers.word) filter (where answers.word is not null), []) as words
from puzzles_v1 as boards
left join puzzle_words_v1 as answers using (set_name, board_number)
where set_name = $name
group by board_number, boards.board, boards.points
order by board_number;
