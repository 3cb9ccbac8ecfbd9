"""The lists that commands use unless one is named, and an owner for the prevalence norms."""

from alembic import op

revision = "0012"
down_revision = "0011"

TABLES = """
-- A choice outlives its list, so that replacing the list keeps it.
create table _store.default_lists (
    role varchar not null,
    list_name varchar not null
);

insert into _store.table_owners values ('default_lists', null, null);

update _store.table_owners
set kind = 'norms', owned_rows = '$name = ''prevalence'''
where table_name in ('prevalence_words', 'prevalence_skipped_entries');
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
