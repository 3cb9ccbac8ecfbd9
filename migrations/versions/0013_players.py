"""The people whose games and rounds are stored."""

from alembic import op

revision = "0013"
down_revision = "0012"

TABLES = """
-- Each name that a player goes by: their own, and those from before a rename or a merge.
-- name_key is the name as it is compared, whatever its case and spacing.
create table _store.player_names (
    name_key varchar not null,
    name varchar not null,
    player varchar not null
);

insert into _store.table_owners values ('player_names', 'player', 'player = $name');
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
