"""What --output writes, and what it must leave alone."""

import csv

import openpyxl
import pytest

AWKWARD = """select '=1+1' as formula, '007' as code, 'a' || chr(9) || '"é"' as "=tab",
    'http://localhost/' as link, null as missing, -1.5 as number, true as yes,
    9223372036854775807 as seed, 'nan'::double as odd, [1, 2] as list"""


def test_a_workbook_keeps_text_text_and_numbers_numbers(cli, tmp_path):
    cli.ok("sql", AWKWARD, "-o", "rows.xlsx")

    header, row = openpyxl.load_workbook(tmp_path / "rows.xlsx").active.iter_rows()
    assert (header[2].value, header[2].data_type) == ("=tab", "s")
    assert [(cell.value, cell.data_type) for cell in row] == [
        *((text, "s") for text in ("=1+1", "007", 'a\t"é"', "http://localhost/")),
        *[(None, "n"), (-1.5, "n"), (True, "b")],
        *((text, "s") for text in ("9223372036854775807", "nan", "[1, 2]")),
    ]
    assert row[3].hyperlink is None


@pytest.mark.parametrize(
    ("query", "limit"),
    [("from range(2e9::int)", "1,048,575"), ("select repeat('a', 40000)", "32,767")],
)
def test_a_workbook_is_never_cut_short(cli, tmp_path, query, limit):
    assert limit in cli.error("sql", query, "-o", "rows.xlsx")
    assert list(tmp_path.iterdir()) == [cli.db]


def test_tsv_is_csv_with_tabs(cli, tmp_path):
    cli.ok("sql", AWKWARD, "-o", "rows.tsv")

    with (tmp_path / "rows.tsv").open(encoding="utf-8") as file:
        records = list(csv.DictReader(file, delimiter="\t"))
    assert records == cli.ok("sql", AWKWARD).records
    assert records[0]["formula"] == "'=1+1"


def test_rows_are_never_saved_under_a_warehouses_name(cli, tmp_path):
    for options in ([], ["--format", "csv"]):
        assert "as .duckdb files" in cli.error("status", "--output", "new.duckdb", *options)
    assert list(tmp_path.iterdir()) == [cli.db]


def test_a_read_only_file_is_kept(cli, tmp_path):
    (kept := tmp_path / "kept.csv").write_text("mine")
    kept.chmod(0o444)

    assert "is read-only" in cli.error("export", "runs_v1", "-o", kept)
    assert kept.read_text() == "mine"


def test_the_users_own_credits_file_is_neither_replaced_nor_removed(cli, tmp_path):
    (mine := tmp_path / "u.csv.credits.txt").write_text("Thanks to the club.")

    cli.ok("export", "runs_v1", "-o", "u.csv")
    scored = cli.ok("export", "words_v1", "-o", "u.csv")

    assert mine.read_text() == "Thanks to the club."
    assert "Robyn Speer" in scored.err
    assert "is not saved there" in scored.err


def test_a_view_in_the_users_own_schema_can_be_listed_and_exported(cli):
    script = """create schema mart; create view mart.top as select 1 as a;
        create view top as select 2 as b; create table mart."x.y" as select 3 as c"""
    cli.ok("sql", script, "--write")

    exported = [cli.ok("export", name).out for name in ("mart.top", "main.top", "top", "mart.x.y")]

    assert exported == ["a\n1\n", "b\n2\n", "b\n2\n", "c\n3\n"]
    assert "mart.top" in [it["name"] for it in cli.ok("views").records]
    assert "select * from mart.top" in cli.ok("views", "mart.top").out


def test_a_query_on_scores_that_are_not_loaded_says_how_to_load_them(cli):
    for name in ("scored", "bare"):
        cli.ok("ingest", "dictionary", "-", "--name", name, stdin=b"tea")
    cli.ok("ingest", "wordfreq", "--list", "scored")
    query = "select word from words_v1 where zipf > 3"

    hint = 'not loaded for "bare", so there they are NULL. `wordwh ingest wordfreq`'
    assert hint in cli.ok("sql", query).err
    assert hint in cli.ok("export", "words_v1", "--list", "bare").err
    assert "not loaded" not in cli.ok("sql", f"{query} and list_name = 'scored'").err
    assert "not loaded" not in cli.ok("sql", "select word from words_v1").err
