-- Each list's strategies in each mode, as `status` shows them.
select
    'strategies' as kind,
    list_name as name,
    count(*) as count,
    'openers' as unit,
    mode || ' mode: ' || string_agg(opener, ', ' order by opener) as detail
from _store.wordle_strategies
group by list_name, mode
order by list_name, mode;
