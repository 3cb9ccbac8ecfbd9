"""The weights of a list's words, and the dated answers of a real game."""

from alembic import op

revision = "0007"
down_revision = "0006"

TABLES = """
-- A weighted list has a positive weight for every word. Any other list has no rows.
create table _store.list_weights (
    list_name varchar not null,
    word_id integer not null,
    weight double not null
);

-- A history belongs to the list of the same name, which holds its words.
create table _store.wordle_puzzles (
    history_name varchar not null,
    puzzle_date date not null,
    word varchar not null,
    puzzle_number bigint
);

insert into _store.table_owners values
    ('list_weights', 'list', 'list_name = $name'),
    ('wordle_puzzles', 'list', 'history_name = $name');
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
