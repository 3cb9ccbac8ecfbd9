"""What has been proven of the cost of each Wordle opener."""

from alembic import op

revision = "0010"
down_revision = "0009"

TABLES = """
-- No tree from this opener that always wins within six turns costs less than least_cost, which is
-- NULL if there is no such tree. A cost is the sum of each game's length times its answer's weight,
-- in whole units that add up to total_weight. In a list without weights each answer weighs 1.
create table _store.wordle_bounds (
    list_name varchar not null,
    opener varchar not null,
    mode varchar not null,
    least_cost bigint,
    total_weight bigint not null,
    is_exact boolean not null,
    load_number integer not null
);

insert into _store.table_owners values ('wordle_bounds', 'wordle', 'list_name = $name');
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
