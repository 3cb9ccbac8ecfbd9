"""`export --folder`, read back by the standard's own library."""

import gzip
import json
from datetime import UTC, date, datetime, time
from decimal import Decimal
from pathlib import Path

import duckdb
import frictionless
import pytest

import wordwh
from tests.helpers import Cli, add_list, add_run, add_scores
from wordwh.output.credits import PREVALENCE, WORDFREQ
from wordwh.warehouse.catalog import entries
from wordwh.warehouse.opening import reading, writing

FORMATS = pytest.mark.parametrize("format", ["csv", "parquet"])
EVERY_TYPE = """
    create table mine as
    select '#1' as label, ' a;"b",' || chr(10) || 'ё' as text, -7 as n, 7::hugeint as total,
        0.25::double as share, 1.50 as price, true as yes, date '2024-02-29' as day,
        timestamp '2024-02-29 01:02:03.5' as moment, timestamptz '2024-02-29 01:00+01' as zoned,
        time '01:02:03' as clock, ['it''s', null] as words, {'a': [1]} as nested,
        interval 1 day as span
    union all by name select 'nothing' as label
"""


@pytest.fixture
def cli(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "words", "at tea toea")
        add_scores(warehouse, "words", tea=4.5)
        add_run(warehouse, "four", ["toea tea", "tea", "", "tea"], "words")
        add_run(warehouse, "two", ["zoo", "zoo"])
    return cli


def valid(folder="data"):
    """The package's resources by name, once the validator has found no fault."""
    path = Path(folder, "datapackage.json")
    assert frictionless.validate(path).flatten(["type", "message"]) == []
    return {it["name"]: it for it in json.loads(path.read_bytes())["resources"]}


def read(name):
    package = frictionless.Package("data/datapackage.json")
    return [row.to_dict() for row in package.get_table_resource(name).read_rows()]


def contents():
    return {it.name: it.read_bytes() for it in Path("data").iterdir()}


@FORMATS
def test_a_package_has_the_rows_types_descriptions_keys_and_credits(cli, format):
    views = ("words_v1", "board_words_v1", "WORDS_V1")
    result = cli.ok("export", *views, "--run", "four", "--folder", "data", "--format", format)

    words, boards = valid().values()
    assert {*contents()} == {f"words_v1.{format}", f"board_words_v1.{format}", "datapackage.json"}
    zipfs = {it["word"]: it["zipf"] for it in read("words_v1")}
    assert zipfs == {"at": None, "tea": 4.5, "toea": None}
    assert [it["board_number"] for it in read("board_words_v1")] == [1, 1, 2, 4]
    assert boards["schema"]["primaryKey"] == ["run_name", "board_number", "word"]
    assert boards["wordwh"]["filters"] == {"run_name": "four"}
    field = boards["schema"]["fields"][1]
    assert (field["name"], field["type"], field["sqlType"]) == ("board_number", "integer", "BIGINT")
    assert all(it["description"] for it in [boards, *boards["schema"]["fields"]])
    assert (words["credits"], words["licenses"][0]["name"]) == ([WORDFREQ], "CC-BY-SA-4.0")
    assert "licenses" not in boards
    assert (result.out, WORDFREQ in result.err) == ("", True)


def test_the_validator_sees_a_changed_file(cli):
    cli.ok("export", "words_v1", "--folder", "data")
    with Path("data/words_v1.csv").open("a") as file:
        file.write(Path("data/words_v1.csv").read_text().splitlines()[1] + "\n")

    faults = frictionless.validate("data/datapackage.json").flatten(["type"])
    assert faults == [["primary-key"], ["hash-count"]]


@FORMATS
def test_every_type_and_its_null_come_back(cli, format):
    cli.ok("sql", EVERY_TYPE, "--write")
    cli.ok("export", "mine", "--folder", "data", "--format", format)

    assert "sources" not in valid()["mine"]
    full, empty = sorted(read("mine"), key=lambda row: row.pop("label"))
    assert set(empty.values()) == {None}
    assert list(full.pop("words"))[:1] == ["it's"]
    assert list(full.pop("nested")["a"]) == [1]
    assert full == {
        "text": ' a;"b",\nё',
        "n": -7,
        "total": 7,
        "share": Decimal("0.25"),
        "price": Decimal("1.5"),
        "yes": True,
        "day": date(2024, 2, 29),
        "moment": datetime(2024, 2, 29, 1, 2, 3, 500_000),
        "zoned": datetime(2024, 2, 29, tzinfo=UTC),
        "clock": time(1, 2, 3),
        "span": "1 day",
    }


def test_sources_are_the_loads_behind_each_view_without_their_folders(cli):
    Path("norms.csv").write_text("Word,Pknown,Nobs,Prevalence,FreqZipfUS\nsea,0.9,400,2.1,4\n")
    for name, words in {"pets": "cat\ndog\n", "places": "sea\nbay\n"}.items():
        Path(f"{name}.txt").write_text(words)
        cli.ok("ingest", "dictionary", Path(f"{name}.txt").resolve(), "--name", name)
    cli.ok("ingest", "prevalence", "norms.csv")
    cli.ok("sql", "create view known as select #2 as x from word_prevalence_v1", "--write")

    views = ("letter_frequency_v1", "known", "loads_v1")
    notes = cli.ok("export", *views, "--list", "pets", "--folder", "data").err

    letters, known, loads = valid().values()
    [(digest,)] = cli.query("select sha256 from loads_v1 where target = 'pets'")
    assert [(it["title"], it["sha256"]) for it in letters["sources"]] == [("pets.txt", digest)]
    assert ([it["title"] for it in known["sources"]], known["credits"]) == (
        ["norms.csv"],
        [PREVALENCE],
    )
    assert "sources" not in loads
    assert "loads_v1 is not filtered by --list" in notes
    assert str(Path.cwd()) not in Path("data/datapackage.json").read_text("utf-8")


