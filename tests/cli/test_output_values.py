"""Every value reaches the file as it was, or the command says why it cannot."""

import errno
import json
import zipfile

import duckdb
import pytest

import wordwh


def test_a_long_result_is_whole_whatever_arrow_layout_the_user_sets(cli):
    lines = cli.ok("sql", "set arrow_large_buffer_size = true; from range(400000)").out.splitlines()

    assert lines == ["range", *map(str, range(400_000))]


def test_two_columns_of_one_name_are_both_kept(cli):
    query = "select 1 as a, 2 as a, 3 as a_1"

    cli.ok("sql", query, "-o", "twins.parquet")
    wordwh.open(cli.db).sql(query).save("held.parquet")

    assert cli.ok("sql", query).out == "a,a,a_1\n1,2,3\n"
    assert json.loads(cli.ok("sql", query, "--format", "json").out) == [
        {"a": 1, "a_2": 2, "a_1": 3}
    ]
    assert duckdb.sql("select a, a_2, a_1 from '*.parquet'").fetchall() == [(1, 2, 3)] * 2


def test_every_type_keeps_its_value_in_parquet(cli):
    query = """select * exclude (hugeint, tuple), [interval 1 day] as days,
        map {1: '101'::bit} as bits, 1::variant as variant from test_all_types()"""
    as_text = "select columns(*)::varchar from ({})"

    cli.ok("sql", query, "-o", "streamed.parquet")
    wordwh.open(cli.db).sql(query).save("held.parquet")

    expected = duckdb.sql(as_text.format(query)).fetchall()
    for name in ("streamed", "held"):
        assert duckdb.sql(as_text.format(f"from '{name}.parquet'")).fetchall() == expected


def test_what_a_format_cannot_hold_is_refused(cli):
    longest = f"select {2**127 - 1}::hugeint"

    assert "DECIMAL(38,0)" in cli.error("sql", longest, "-o", "long.parquet")
    with pytest.raises(wordwh.UserError, match="DECIMAL"):
        wordwh.open(cli.db).sql(longest).save("long.parquet")
    assert list(cli.db.parent.iterdir()) == [cli.db]


@pytest.mark.slow
def test_a_sheet_refuses_more_columns_than_it_has(cli):
    query = "select " + ", ".join(f"1 as c{number}" for number in range(16_390))

    assert "at most 16,384 columns" in cli.error("sql", query, "-o", "wide.xlsx")


def test_a_full_disk_under_a_workbook_is_explained(cli, monkeypatch):
    def full(*arguments, **keywords):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(zipfile.ZipFile, "__init__", full)

    assert "The disk is full" in cli.error("sql", "select 1", "-o", "rows.xlsx")


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda wh: wh.status().save("rows.csv", format="nope"), 'no format is named "nope"'),
        (lambda wh: wh.status().save(None), "a path or a binary file"),
        (lambda wh: wordwh.open("~nobodyx/w"), "nobody's home folder"),
        (lambda wh: wh.sql("select $a, $A", a=1, A=2), "one name to SQL"),
        (lambda wh: wh.simulate(name="a\0b"), "NUL"),
        (lambda wh: wh.ingest.dictionary("a\0b"), "NUL"),
    ],
)
def test_a_slip_in_python_is_a_user_error(cli, mistake, cause):
    with pytest.raises(wordwh.UserError, match=cause):
        mistake(wordwh.open(cli.db))
