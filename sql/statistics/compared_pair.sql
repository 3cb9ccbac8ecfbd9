-- One row about two runs, with any reason why they cannot be compared. Board k of one is paired
-- with board k of the other, for the first pair_count boards.
create or replace macro _store.compared_pair(name_a, name_b) as table (
    with verdict as (select _store.compare_fault(name_a, name_b) as fault)

    select
        first_run.run_id as id_a,
        second_run.run_id as id_b,
        first_run.board_count as boards_a,
        second_run.board_count as boards_b,
        first_run.has_rows and second_run.has_rows as is_paired,
        case
            when first_run.has_rows and second_run.has_rows
                then least(first_run.board_count, second_run.board_count)
            else 0
        end as pair_count,
        verdict.fault
    from verdict
    left join _store.runs as first_run on first_run.run_name = name_a
    left join _store.runs as second_run on second_run.run_name = name_b
);
