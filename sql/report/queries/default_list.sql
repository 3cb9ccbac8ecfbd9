-- Which list is reported unless one is named? The Wordle answers, or else the run's list.
select list_name
from word_lists_v1
order by
    kind = 'wordle_answers' desc,
    list_name in (
        select list_name from default_lists_v1
        where role = 'wordle' and is_chosen
    ) desc,
    list_name in (
        select list_name from runs_v1
        where run_name = $run
    ) desc,
    load_number asc
limit 1;
