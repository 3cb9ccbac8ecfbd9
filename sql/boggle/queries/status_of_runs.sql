-- Each run, as `status` shows it.
select
    'run' as kind,
    run_name as name,
    board_count as count,
    'boards' as unit,
    concat_ws(
        ', ',
        'list ' || list_name,
        'edition ' || edition,
        coalesce('seed ' || seed, 'ingested ' || origin),
        if(has_rows, null, 'totals only'),
        case
            when board_count < requested_board_count
                then format('interrupted on the way to {:,}', requested_board_count)
        end
    ) as detail
from _store.runs
order by name;
