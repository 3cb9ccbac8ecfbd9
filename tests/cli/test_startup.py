"""Short commands stay short by what they leave unimported. benchmarks/startup.py times them."""

import subprocess
import sys

import pytest
from typer.main import get_command

from tests.helpers import add_list, add_run
from wordwh.cli.app import app
from wordwh.warehouse.opening import writing

HEAVY = {"alembic", "duckdb", "ftfy", "jinja2", "matplotlib", "numba", "numpy", "pandas"}
HEAVY |= {"pyarrow", "requests", "rich", "scipy", "sqlalchemy", "wordfreq"}
HEAVY |= {"flask", "psutil", "waitress"}
LIST_IMPORTS = """
import sys
from wordwh.cli.main import run
assert run(sys.argv[1:]) == 0
print(*sys.modules, file=sys.stderr)
"""


@pytest.mark.parametrize(
    ("command", "allowed"),
    [
        (["--help"], set()),
        (["sql", "from words_v1"], {"duckdb"}),
        (["sql", "from range(100)", "--format", "table"], {"duckdb", "rich"}),
        (["status"], {"duckdb"}),
        (["views"], {"duckdb"}),
        (["export", "board_words_v1", "--output", "rows.csv"], {"duckdb"}),
        (["solve", "te/ao"], {"duckdb"}),
        (["word", "tea", "été"], {"duckdb"}),
    ],
)
def test_a_short_command_imports_only_what_it_needs(cli, command, allowed):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "words", "tea toe")
        add_run(warehouse, "two", ["tea", "toe"], "words")

    done = subprocess.run(
        [sys.executable, "-c", LIST_IMPORTS, *command], capture_output=True, text=True, check=True
    )

    assert set(done.stderr.splitlines()[-1].split()) & HEAVY == allowed


def test_only_the_called_command_is_built():
    def built(*arguments):
        root = get_command(app(arguments))
        return {name: list(getattr(it, "commands", [])) for name, it in root.commands.items()}

    assert built("wordle", "next", "--hard") == {"wordle": ["next"]}
    assert {"solve", "wordle"} < built("slove").keys()


def test_a_cut_table_runs_its_query_once(cli):
    cli.ok("sql", "create sequence calls", "--write")

    shown = cli.ok("sql", "select nextval('calls') from range(100)", "--write", "--format", "table")

    assert "60 more rows" in shown.err
    assert cli.ok("sql", "select nextval('calls') as n", "--write").out == "n\n101\n"


def test_a_table_stops_counting_an_endless_result(cli):
    shown = cli.ok("sql", "from range(1_000_000_000_000_000)", "--format", "table")

    assert "over 1,000,000 more rows" in shown.err


def test_a_run_with_cached_kernels_imports_neither_pandas_nor_scipy(cli):
    cli.ok("ingest", "dictionary", "-", stdin=b"tea\ntoe\n")
    cli.ok("simulate", "--boards", 5)
    command = [sys.executable, "-X", "importtime", "-m", "wordwh", "simulate", "--boards", "9"]

    done = subprocess.run(command, capture_output=True, text=True, check=True)

    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert imported & {"numba", "pandas.core", "scipy.linalg"} == {"numba"}
