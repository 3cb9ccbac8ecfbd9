"""What `wordwh build` makes, and the docs that are run against it."""

import json
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

import wordwh
from tests.helpers import Cli
from wordwh.warehouse.catalog import columns_of, entries
from wordwh.warehouse.opening import reading

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent
COOKBOOK = (ROOT / "docs" / "cookbook.md").read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def run_commands(cli, script):
    return [cli.ok(*shlex.split(line)[1:]) for line in script.splitlines()]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    cli = Cli(tmp_path_factory.mktemp("built") / "wordwh.duckdb")
    cli.printed = cli.ok("build").out
    cli.loads = cli.query("from loads_v1")
    cli.ok("build")
    cli.loads_after_repeat = cli.query("from loads_v1")
    run_commands(cli, blocks(COOKBOOK, "sh")[0])
    return cli


def test_build_prints_headlines_and_three_queries_that_work(built):
    queries = re.findall(r'wordwh sql "(.*)"', built.printed)

    assert "soare 5.886 bits" in built.printed
    assert [len(built.ok("sql", query).records) for query in queries] == [10, 5, 5]
    assert built.loads_after_repeat == built.loads


def test_status_covers_every_kind_of_result(built):
    details = {it["kind"]: it["detail"] for it in built.ok("status").records}

    assert list(details) == [
        "list",
        "run",
        "estimate",
        "opener ratings",
        "strategies",
        "opener bounds",
        "forecast",
        "par",
    ]
    assert details["strategies"] == "normal mode: crane, raise, roate, saint, salet, soare"


def test_every_cookbook_query_answers(built):
    queries = blocks(COOKBOOK, "sql") + re.findall(r'\$ duckdb .*? "(.*)"', COOKBOOK)

    # Those on played rounds are run in tests/rounds, which has some.
    queries = [it for it in queries if not re.search("player_progress_v1|from rounds_v1", it)]

    assert len(queries) >= 15
    assert [query for query in queries if not built.ok("sql", query).records] == []


def test_no_documented_query_pools_lists_or_runs(built, tmp_path):
    """More lists and runs may add rows to an answer only if it says whose each row is."""
    pages = "".join(it.read_text("utf-8") for it in (ROOT / "README.md", *ROOT.glob("docs/*.md")))
    queries = {*blocks(pages, "sql"), *re.findall(r'^wordwh sql "(.*?)"', pages, re.MULTILINE)}
    more = wordwh.open(shutil.copy(built.db, tmp_path))
    more.simulate(list_name="scowl", seed=99, boards=2000)
    (tmp_path / "answers.txt").write_text("salet\nmummy\ncrane\nraise\ninter\n")
    more.ingest.wordle(tmp_path / "answers.txt", name="second")
    more.ingest.wordfreq(list_name="second")
    more.wordle.rate(list_name="second")
    more.wordle.strategy("salet", "crane", list_name="second")
    more.estimate(list_name="second")

    pooled = []
    for query in sorted(queries):
        after = more.sql(f"set threads = 1; {query}")
        if not any(column.endswith("_name") for column in after.columns):
            before = wordwh.open(built.db).sql(f"set threads = 1; {query}")
            pooled += [query] * (sorted(map(str, before)) != sorted(map(str, after)))

    assert len(queries) > 50
    assert [query for query in pooled if "loads_v1" not in query] == []


def test_every_view_answers_from_the_attached_warehouse_that_it_is_in(built, empty_db):
    with reading(built.db) as warehouse:
        views = [it.name for it in entries(warehouse) if not it.is_macro]
        macros = {it.name: it.description for it in entries(warehouse) if it.is_macro}

    for current in (":memory:", empty_db):
        with duckdb.connect(current, read_only=current != ":memory:") as connection:
            connection.execute(f"attach '{built.db}' as o (read_only)")
            for view in views:
                plan = connection.execute(f"explain (format json) from o.{view}").fetchall()[0][1]
                assert set(re.findall(r'"Table": "(\w+)\._store', plan)) <= {"o"}, view
            ratings = "select count(*) from o.opener_rating_v1 where list_name = 'wordle'"
            assert connection.execute(ratings).fetchall() == [(4 * 12_972,)]
    assert "`use o`" in macros["wordle_candidates_v1"]
    call = f"attach '{built.db}' as o; from o.wordle_candidates_v1('wordle', [], [])"
    assert "`use o;`" in Cli(empty_db)("sql", call).err
    assert len(Cli(empty_db).ok("sql", call.replace("; from", "; use o; from")).records) == 2315


