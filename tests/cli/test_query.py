import json
import re

import pandas
import pyarrow.parquet
import pytest

import wordwh
from tests.helpers import Terminal, add_list, add_run, add_scores
from wordwh.errors import UserError
from wordwh.output import formats
from wordwh.querying import export as exports
from wordwh.warehouse.opening import writing

HOSTILE = "=a'\"; drop table x; <b>[red]\x1b[31m|"


@pytest.fixture
def cli(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "words", "at tea toea eaten")
        add_scores(warehouse, "words", tea=4.5, at=6.7)
        add_run(warehouse, "four", ["toea tea eaten", "tea", "", "tea"], "words")
        add_run(warehouse, "two", ["zoo", "zoo"])
    return cli


def test_csv_keeps_numbers_numbers_text_text_and_null_empty(cli):
    query = """select -1 as "=n", -0.5 as f, '-1' as t, '=1+1' as formula, ' @x' as spaced,
        null as missing, '' as empty, 'a,"b"' || chr(10) as quoted, true as yes, [1, 2] as list"""

    assert cli.ok("sql", query).out == (
        "'=n,f,t,formula,spaced,missing,empty,quoted,yes,list\n"
        '-1,-0.5,\'-1,\'=1+1,\' @x,,"","a,""b""\n",true,"[1, 2]"\n'
    )


def test_a_lone_null_is_still_a_row(cli):
    assert cli.ok("sql", "select null::int as x").records == [{"x": ""}]


def test_json_markdown_and_parquet(cli, tmp_path):
    query = "select * from (values ('a|<é>', 1.5::double), (null, 'nan')) as t(text, number)"

    assert json.loads(cli.ok("sql", query, "--format", "json").out) == [
        {"text": "a|<é>", "number": 1.5},
        {"text": None, "number": None},
    ]
    assert json.loads(cli.ok("sql", f"{query} where false", "--format", "JSON").out) == []
    assert cli.ok("sql", f"{query} limit 1", "--format", "markdown").out == (
        "| text | number |\n| --- | ---: |\n| a\\|\\<é\\> | 1.5 |\n"
    )
    cli.ok("sql", f"{query} limit 1", "--output", "rows.parquet")
    assert pyarrow.parquet.read_table(tmp_path / "rows.parquet").to_pylist() == [
        {"text": "a|<é>", "number": 1.5}
    ]
    assert "does not write rows as .ods" in cli.error("sql", query, "--output", "rows.ods")


@pytest.mark.parametrize("arrow_rows", [0, 10**9])
def test_long_output_is_whole_and_in_order(cli, monkeypatch, arrow_rows):
    monkeypatch.setattr(formats, "ARROW_ROWS", arrow_rows)
    query = "select range as n from range(120_001) order by n desc"

    assert cli.ok("sql", query).out.split() == ["n", *map(str, range(120_000, -1, -1))]
    assert len(json.loads(cli.ok("sql", query, "--format", "json").out)) == 120_001


def test_a_table_shows_the_first_rows_and_counts_the_rest(cli):
    result = cli.ok("sql", "select range as n, null as x from range(1000)", "--format", "table")

    assert result.out.splitlines()[-1].split() == ["39", "NULL"]
    assert "960 more rows" in result.err


