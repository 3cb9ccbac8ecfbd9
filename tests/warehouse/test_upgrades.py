import shutil
import sys

import pytest

from tests.helpers import Cli, older_warehouse
from wordwh.warehouse.migrate import known_revisions, store_tables
from wordwh.warehouse.opening import reading
from wordwh.warehouse.sql_objects import sql_objects


# The first, the released and the latest: an upgrade from the first passes through all the others.
@pytest.mark.slow
@pytest.mark.parametrize("revision", ["0001", "0005", known_revisions()[-1]])
def test_an_upgrade_keeps_the_data_and_the_users_own_tables_and_views(tmp_path, revision):
    cli = Cli(older_warehouse(tmp_path / "old.duckdb", revision))
    before = cli.db.read_bytes()

    assert cli.ok("export", "my_view").out == "word\ntea\n"
    assert "wordwh upgrade" in cli.error("export", "letter_frequency_v1")
    assert "wordwh upgrade" in cli.error("sql", "from letter_frequency_v1")
    assert "passes every audit" in cli.ok("check").err
    assert "wordwh upgrade" in cli.ok("status").err
    assert cli.db.read_bytes() == before

    cli.ok("upgrade")

    assert cli.query("from my_view") == cli.query("from my_table") == [("tea",)]
    assert cli.query("select letter from letter_frequency_v1 order by 1") == [
        ("a",),
        ("e",),
        ("t",),
    ]
    assert "Nothing changed" in cli.ok("upgrade").err
    cli.ok("check")


def test_a_command_that_writes_upgrades_first(tmp_path):
    cli = Cli(older_warehouse(tmp_path / "old.duckdb", known_revisions()[0]))

    cli.ok("simulate", "--boards", 10)

    assert cli.query("select board_count from runs_v1") == [(10,)]


def test_a_dropped_view_comes_back(cli):
    cli.ok("sql", "drop view words_v1", "--write")

    cli.ok("upgrade")

    assert cli.query("from words_v1") == []


def test_a_users_object_is_never_replaced_by_a_new_view_of_its_name(cli):
    mine = "create or replace view boards_v1 as select 1; "
    cli.ok("sql", mine + "delete from _store.installed_sql where name = 'boards_v1'", "--write")

    assert "something of your own" in cli.error("upgrade")
    assert cli.ok("sql", "from boards_v1").out == cli.ok("export", "boards_v1").out == "1\n1\n"


def test_views_from_a_newer_version_can_be_read_but_are_not_reinstalled(cli):
    cli.ok("sql", "insert into _store.installed_sql values ('words_v9', '')", "--write")

    cli.ok("export", "words_v1")
    assert "newer version" in cli.error("upgrade")


@pytest.mark.parametrize(
    "name",
    ["a b?c=1%20'.db", "new ? %s/my.duckdb", "50%.csv", "main.duckdb", "é#"],
)
def test_the_file_works_wherever_it_is_moved(cli, tmp_path, name):
    if "?" in name and sys.platform == "win32":
        pytest.skip("Windows has no such names")
    cli.ok("ingest", "dictionary", "-", stdin=b"tea")
    path = tmp_path / "moved" / name
    path.parent.mkdir(parents=True)
    moved = Cli(shutil.move(cli.db, path))

    moved.ok("simulate", "--boards", 10)

    assert len(moved.ok("export", "opportunity_v1").records) == 1
    assert [it for it in (tmp_path / "moved").rglob("*") if it not in path.parents] == [path]


def test_every_table_declares_its_owner(cli):
    tables = cli.query("select table_name from duckdb_tables() where schema_name = '_store'")

    assert set(cli.query("select table_name from _store.table_owners")) == set(tables)


def test_dropping_goes_by_the_declaration_and_not_by_a_tables_name(cli):
    cli.ok("ingest", "dictionary", "-", "--name", "words", stdin=b"tea")
    cli.ok(
        "sql",
        "--write",
        """create table _store.list_lookalike as select 'words' as list_name;
        create table _store.notes as select unnest(['words', 'other']) as about;
        insert into _store.table_owners values ('notes', 'list', 'about = $name')""",
    )

    cli.ok("drop", "words")

    assert cli.query("from _store.list_lookalike") == [("words",)]
    assert cli.query("from _store.notes") == [("other",)]


def test_the_first_format_is_lent_every_view_and_table(tmp_path, warehouse):
    path = older_warehouse(tmp_path / "old.duckdb", "0001")
    before = path.read_bytes()
    views = [it.name for it in sql_objects() if it.is_public and " view " in it.statement]
    tables = [f"_store.{name}" for name in store_tables(warehouse) if name != "alembic_version"]

    with reading(path) as old:
        letters = old.column("select letter from letter_frequency_v1 order by letter")
        shapes = {name: old.relation(f"from {name}").description for name in views + tables}

    assert letters == ["a", "e", "t"]
    assert shapes == {name: warehouse.relation(f"from {name}").description for name in shapes}
    assert path.read_bytes() == before
