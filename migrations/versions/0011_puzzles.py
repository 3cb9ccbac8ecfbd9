"""Sets of boards that were made to order, with their answers."""

from alembic import op

revision = "0011"
down_revision = "0010"

TABLES = """
-- Made boards are no random sample, so they are kept apart from runs. method is 'make' or 'best',
-- and conditions is the JSON of the options that chose the boards.
create table _store.puzzle_sets (
    set_name varchar not null,
    list_name varchar not null,
    edition varchar not null,
    method varchar not null,
    conditions varchar not null,
    seed bigint not null,
    board_count bigint not null,
    requested_board_count bigint not null,
    load_number integer not null
);

create table _store.puzzle_boards (
    set_name varchar not null,
    board_number bigint not null,
    board varchar not null,
    vowel_count integer not null,
    word_count integer not null,
    path_count integer not null,
    points bigint not null,
    longest_word varchar
);

create table _store.puzzle_words (
    set_name varchar not null,
    board_number bigint not null,
    word_id integer not null,
    path_count integer not null
);

insert into _store.table_owners
select unnest(['puzzle_sets', 'puzzle_boards', 'puzzle_words']), 'set', 'set_name = $name';
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
