-- What is wrong with runs' boards and their rows.
create or replace view _store.audit_run_rows as

with owners as (
    select run_id from _store.run_boards
    union
    select run_id from _store.run_word_totals
    union
    select run_id from _store.run_vowel_totals
),

numbering as (
    select
        run_id,
        count(*) as row_count,
        count(distinct board_number) as number_count,
        min(board_number) as first_number,
        max(board_number) as last_number
    from _store.run_boards
    group by run_id
),

boards_in_rows as (
    select
        occurrences.run_id,
        occurrences.board_number,
        count(*) as row_count,
        list_unique(list(words.word_id)) as word_count,
        sum(occurrences.path_count) as path_count,
        sum(words.points) as points
    from _store.run_board_words as occurrences
    left join _store.run_words as words
        on occurrences.run_id = words.run_id and occurrences.word_id = words.word_id
    group by occurrences.run_id, occurrences.board_number
)

select
    'runs have unique names and ids' as audit,
    json_object('run_id', run_id, 'run_name', run_name) as bad_row
from _store.runs
qualify count(*) over (partition by run_id) > 1 or count(*) over (partition by run_name) > 1

union all

select
    'rows belong to a run' as audit,
    json_object('run_id', owners.run_id) as bad_row
from owners
anti join _store.runs as runs on owners.run_id = runs.run_id

union all

select
    'boards are numbered from 1, once each' as audit,
    json_object('run_name', runs.run_name, 'boards', runs.board_count, 'rows', numbering) as bad_row
from _store.runs as runs
left join numbering on runs.run_id = numbering.run_id
where
    runs.has_rows
    and [numbering.row_count, numbering.number_count, numbering.last_number, numbering.first_number]
    is distinct from [runs.board_count, runs.board_count, runs.board_count, 1]

union all

select
    'a board matches its rows, which are different words of the list' as audit,
    json_object('board', boards, 'rows', found) as bad_row
from _store.run_boards as boards
full join boards_in_rows as found
    on boards.run_id = found.run_id and boards.board_number = found.board_number
where
    boards.word_count is distinct from coalesce(found.row_count, 0)
    or boards.word_count != coalesce(found.word_count, 0)
    or boards.path_count != coalesce(found.path_count, 0)
    or boards.points != coalesce(found.points, 0);
