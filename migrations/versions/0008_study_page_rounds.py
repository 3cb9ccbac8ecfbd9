"""What a player's page records of a round, besides its words."""

from alembic import op

revision = "0008"
down_revision = "0007"

TABLES = """
-- reveal_count is of the lesson before the first round, as the file with this round gave it.
create table _store.study_page_rounds (
    study_name varchar not null,
    board_number integer not null,
    player varchar not null,
    ended_at_utc timestamp,
    reveal_count bigint
);

insert into _store.table_owners values ('study_page_rounds', 'study', 'study_name = $name');
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
