-- Each list's bounds in each mode, as `status` shows them.
select
    'opener bounds' as kind,
    list_name as name,
    count(*) as count,
    'openers' as unit,
    format('{} mode: {} exact', mode, count(*) filter (where is_exact)) as detail
from _store.wordle_bounds
group by list_name, mode
order by list_name, mode;
