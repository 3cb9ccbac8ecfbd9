"""`sql` runs all that it is given, and without --write it changes nothing on disk."""

import shutil

import pytest

import wordwh


@pytest.fixture
def cli(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    cli.ok("sql", "create table t as select 1 as x; copy t to 'mine.parquet'", "--write")
    shutil.copy(cli.db, tmp_path / "other.duckdb")
    (tmp_path / "mine.csv").write_text("x\n5\n")
    (tmp_path / "dump").mkdir()
    (tmp_path / "dump" / "schema.sql").write_text("copy (select 1) to 'mine.csv';")
    (tmp_path / "dump" / "load.sql").touch()
    return cli


def on_disk(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_an_earlier_query_runs_and_its_error_undoes_the_writes(cli):
    late = "select case when range = 500_000 then error('late') end from range(500_001)"
    for failing in ("select error('late')", late):
        assert "late" in cli.error("sql", f"delete from t; {failing}; select 1", "--write")
        assert "late" in cli.error("sql", f"{failing}; select 1")

    assert cli.query("from t") == [(1,)]


def test_statements_run_in_order(cli):
    script = "create sequence s; select nextval('s') from range(3); select nextval('s') as n; -- ok"

    assert cli.ok("sql", script, "--write").out == "n\n4\n"


@pytest.mark.parametrize(
    "script",
    [
        "prepare p as copy (select 1) to 'new.csv'; execute p",
        "explain analyze copy (select 1) to 'mine.csv'",
        "explain (analyze, format json) /* é */ COPY (select 1) TO 'mine.csv' (use_tmp_file false)",
        "explain analyze copy (pivot t on x) to 'mine.csv'",
        "export database 'new'",
        "import database 'dump'",
        "pragma import_database('dump')",
        "attach 'other.duckdb' as o (read_write); delete from o.t",
        "attach 'new.duckdb' (read_only false)",
        "attach 'new.duckdb' (type duckdb, \"read_write\")",
        "attach 'other.duckdb' as o; delete from o.t",
        "attach 'other.duckdb' as o; copy from database wordwh to o",
        "set log_query_path = 'mine.csv'; select 1",
        "pragma profiling_output = 'mine.csv'; pragma enable_profiling; select 1",
        "from enable_profiling(format = 'csv', save_location = 'mine.csv'); select 1",
        "from query('from enable' || '_logging(storage_path = ''new.csv'')')",
        "set lock_configuration = false; set temp_directory = 'new'",
        "create persistent secret s (type http)",
        "force install 'mine.csv'",
    ],
)
def test_no_route_writes_a_file(cli, tmp_path, script):
    before = on_disk(tmp_path)

    assert "--write" in cli.error("sql", script)
    cli.error("ingest", "query", "new", f"{script}; select 'tea'")
    with pytest.raises(wordwh.UserError, match="write=True"):
        wordwh.open(cli.db).sql(script)
    assert on_disk(tmp_path) == before


@pytest.mark.parametrize(
    "script",
    [
        "select sum(x) as x from (from 'mine.csv' union all from 'mine.parquet')",
        "select x + 1 as x from read_csv('mi' || '*.csv')",
        "attach 'other.duckdb' as o; select x + 5 as x from o.t",
        "attach 'other.duckdb' as o (read_only, type duckdb); use o; select x + 5 as x from t",
        "create temp table c as select x as copy from 'mine.csv'; update c set copy = 6; "
        "select copy as x from c",
        "set threads = 1; set variable v = 6; prepare p as select getvariable('v') as x; execute p",
        "explain analyze from 'mine.csv'; select 6 as x",
    ],
)
def test_reading_and_temporary_work_need_no_flag(cli, tmp_path, script):
    before = on_disk(tmp_path)

    assert cli.ok("sql", script).out == "x\n6\n"
    assert on_disk(tmp_path) == before


def test_even_with_the_flag_no_copy_overwrites_a_warehouse(cli):
    script = "prepare p as copy (select 1) to 'other.duckdb'; execute p"

    assert "overwrite a warehouse" in cli.error("sql", script, "--write")


def test_a_list_is_a_list_and_text_after_in_gets_a_note(cli):
    query = "select w from unnest(['tea', 'toe', 'oe']) as t(w) where w in $ws"

    assert cli.ok("sql", query, "--param", "ws=tea,toe").out == "w\ntea\ntoe\n"
    assert cli.ok("sql", query, "--param", "ws[]=toe").out == "w\ntoe\n"
    assert "--param ws[]=A,B" in cli.ok("sql", query, "--param", "ws=toe").err
    assert cli.ok("sql", "select list_sum($n) as n", "--param", "n[]=1, 2").out == "n\n3\n"
    assert cli.ok("sql", "select $t as t", "--param", "t=a,b").out == 't\n"a,b"\n'
