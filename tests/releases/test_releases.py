"""The two promises, checked against what each release really wrote and printed.

Each folder here is one release, and is never regenerated: its warehouse and printed results (from
make_fixture.py), and its copy of tests/contract.txt.
"""

import gzip
import json
import runpy
import shlex
from pathlib import Path

import duckdb
import pytest

from tests.helpers import Cli
from wordwh.kinds import KINDS

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
RELEASES = sorted(folder.name for folder in HERE.glob("[0-9]*"))
# Their digits come from random draws that a better estimator or another NumPy may change.
SAMPLED = ("estimate", "study power", "compare --lists")
# The one corrected line. Its search tried every legal guess, so it is proven.
FOUND, PROVEN = 'mean guesses,2.0,,,"best found', 'mean guesses,2.0,,,"proven best'


@pytest.fixture(params=RELEASES)
def release(request):
    return HERE / request.param


@pytest.fixture
def old(release, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "wordwh.duckdb"
    path.write_bytes(gzip.decompress((release / "wordwh.duckdb.gz").read_bytes()))
    return Cli(path)


def contents(path):
    """The columns, types and rows of each public view, and of the user's own table and view."""
    with duckdb.connect(path, read_only=True) as connection:
        connection.execute("set threads = 1")
        names = connection.sql(
            "select table_name from information_schema.tables where table_schema = 'main'"
        ).fetchall()
        views = {name: connection.sql(f"from {name} order by all") for (name,) in names}
        return {name: (it.columns, it.types, it.fetchall()) for name, it in views.items()}


def test_no_line_of_a_released_contract_is_changed_or_gone(release):
    generated = runpy.run_path(str(ROOT / "docs" / "generate.py"))["generated"]()
    current = generated[ROOT / "tests" / "contract.txt"].splitlines()

    released = (release / "contract.txt").read_text("utf-8").splitlines()

    assert [line for line in released if line not in current] == []


@pytest.mark.slow
def test_every_view_gives_the_same_rows_after_an_upgrade(old):
    before = contents(old.db)
    # Or an unchanged format would skip the upgrade, and the test would compare a file with itself.
    old.ok("sql", "--write", "update _store.installed_sql set sha256 = ''")

    assert "now has format" in old.ok("upgrade").err

    after = contents(old.db)
    assert {name: after[name] for name in before} == before
    empty = {name for name, (_, _, rows) in before.items() if not rows}
    assert empty == {"word_prevalence_v1", "skipped_norms_v1"}
    assert {"my_table", "my_view"} < before.keys()


@pytest.mark.slow
@pytest.mark.parametrize("is_upgraded", [False, True])
def test_released_commands_print_what_they_printed(release, old, is_upgraded):
    if is_upgraded:
        old.ok("upgrade")
    before = old.db.read_bytes()

    for command, then in json.loads((release / "printed.json").read_text("utf-8")).items():
        now = old.ok(*shlex.split(command)).out
        if command.startswith(SAMPLED):
            assert now.splitlines()[0] == then.splitlines()[0]
        elif command.startswith("word "):  # It may know more facts.
            then = then.replace(FOUND, PROVEN)
            assert set(then.splitlines()) <= set(now.splitlines())
        else:
            assert now == then, command
    assert old.db.read_bytes() == before


@pytest.mark.parametrize("release", [HERE / "0011"])
def test_a_query_of_a_later_view_is_told_to_upgrade_and_not_that_it_is_empty(old):
    message = old.error("sql", "from rounds_v1")

    assert "wordwh upgrade" in message
    assert "no rows" not in message


@pytest.mark.slow
def test_a_released_run_is_extended_as_if_it_had_never_stopped(old):
    old.ok("simulate", "--name", "rolled", "--boards", 3000)
    old.ok("simulate", "--list", "short", "--name", "fresh", "--boards", 3000)

    extended, fresh = (
        old.query("select word, hit_count from board_probability_v1 where run_name = $run", run=run)
        for run in ("rolled", "fresh")
    )
    assert sorted(extended) == sorted(fresh)
    old.ok("check")


@pytest.mark.slow
def test_all_that_a_release_stored_can_be_dropped(old):
    old.ok("upgrade")
    while lists := old.query("select list_name from _store.lists order by all"):
        old.ok("drop", "--list", *lists[0], "--cascade")
    for kind in KINDS.values():
        for (name,) in set(old.query(kind.names_query)):
            old.ok("drop", name, "--kind", kind.name)

    tables = old.query("select table_name from duckdb_tables() where schema_name = '_store'")
    filled = {name for (name,) in tables if old.query(f"from _store.{name} limit 1")}
    # A choice of default list is a setting, which has to outlast the list's being replaced.
    kept = {"alembic_version", "installed_sql", "table_owners", "loads", "default_lists"}
    assert filled - kept == {"editions", "edition_points"}
    assert ("tiny",) not in old.query("select edition from editions_v1")


@pytest.mark.slow
def test_an_estimate_stays_until_replace_asks_for_todays(old):
    command = ("estimate", "--list", "short", "--precision", 0.1)
    query = "from planted_probability_v1 order by all"
    stored = old.query(query)

    assert "Nothing changed" in old.ok(*command).err
    assert old.query(query) == stored

    old.ok(*command, "--replace")
    assert "Nothing changed" in old.ok(*command, "--replace").err
    replaced = old.query(query)
    old.ok("drop", "--estimate", "short")
    old.ok(*command)
    assert old.query(query) == replaced