def test_every_view_and_column_is_described_and_every_example_and_key_holds(built):
    with reading(built.db) as warehouse:
        for entry in entries(warehouse):
            assert entry.description, entry.name
            warehouse.rows(f"select * from ({entry.example}) limit 1")
            for column in columns_of(warehouse, entry):
                assert column.description, (entry.name, column.name)
                assert column.type in {
                    "VARCHAR",
                    "BIGINT",
                    "INTEGER",
                    "DOUBLE",
                    "BOOLEAN",
                    "DATE",
                    "TIMESTAMP",
                }
            if not entry.is_macro:
                key = ", ".join(entry.key)
                repeated = f"select {key} from {entry.name} group by all having count(*) > 1"
                assert warehouse.rows(repeated) == [], entry.name


COUNT_ROWS = """
import duckdb, json, sys
connection = duckdb.connect(sys.argv[1], read_only=True)
connection.execute("set enable_progress_bar = false")
counts = [connection.execute(query).fetchone()[0] for query in json.load(sys.stdin)]
print(json.dumps([duckdb.__version__, counts]))
"""


def test_every_view_and_macro_works_in_a_duckdb_1_4_client(built):
    if not os.environ.get("WORDWH_OLD_DUCKDB"):
        pytest.skip("WORDWH_OLD_DUCKDB does not name a folder that holds duckdb 1.4")
    with reading(built.db) as warehouse:
        sources = [f"({it.example})" if it.is_macro else it.name for it in entries(warehouse)]
        queries = [f"select count(hash(it)) from {source} as it" for source in sources]
        expected = [warehouse.value(query) for query in queries]

    result = subprocess.run(
        [sys.executable, "-c", COUNT_ROWS, built.db],
        input=json.dumps(queries),
        env=os.environ | {"PYTHONPATH": os.environ["WORDWH_OLD_DUCKDB"]},
        capture_output=True,
        text=True,
    )

    assert result.returncode == 0, result.stderr
    version, counts = json.loads(result.stdout)
    assert version.startswith("1.4.")
    assert counts == expected


@pytest.mark.slow
def test_the_editions_page_plays_other_games_and_makes_a_spanish_run(cli, tmp_path):
    page = (ROOT / "docs" / "editions.md").read_text(encoding="utf-8")
    for name, text in zip(("hunt", "squaredle"), blocks(page, "toml"), strict=True):
        (tmp_path / f"{name}.toml").write_text(text, encoding="utf-8")
    (tmp_path / "palabras.txt").write_text("año\nnoche\ncalle\ncamión\nmar\n", encoding="utf-8")
    cli.ok("ingest", "dictionary", "scowl")

    for script in blocks(page, "sh"):
        run_commands(cli, script)

    seen = cli.query("select word from opportunity_v1 where hit_count > 0 and zipf > 3 order by 1")
    assert seen == [("año",), ("calle",), ("camion",), ("mar",), ("noche",)]


def test_the_reference_pages_and_the_contract_are_current():
    generated = runpy.run_path(str(ROOT / "docs" / "generate.py"))["generated"]()

    stale = [path.name for path, text in generated.items() if path.read_text("utf-8") != text]

    assert stale == [], "run `make docs`"


def test_links_between_pages_lead_somewhere():
    for page in (ROOT / "README.md", ROOT / "data" / "README.md", *(ROOT / "docs").glob("*.md")):
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings]
                assert anchor in anchors, (page.name, name, anchor)


def test_the_charts_page_draws_its_pictures(built, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    run_commands(built, blocks((ROOT / "docs" / "charts.md").read_text("utf-8"), "sh")[0])

    assert len(list(tmp_path.iterdir())) == 3
