-- Each history, as `status` shows it.
select
    'history' as kind,
    history_name as name,
    count(*) as count,
    'puzzles' as unit,
    format('from {} to {}', min(puzzle_date), max(puzzle_date)) as detail
from wordle_history_v1
group by history_name
order by name;
