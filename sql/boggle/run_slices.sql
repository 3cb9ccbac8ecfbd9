-- Ranges of board numbers with about slice_size rows each, which between them hold every board and
-- every row. They come from the rows themselves, since a damaged run's own counts could miss some.
create or replace macro _store.run_slices(slice_size) as table (
    with stored as (
        select
            run_id,
            board_number
        from _store.run_boards
        union all
        select
            run_id,
            board_number
        from _store.run_board_words
    ),

    blocks as (
        select
            run_id,
            board_number >> 8 as block_number,
            count(*) as row_count
        from stored
        group by run_id, block_number
    ),

    placed as (
        select
            run_id,
            block_number,
            sum(row_count) over (partition by run_id order by block_number) - row_count as first_row
        from blocks
    )

    select
        run_id,
        min(block_number) * 256 as first_number,
        max(block_number) * 256 + 255 as last_number
    from placed
    group by run_id, first_row // slice_size
);
