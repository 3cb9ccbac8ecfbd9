"""The games of a simulated everyday player of today's Wordle."""

from alembic import op

revision = "0016"
down_revision = "0015"

TABLES = """
-- How many games with this answer took so many guesses. A loss has 7.
create table _store.par_games (
    word varchar not null,
    guess_count integer not null,
    game_count integer not null,
    load_number integer not null
);

insert into _store.table_owners values ('par_games', 'par', '$name = ''par''');
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
