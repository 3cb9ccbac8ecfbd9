create or replace view puzzle_sets_v1 as

select
    set_name,
    list_name,
    edition,
    method,
    conditions,
    seed,
    board_count,
    requested_board_count,
    load_number
from _store.puzzle_sets;

comment on view puzzle_sets_v1 is
'Which sets of boards were made to order, and how? One row per set. Key: set_name. Example: select
set_name, board_count, conditions from puzzle_sets_v1';
comment on column puzzle_sets_v1.set_name is 'The set.';
comment on column puzzle_sets_v1.list_name is 'The list that its answers are from.';
comment on column puzzle_sets_v1.edition is
'The edition that gave the scores and the minimum length, and the dice unless any_letters was set.';
comment on column puzzle_sets_v1.method is 'The command that made it: make or best.';
comment on column puzzle_sets_v1.conditions is
'The options that chose its boards, as JSON. Each avoided list has the SHA-256 of its words.';
comment on column puzzle_sets_v1.seed is 'The seed of the search.';
comment on column puzzle_sets_v1.board_count is 'Boards in the set.';
comment on column puzzle_sets_v1.requested_board_count is
'Boards asked for. It exceeds board_count if the search ended first.';
comment on column puzzle_sets_v1.load_number is 'Its row in loads_v1.';
