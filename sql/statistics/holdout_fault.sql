-- Why one run cannot check another, or NULL if it can.
create or replace macro _store.holdout_fault(first_name, second_name) as (
    with pair as (
        select
            chosen.run_id as chosen_id,
            checked.run_id as checked_id,
            chosen.list_name = checked.list_name as has_one_list,
            chosen.edition = checked.edition as has_one_edition,
            chosen.seed = checked.seed as has_one_seed
        from _store.runs as chosen
        cross join _store.runs as checked
        where chosen.run_name = first_name and checked.run_name = second_name
    ),

    -- Two simulated runs share boards only if they share a seed. For an ingested run, compare the
    -- boards themselves.
    boards as (
        select
            stored.*,
            stored.run_id = pair.chosen_id as is_chosen
        from _store.run_boards as stored
        inner join pair on stored.run_id in (pair.chosen_id, pair.checked_id)
        where pair.has_one_seed is null
    ),

    shared_tiles as (
        select board
        from boards
        where board is not null
        group by board
        having count(distinct is_chosen) = 2
    ),

    -- Where tiles are not stored, one run is taken for a copy if every board has the same scores.
    board_scores as (
        select min(word_count) = max(word_count) and min(points) = max(points) as is_alike
        from boards
        group by board_number
        having count(*) = 2 and count(board) < 2
    ),

    -- It is also a copy if every word has the same count, which needs no rows and no order.
    totals as (
        select min(stored.hit_count) = max(stored.hit_count) as is_alike
        from _store.run_word_totals as stored
        inner join pair on stored.run_id in (pair.chosen_id, pair.checked_id)
        where pair.has_one_seed is null
        group by stored.word_id
    )

    select
        case
            when count(*) = 0 then _store.unknown_run(first_name, second_name)
            when not bool_and(has_one_list) then 'the two runs use different word lists.'
            when not bool_and(has_one_edition) then 'the two runs use different editions.'
            when
                bool_or(has_one_seed or chosen_id = checked_id)
                or exists (select 1 from shared_tiles)
                or (select bool_and(board_scores.is_alike) from board_scores)
                or (select bool_and(totals.is_alike) from totals)
                then 'the two runs share their boards. Simulate one with another seed.'
        end
    from pair
);
