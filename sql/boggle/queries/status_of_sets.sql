-- Each set of made boards, as `status` shows it.
select
    'set' as kind,
    set_name as name,
    board_count as count,
    'boards' as unit,
    concat_ws(
        ', ',
        'boards ' || method,
        'list ' || list_name,
        'edition ' || edition,
        'seed ' || seed,
        case
            when board_count < requested_board_count
                then format('{:,} were asked for', requested_board_count)
        end
    ) as detail
from puzzle_sets_v1
order by name;
