-- Adds the staged sums, which arrive as text, to a run's totals by number of vowels.
merge into _store.run_vowel_totals as totals
using (
    select
        $run_id as run_id,
        vowel_count,
        target,
        board_count::bigint as board_count,
        total::hugeint as total,
        total_of_squares::hugeint as total_of_squares
    from _moments
) as added
    on
        totals.run_id = added.run_id
        and totals.vowel_count = added.vowel_count
        and totals.target = added.target
when matched then
    update set
        board_count = totals.board_count + added.board_count,
        total = totals.total + added.total,
        total_of_squares = totals.total_of_squares + added.total_of_squares
when not matched then
    insert values (
        added.run_id,
        added.vowel_count,
        added.target,
        added.board_count,
        added.total,
        added.total_of_squares
    );
