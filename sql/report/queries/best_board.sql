-- Which stored board from a search scores most? Those with the run's list and dice come first.
select
    sets.set_name,
    sets.list_name,
    sets.edition,
    sets.seed,
    boards.board,
    boards.word_count,
    boards.points,
    boards.longest_word,
    coalesce((sets.conditions ->> 'any_letters')::boolean, false) as has_any_letters
from puzzle_sets_v1 as sets
inner join puzzles_v1 as boards on sets.set_name = boards.set_name
left join runs_v1 as runs on runs.run_name = $run
where sets.method = 'best' and sets.list_name = coalesce($list, sets.list_name)
order by
    sets.list_name = runs.list_name desc,
    sets.edition = runs.edition desc,
    boards.points desc,
    sets.load_number asc,
    boards.board_number asc
limit 1;
