"""When a player's page had last shown them their words, for each round that it recorded."""

from alembic import op

revision = "0014"
down_revision = "0013"

TABLES = """
create table _store.study_lessons (
    study_name varchar not null,
    board_number integer not null,
    player varchar not null,
    taught_at_utc timestamp not null
);

insert into _store.table_owners values ('study_lessons', 'study', 'study_name = $name');
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
