-- One row about two runs, with any reason why they cannot be compared. Board k of one is paired
-- with board k of the other, for the first pair_count boards. boards_a and boards_b are how many
-- of each run's boards count: with pairs_only, no more than those.
create or replace macro _store.compared_pair(name_a, name_b, pairs_only) as table (
    with verdict as (select _store.compare_fault(name_a, name_b) as refusal)

    select
        first_run.run_id as id_a,
        second_run.run_id as id_b,
        first_run.has_rows and second_run.has_rows as is_paired,
        case when is_paired then least(first_run.board_count, second_run.board_count) else 0 end
            as pair_count,
        case when pairs_only then pair_count else first_run.board_count end as boards_a,
        case when pairs_only then pair_count else second_run.board_count end as boards_b,
        case
            when verdict.refusal is null and pairs_only and not is_paired
                then 'one of the runs has totals only, and so no boards to pair.'
            else verdict.refusal
        end as fault
    from verdict
    left join _store.runs as first_run on first_run.run_name = name_a
    left join _store.runs as second_run on second_run.run_name = name_b
);
