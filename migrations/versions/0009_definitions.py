"""The user's own definitions."""

from alembic import op

revision = "0009"
down_revision = "0008"

TABLES = """
-- A glossary is one loaded file. Several may define the same word.
create table _store.definitions (
    glossary_name varchar not null,
    word varchar not null,
    definition varchar not null,
    load_number integer not null
);

insert into _store.table_owners values ('definitions', 'glossary', 'glossary_name = $name');
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
