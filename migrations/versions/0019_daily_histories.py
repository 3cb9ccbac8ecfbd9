"""Which histories are of the daily game, so that played games can take their answers."""

from alembic import op

revision = "0019"
down_revision = "0018"

TABLES = """
create table _store.daily_histories (
    history_name varchar not null
);

insert into _store.table_owners values ('daily_histories', 'list', 'history_name = $name');
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
