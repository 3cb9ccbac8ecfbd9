-- A set's answers, for each board and length of word, longest first.
select
    board_number,
    length(word) as length,
    list(word order by word) as words
from puzzle_words_v1
where set_name = $name
group by board_number, length(word)
order by board_number asc, length desc;
