-- The boards in one of _store.run_slices that disagree with their rows. It holds all the slice's
-- words in memory. Rows are stored in board order as a rule, so DuckDB skips those of other slices.
create or replace macro _store.audit_run_boards(slice_run_id, first_number, last_number) as table (
    with boards as (
        select * from _store.run_boards
        where run_id = slice_run_id and board_number between first_number and last_number
    ),

    words as (
        select
            word_id,
            points
        from _store.run_words
        where run_id = slice_run_id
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
        left join words on occurrences.word_id = words.word_id
        where
            occurrences.run_id = slice_run_id
            and occurrences.board_number between first_number and last_number
        group by occurrences.run_id, occurrences.board_number
    )

    select
        'a board matches its rows, which are different words of the list' as audit,
        json_object('board', boards, 'rows', found) as bad_row
    from boards
    full join boards_in_rows as found on boards.board_number = found.board_number
    where
        boards.word_count is distinct from coalesce(found.row_count, 0)
        or boards.word_count != coalesce(found.word_count, 0)
        or boards.path_count != coalesce(found.path_count, 0)
        or boards.points != coalesce(found.points, 0)
);
