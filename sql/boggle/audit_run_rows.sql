-- What is wrong with runs and the numbers of their boards. audit_run_boards looks at each board.
create or replace view _store.audit_run_rows as

with owners as (
    select run_id from _store.run_boards
    union
    select run_id from _store.run_word_totals
    union
    select run_id from _store.run_vowel_totals
),

-- One bit for each number, which takes a small part of the memory that count(distinct) would.
number_sets as (
    select
        run_id,
        count(*) as row_count,
        bit_count(bit_or(1::ubigint << (board_number & 63)::ubigint)) as number_count,
        min(board_number) as first_number,
        max(board_number) as last_number
    from _store.run_boards
    group by run_id, board_number >> 6
),

numbering as (
    select
        run_id,
        sum(row_count)::bigint as row_count,
        sum(number_count)::bigint as number_count,
        min(first_number) as first_number,
        max(last_number) as last_number
    from number_sets
    group by run_id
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
    is distinct from [runs.board_count, runs.board_count, runs.board_count, 1];