def test_any_name_gets_a_safe_file_of_its_own(cli):
    names = ["../My Words", "my words", "слова", "nul"]
    cli.ok("sql", ";".join(f'create table "{it}" as select 1 as n' for it in names), "--write")

    cli.ok("export", *names, "--folder", "data")

    assert {it["path"]: it["title"] for it in valid().values()} == {
        "my-words.csv": "../My Words",
        "my-words-2.csv": "my words",
        "table.csv": "слова",
        "nul-2.csv": "nul",
    }


def test_a_later_export_adds_to_the_package_and_loses_no_file(cli):
    cli.ok("export", "words_v1", "runs_v1", "boards_v1", "--folder", "data")
    Path("data/notes.txt").write_text("mine")
    Path("data/boards_v1.csv").write_text("edited")
    descriptor = Path("data/datapackage.json")
    descriptor.write_text(json.dumps(json.loads(descriptor.read_bytes()) | {"title": "Ours"}))

    cli.ok("export", "words_v1", "--list", "two", "--folder", "data")
    cli.ok("export", "runs_v1", "--folder", "data", "--format", "parquet")

    assert list(valid()) == ["words_v1", "runs_v1.csv", "runs_v1"]
    assert [it["word"] for it in read("words_v1")] == ["zoo"]
    assert (contents()["notes.txt"], contents()["boards_v1.csv"]) == (b"mine", b"edited")
    assert json.loads(descriptor.read_bytes())["title"] == "Ours"


@pytest.mark.parametrize("name", ["words_v1.csv", "datapackage.json"])
@pytest.mark.parametrize("is_edit", [False, True])
def test_a_file_of_the_users_is_never_replaced(cli, name, is_edit):
    Path("data").mkdir()
    if is_edit:
        cli.ok("export", "words_v1", "--folder", "data")
    Path("data", name).write_text('{"resources": [{"name": "mine", "path": "mine.csv"}]}')
    before = contents()

    assert name in cli.error("export", "runs_v1", "words_v1", "--folder", "data")
    assert contents() == before


def test_a_view_that_fails_leaves_the_folder_as_it_was(cli):
    cli.ok("export", "words_v1", "--folder", "data")
    cli.ok("sql", "create view bad as select list_name, word::int as n from words_v1", "--write")
    before = contents()

    assert "zoo" in cli.error("export", "words_v1", "bad", "--list", "two", "--folder", "data")
    assert contents() == before


def test_slips_are_named_and_make_no_folder(cli):
    folder = ("--folder", "data")

    assert "Add --folder DIR" in cli("export", "words_v1", "runs_v1").err
    assert "not both" in cli("export", "words_v1", *folder, "--output", "a.csv").err
    assert "csv or parquet" in cli("export", "words_v1", *folder, "--format", "xlsx").err
    assert "Did you mean runs_v1" in cli.error("export", "words_v1", "run_v1", *folder)
    assert "out --list" in cli.error("export", "loads_v1", "editions_v1", "--list", "two", *folder)
    assert "is a file" in cli.error("export", "words_v1", "--folder", cli.db)
    assert not Path("data").exists()


def test_python_takes_views_one_by_one_or_as_a_list_and_the_released_keyword(cli):
    wh = wordwh.open(cli.db)

    rows = wh.export("words_v1", "runs_v1", folder=Path("data"))
    before = contents()
    wh.export(["words_v1", "runs_v1"], folder="data")

    assert rows.fetchall() == [(it, str(Path("data", f"{it}.csv"))) for it in valid()]
    assert (rows.credits, contents()) == ([WORDFREQ], before)
    assert len(wh.export(view="runs_v1")) == 2


@pytest.mark.slow
@FORMATS
def test_every_view_of_a_released_warehouse_is_valid_and_whole(tmp_path, monkeypatch, format):
    monkeypatch.chdir(tmp_path)
    released = max(Path(__file__).parent.parent.glob("releases/*/wordwh.duckdb.gz"))
    (cli := Cli("wordwh.duckdb")).db.write_bytes(gzip.decompress(released.read_bytes()))
    Path("log.csv").write_text("date,guesses,score\n2024-03-13,crane moist,2\n2024-03-14,,X\n")
    Path("night.csv").write_text("board,word\nteas/xxxt/xxxx/xxxx,tea\nteas/xxxt/xxxx/xxxx,xyz\n")
    cli.ok("ingest", "games", "log.csv", "--player", "Player A")
    cli.ok("ingest", "rounds", "night.csv", "--player", "Player A")
    with reading(cli.db) as warehouse:
        views = [it.name for it in entries(warehouse) if not it.is_macro]
        counts = {it: warehouse.value(f"select count(*) from {it}") for it in views}

    cli.ok("export", *views, "--folder", "data", "--format", format)

    resources = valid()
    assert list(resources) == views
    assert "log.csv" in str(resources["wordle_games_v1"]["sources"])
    assert "log.csv" not in str([resources["words_v1"], resources["rounds_v1"]])
    assert {it: len(duckdb.sql(f"from 'data/{it}.{format}'")) for it in views} == counts
    assert sum(map(bool, counts.values())) > 50
