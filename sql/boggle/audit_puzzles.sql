-- What is wrong with the sets of boards that were made to order.
create or replace view _store.audit_puzzles as

with numbered as (
    select
        set_name,
        count(*) as row_count,
        count(distinct board_number) as number_count,
        count(distinct board) as different_count,
        min(board_number) as first_number,
        max(board_number) as last_number
    from _store.puzzle_boards
    group by set_name
),

answered as (
    select
        set_name,
        answers.board_number,
        count(distinct answers.word) as word_count,
        sum(answers.path_count) as path_count,
        sum(answers.points) as points,
        first(
            answers.word
            order by _store.word_length(rules.spelling, answers.word) desc, answers.word asc
        ) as longest_word
    from puzzle_words_v1 as answers
    inner join _store.puzzle_sets using (set_name)
    inner join _store.spellings as rules using (list_name)
    group by set_name, answers.board_number
)

select
    'set names are unique' as audit,
    json_object('set_name', set_name) as bad_row
from _store.puzzle_sets
group by set_name
having count(*) > 1

union all

select
    'a set has its load' as audit,
    to_json(puzzle_sets) as bad_row
from _store.puzzle_sets as puzzle_sets
anti join _store.loads as loads on puzzle_sets.load_number = loads.load_number

union all

select
    'a set has its different boards, numbered from 1' as audit,
    json_object('set', puzzle_sets, 'boards', numbered) as bad_row
from _store.puzzle_sets as puzzle_sets
full join numbered on puzzle_sets.set_name = numbered.set_name
where
    puzzle_sets.board_count is distinct from numbered.row_count
    or numbered.number_count != numbered.row_count
    or numbered.different_count != numbered.row_count
    or numbered.first_number != 1
    or numbered.last_number != numbered.row_count

union all

select
    'a made board''s totals are those of its answers' as audit,
    json_object('board', boards, 'answers', answered) as bad_row
from _store.puzzle_boards as boards
full join answered
    on boards.set_name = answered.set_name and boards.board_number = answered.board_number
where
    boards.word_count is distinct from coalesce(answered.word_count, 0)
    or boards.path_count != coalesce(answered.path_count, 0)
    or boards.points != coalesce(answered.points, 0)
    or boards.longest_word is distinct from answered.longest_word

union all

select
    'each answer is a word of its set''s list' as audit,
    to_json(answers) as bad_row
from _store.puzzle_words as answers
left join _store.puzzle_sets as puzzle_sets on answers.set_name = puzzle_sets.set_name
anti join _store.list_words as words
    on puzzle_sets.list_name = words.list_name and answers.word_id = words.word_id;
