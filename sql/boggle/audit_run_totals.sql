-- Where a run's totals disagree with each other or with its rows.
create or replace view _store.audit_run_totals as

with word_sums as (
    select
        totals.run_id,
        count(*) as row_count,
        count(distinct words.word_id) as word_count,
        sum(totals.hit_count) as words,
        sum(totals.hit_count * words.points) as points
    from _store.run_word_totals as totals
    left join _store.run_words as words
        on totals.run_id = words.run_id and totals.word_id = words.word_id
    group by totals.run_id
),

vowel_sums as (
    select
        run_id,
        sum(board_count) filter (where target = 'words') as board_count,
        sum(total) filter (where target = 'words') as words,
        sum(total) filter (where target = 'points') as points
    from _store.run_vowel_totals
    group by run_id
),

hits_in_rows as (
    select
        run_id,
        word_id,
        count(*) as hit_count
    from _store.run_board_words
    group by run_id, word_id
),

board_values as (
    select
        run_id,
        vowel_count,
        unnest(['words', 'paths', 'points']) as target,
        unnest([word_count, path_count, points])::hugeint as amount
    from _store.run_boards
),

bins_in_rows as (
    select
        run_id,
        vowel_count,
        target,
        count(*) as board_count,
        sum(amount) as total,
        sum(amount * amount) as total_of_squares
    from board_values
    where amount is not null
    group by all
),

bins_stored as (
    select totals.*
    from _store.run_vowel_totals as totals
    semi join _store.runs as runs on totals.run_id = runs.run_id and runs.has_rows
),

bins_that_differ as (
    select *
    from (
        select * from bins_stored
        union all
        select * from bins_in_rows
    ) as both_sides
    qualify count(*) over (
        partition by run_id, vowel_count, target, board_count, total, total_of_squares
    ) != 2
)

select
    'totals by word and by vowel count agree' as audit,
    json_object('run_name', runs.run_name, 'by_word', word_sums, 'by_vowels', vowel_sums) as bad_row
from _store.runs as runs
inner join _store.lists as lists on runs.list_name = lists.list_name
left join word_sums on runs.run_id = word_sums.run_id
left join vowel_sums on runs.run_id = vowel_sums.run_id
where
    word_sums.row_count is distinct from lists.word_count
    or word_sums.word_count != lists.word_count
    or word_sums.words is distinct from vowel_sums.words
    or word_sums.points is distinct from vowel_sums.points
    or runs.board_count != vowel_sums.board_count

union all

select
    'totals by word match the rows' as audit,
    json_object(
        'run_name', words.run_name, 'word', words.word,
        'total', totals.hit_count, 'rows', coalesce(hits_in_rows.hit_count, 0)
    ) as bad_row
from _store.run_word_totals as totals
semi join _store.runs as runs on totals.run_id = runs.run_id and runs.has_rows
inner join _store.run_words as words
    on totals.run_id = words.run_id and totals.word_id = words.word_id
left join hits_in_rows
    on totals.run_id = hits_in_rows.run_id and totals.word_id = hits_in_rows.word_id
where totals.hit_count != coalesce(hits_in_rows.hit_count, 0)

union all

select
    'totals by vowel count match the boards' as audit,
    to_json(bins_that_differ) as bad_row
from bins_that_differ;
