-- The games whose answer a history disputes, and those that have none: of some loads, or of all if
-- $load_numbers is NULL.
select
    list(
        format('{} ({}, not {})', puzzle_date, answer, disputed_by) order by puzzle_date, answer
    ) filter (where disputed_by is not null) as disagreements,
    count(*) filter (where answer is null) as unanswered_count,
    count(*) filter (where is_won is null) as unsettled_count
from _store.answered_games
where coalesce(list_contains($load_numbers::integer[], load_number), true);