def test_a_table_too_wide_for_the_terminal_goes_on_below(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    monkeypatch.setenv("TERM", "xterm")
    query = "select 'tea' as a_long_heading, 1234567890123 as another_long_one"

    wordwh.open(cli.db).sql(query, output=(terminal := Terminal()))

    lines = re.sub(r"\x1b\[\d+m", "", terminal.getvalue().decode()).splitlines()
    assert [line.split() for line in lines if line.startswith("1")] == [
        ["1", "tea"],
        ["1", "1234567890123"],
    ]
    assert max(map(len, lines)) <= 30


def test_a_words_facts_fit_a_terminal(cli):
    lines = cli.ok("word", "toea", terminal=True).out.splitlines()

    assert lines[2] == "toea, run four"
    assert lines[3].split()[:5] == ["probability", "0.25", "(0.0456", "to", "0.699)"]
    assert max(map(len, lines)) <= 80


def test_parameters_are_bound_not_pasted(cli):
    query = "select $text as text, $n + 1 as n, $code as code, ':name' as colon"

    result = cli.ok(
        "sql",
        query,
        *("--param", f"text={HOSTILE}", "--param", "n=2", "--param", "code=007"),
        *("--format", "json"),
    )

    assert json.loads(result.out) == [{"text": HOSTILE, "n": 3, "code": "007", "colon": ":name"}]
    assert "--param w=VALUE" in cli.error("sql", "select $w")
    assert "would do nothing" in cli.error("sql", "select 1", "--param", "w=1")


def test_a_query_can_come_from_a_file_or_stdin(cli, tmp_path):
    (tmp_path / "q.sql").write_text("-- mine\r\nselect 1;\r\nselect 'é' as x;", encoding="utf-16")

    assert cli.ok("sql", "--file", "q.sql").out == "x\né\n"
    assert cli.ok("sql", "-", stdin=b"\xef\xbb\xbfselect 2 as x").out == "x\n2\n"
    assert "empty" in cli.error("sql", "-- nothing")
    assert cli("sql").code == 2


@pytest.mark.parametrize(
    "statement",
    [
        "delete from _store.lists",
        "with x as (select 1) delete from _store.lists",
        "select 1; drop view words_v1",
        "copy (select 1) to 'wordwh.duckdb'",
    ],
)
def test_sql_is_read_only_unless_told(cli, statement):
    before = cli.db.read_bytes()

    assert "--write" in cli.error("sql", statement)
    assert cli.db.read_bytes() == before


def test_a_write_is_all_or_nothing(cli):
    cli.error("sql", "create table mine as select 1 as x; select nonsense", "--write")
    cli.error("sql", "create table mine as select 1 as x; select error('late')", "--write")
    assert "mine" in cli.error("export", "mine")

    cli.ok("sql", "create table mine as select 1 as x; insert into mine values (2)", "--write")
    assert cli.ok("export", "mine").out == "x\n1\n2\n"


def test_export_filters_and_sorts_by_the_key(cli, monkeypatch):
    monkeypatch.setattr(exports, "PART_ROWS", 5)

    def exported(*options):
        records = cli.ok("export", "board_words_v1", *options).records
        return [f"{it['run_name']} {it['board_number']} {it['word']}" for it in records]

    four = ["four 1 eaten", "four 1 tea", "four 1 toea", "four 2 tea", "four 4 tea"]
    assert exported() == [*four, "two 1 zoo", "two 2 zoo"]
    assert exported("--run", "four") == exported("--list", "words") == four
    assert "leave out --list" in cli.error("export", "editions_v1", "--list", "words")


def test_mistyped_names_get_near_matches(cli):
    assert "Did you mean letter_frequency_v1" in cli.error("export", "letter_frequency")
    assert "Did you mean words?" in cli.error("export", "words_v1", "--list", "wrods")
    assert "Did you mean four?" in cli.error("word", "tea", "--run", "for")
    assert "words_v1" in cli.error("sql", "from word_v1")
    assert "is a macro" in cli.error("export", "holdout_v1")


def test_scores_travel_with_their_credit(cli, tmp_path):
    assert "CC BY-SA" in cli.ok("export", "words_v1").err
    assert "CC BY-SA" in cli.ok("sql", "select zipf as z from words_v1").err
    assert cli.ok("export", "boards_v1").err == ""

    cli.ok("export", "words_v1", "--output", "words.csv")
    assert "Robyn Speer" in (tmp_path / "words.csv.credits.txt").read_text()


def test_a_hostile_name_stays_text_in_the_terminal_and_in_csv(cli):
    cli.ok("ingest", "dictionary", "-", "--name", HOSTILE, stdin=b"tea")

    table = cli.ok("status", "--format", "table").out
    assert HOSTILE.replace("\x1b", "\\x1b") in table
    assert "\x1b" not in cli.error("export", "words_v1", "--list", HOSTILE + "x")
    assert cli.ok("export", "words_v1", "--list", HOSTILE).records[0]["list_name"] == f"'{HOSTILE}"


def test_views_lists_and_describes(cli):
    assert "opportunity_v1" in [it["name"] for it in cli.ok("views").records]
    described = cli.ok("views", "words_v1").out
    assert "NULL, never 0" in described
    assert 'Example: wordwh sql "select list_name, word' in described
    assert "holdout_v1(chosen_on, checked_on, min_length, top)" in cli.ok("views", "holdout_v1").out


def test_status_lists_what_is_stored(cli):
    assert [(it["kind"], it["name"], it["count"]) for it in cli.ok("status").records] == [
        ("list", "two", "1"),
        ("list", "words", "4"),
        ("run", "four", "4"),
        ("run", "two", "2"),
    ]


def test_word_tells_what_is_known_and_what_is_not(cli):
    result = cli.ok("word", "TOEA", "at", "zebra")

    facts = {it["fact"]: it for it in result.records if it["word"] == "toea"}
    assert (facts["zipf"]["value"], facts["zipf"]["note"]) == (
        "",
        "in the list; unlisted by wordfreq",
    )
    assert facts["probability"]["value"] == "0.25"
    assert facts["probability"]["note"].startswith("on 1 of 4 boards")
    assert "at is below the 3-letter minimum" in result.err
    assert "zebra is not in any list" in result.err


def test_connect_is_a_read_only_engine_that_frees_the_file(cli, tmp_path):
    engine = wordwh.connect(cli.db)

    frame = pandas.read_sql(
        "select word, zipf from words_v1 where word like 't%' order by 1", engine
    )

    assert frame.word.tolist() == ["tea", "toea"]
    assert frame.zipf.isna().tolist() == [False, True]
    with engine.connect() as connection, pytest.raises(Exception, match="read-only"):
        connection.exec_driver_sql("create table mine (x int)")
    cli.ok("sql", "create table mine (x int)", "--write")
    with pytest.raises(UserError, match="no warehouse"):
        wordwh.connect(tmp_path / "absent.duckdb")


def test_a_saved_table_is_never_cut_short(cli, tmp_path):
    cli.ok("sql", "from range(100)", "--format", "table", "--output", "table.txt")

    assert "--format csv" in cli.error(
        "sql", "from range(10001)", "--format=table", "-o", "table.txt"
    )
    assert (tmp_path / "table.txt").read_text("utf-8").split()[-1] == "99"
    assert cli.ok("sql", "select 1 as x", "--output", "-").out == "x\n1\n"


def test_a_replaced_file_keeps_its_mode_and_loses_a_credit_that_no_longer_applies(cli, tmp_path):
    cli.ok("word", "tea", "--output", "out.csv")
    assert (tmp_path / "out.csv.credits.txt").exists()
    (tmp_path / "out.csv").chmod(0o600)
    mode = (tmp_path / "out.csv").stat().st_mode

    result = cli.ok("export", "planted_probability_v1", "--output", "out.csv")

    assert "`wordwh estimate` makes them" in result.err
    assert (tmp_path / "out.csv").stat().st_mode == mode
    assert not (tmp_path / "out.csv.credits.txt").exists()


def test_a_typed_accent_finds_the_word_in_a_folded_list(cli):
    cli.ok("ingest", "dictionary", "-", "--name", "fr", "--fold-accents", stdin="été".encode())

    assert {it["word"] for it in cli.ok("word", "ÉTÉ").records} == {"ete"}
    [estimate] = cli.ok("estimate", "été", "--list", "fr", "--edition", "french").records
    assert (estimate["word"], estimate["is_possible"]) == ("ete", "true")
