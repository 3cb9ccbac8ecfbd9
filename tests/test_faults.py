"""Faults, each on a real process."""

import ctypes
import os
import shutil
import signal
import subprocess
import sys
import time

import duckdb
import pytest

from tests.helpers import Cli, older_warehouse

pytestmark = pytest.mark.slow

resource = pytest.importorskip("resource", reason="these faults are made with POSIX calls")

# Runs a command, and signals itself just after the given occurrence of a statement.
SIGNALLING = """
import os, sys, time
from wordwh.cli.main import main
from wordwh.boggle import simulation
from wordwh.warehouse.connection import Warehouse

number, text, countdown = int(sys.argv.pop(1)), sys.argv.pop(1), int(sys.argv.pop(1))
simulation.COMMIT_SECONDS = 0
rows = Warehouse.rows

def rows_then_signal(self, sql, /, **parameters):
    global countdown
    result = rows(self, sql, **parameters)
    countdown -= text in sql
    if countdown == 0:
        os.kill(os.getpid(), number)
        time.sleep(60)
    return result

Warehouse.rows = rows_then_signal
main()
"""
EXIT_CODES = {signal.SIGKILL: -signal.SIGKILL, signal.SIGINT: 130, signal.SIGTERM: 143}
FEW_WORDS = b"tea\neat\nteen\nstone\n"


def stop_at(cli, number, text, occurrence, *arguments):
    command = [sys.executable, "-c", SIGNALLING, int(number), text, occurrence, *arguments]
    result = subprocess.run(
        [*map(str, command), "--db", cli.db], capture_output=True, encoding="utf-8", timeout=200
    )
    assert result.returncode == EXIT_CODES[number], result.stderr
    assert "Traceback" not in result.stderr


def one_message(result):
    assert result.code == 1, result
    assert "Traceback" not in result.err
    [message] = [line for line in result.err.splitlines() if line.startswith("Error: ")]
    return message


def fingerprint(cli):
    views = ("boards_v1", "board_words_v1", "board_probability_v1", "vowel_outcomes_v1")
    return [cli.query(f"select count(*), bit_xor(hash(it)) from {view} as it") for view in views]


@pytest.mark.parametrize("number", EXIT_CODES)
def test_a_stopped_ingest_leaves_no_part_of_itself(cli, number):
    cli.ok("ingest", "dictionary", "-", "--name", "words", stdin=FEW_WORDS)

    arguments = ("ingest", "dictionary", "scowl", "--name", "words", "--replace")
    stop_at(cli, number, "insert into _store.list_words", 1, *arguments)

    assert cli.query("select count(*) from words_v1") == [(4,)]
    assert cli.query("select count(*) from loads_v1") == [(1,)]
    cli.ok("check")


def test_a_kill_while_the_file_is_made_leaves_no_warehouse(tmp_path):
    cli = Cli(tmp_path / "new.duckdb")

    stop_at(cli, signal.SIGKILL, "create or replace", 5, "ingest", "wordle")

    assert not cli.db.exists()
    cli.ok("ingest", "wordle")
    assert list(tmp_path.iterdir()) == [cli.db]


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_upgrade_leaves_the_old_file_whole(tmp_path, number):
    cli = Cli(older_warehouse(tmp_path / "old.duckdb", "0001"))

    stop_at(cli, number, "create or replace", 30, "upgrade")

    assert cli.query("from _store.alembic_version") == [("0001",)]
    assert cli.query("from my_view") == [("tea",)]
    cli.ok("upgrade")
    cli.ok("check")


def test_a_run_stopped_again_and_again_equals_an_unbroken_one(cli, tmp_path):
    cli.ok("ingest", "dictionary", "-", stdin=FEW_WORDS)
    unbroken = Cli(shutil.copy(cli.db, tmp_path / "unbroken.duckdb"))
    arguments = ("simulate", "--boards", 110_000)
    unbroken.ok(*arguments)

    for number, text, occurrence, boards_kept in (
        (signal.SIGKILL, "insert into _store.run_word_totals", 1, []),
        (signal.SIGKILL, "insert into _store.run_board_words", 2, [(25_000,)]),
        (signal.SIGINT, "update _store.run_word_totals", 2, [(50_000,)]),
        (signal.SIGKILL, "board_count + $added", 2, [(75_000,)]),
    ):
        stop_at(cli, number, text, occurrence, *arguments)
        assert cli.query("select board_count from runs_v1") == boards_kept
        cli.ok("check")
    assert "interrupted on the way to 110,000" in cli.ok("status").out
    cli.ok("simulate")

    assert fingerprint(cli) == fingerprint(unbroken)


def test_batches_last_in_a_folder_with_a_question_mark(cli, tmp_path):
    cli.ok("ingest", "dictionary", "-", stdin=FEW_WORDS)
    (tmp_path / "why?").mkdir()
    moved = Cli(shutil.copy(cli.db, tmp_path / "why?"))

    stop_at(moved, signal.SIGKILL, "board_count + $added", 3, "simulate", "--boards", 100_000)

    assert moved.query("select board_count from runs_v1") == [(50_000,)]
    moved.ok("check")


def test_a_kill_at_an_arbitrary_moment_leaves_whole_batches(cli):
    cli.ok("ingest", "wordle")
    with cli.start("simulate", "--list", "wordle_guesses", "--boards", 10**9) as process:
        while not cli.ok("export", "runs_v1").records and process.poll() is None:
            time.sleep(0.2)
        # Then some way into later batches, once their rows are reaching the file.
        size = cli.db.stat().st_size
        while cli.db.stat().st_size < size + 4e6 and process.poll() is None:
            time.sleep(0.01)
        process.kill()

    assert process.returncode == -signal.SIGKILL
    [(board_count,)] = cli.query("select board_count from runs_v1")
    assert board_count in range(25_000, 10**9, 25_000)
    assert cli.query("select count(*) from boards_v1") == [(board_count,)]
    cli.ok("check")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_an_endless_query_and_keeps_the_old_output(cli, tmp_path, number):
    (tmp_path / "out.csv").write_text("good")
    query = "select sum(hash(range)) from range(1_000_000_000_000_000)"
    with cli.start("sql", query, "--output", "out.csv") as process:
        while not list(tmp_path.glob("*.draft")) and process.poll() is None:
            time.sleep(0.01)
        time.sleep(0.3)
        process.send_signal(number)
        try:
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()

    assert (process.returncode, errors.split()[0]) == (128 + number, "Interrupted.")
    assert "Traceback" not in errors
    assert (tmp_path / "out.csv").read_text() == "good"
    assert not list(tmp_path.glob("*.draft"))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_temporary_files_go_at_once_or_with_the_next_run(cli, tmp_path, monkeypatch, number):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    cli.ok("ingest", "dictionary", "-", stdin=FEW_WORDS)
    (tmp_path / "rows.csv").write_text("board_number,word\n1,tea\n")
    arguments = ("ingest", "occurrences", "rows.csv", "--boards", 2)

    stop_at(cli, number, "insert into _store.run_board_words", 1, *arguments)
    assert bool(list(temporary.iterdir())) == (number == signal.SIGKILL)

    assert cli.process(*arguments).code == 0
    assert list(temporary.iterdir()) == []


def test_output_to_a_descriptor_is_appended_as_the_shell_asked(cli, tmp_path):
    (log := tmp_path / "log.csv").write_text("earlier\n")

    for path in ("/dev/stdout", "/dev/fd/1"):
        with log.open("a") as file:
            assert cli.process("sql", "select 1 as zipf", "-o", path, stdout=file).code == 0

    assert log.read_text() == "earlier\nzipf\n1\nzipf\n1\n"
    assert not list(tmp_path.glob("*.credits.txt"))


@pytest.mark.parametrize("share", [0.5, 0.9, 0.999])
def test_a_warehouse_cut_short_is_refused_and_left_as_it_is(cli, share):
    cli.ok("ingest", "wordle")
    cli.ok("ingest", "dictionary", "scowl")
    cli.ok("sql", "create table mine as select hash(range) from range(300_000)", "--write")
    whole = cli.db.read_bytes()
    cli.db.write_bytes(cut := whole[: int(share * len(whole))])

    assert "damaged or cut short" in cli.error("ingest", "dictionary", "-", stdin=FEW_WORDS)
    assert "damaged or cut short" in cli.error("status")
    assert cli.db.read_bytes() == cut


def test_a_warehouse_cut_at_the_end_of_a_block_is_neither_written_nor_misread(cli):
    for table, rows in (("spare", 300_000), ("mine", 100_000)):
        cli.ok("sql", f"create table {table} as select hash(range) from range({rows})", "--write")
    cli.ok("sql", "drop table spare", "--write")
    size = cli.query("select block_size from pragma_database_size()")[0][0]
    cli.db.write_bytes(cut := cli.db.read_bytes()[:-size])

    assert "damaged or cut short" in cli.error("ingest", "dictionary", "-", stdin=FEW_WORDS)
    assert "damaged or cut short" in cli.error("sql", "select sum(columns(*)) from mine")
    assert cli.db.read_bytes() == cut


@pytest.mark.parametrize("arguments", [["status"], ["ingest", "wordle"]])
def test_a_locked_file_names_the_other_process(cli, warehouse, arguments):
    assert f"in use by another process (process {os.getpid()})" in one_message(
        cli.process(*arguments, "--wait", 0)
    )


def at_most(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_a_full_disk_keeps_what_was_finished(cli):
    cli.ok("ingest", "wordle")
    cli.ok("simulate", "--list", "wordle_guesses", "--boards", 100, "--name", "run")

    result = cli.process(
        "simulate", "--name", "run", "--boards", 10**8, preexec_fn=at_most(8 << 20)
    )

    assert "disk is full" in one_message(result)
    cli.ok("check")


@pytest.mark.parametrize("name", ["out.csv", "out.json", "out.parquet"])
def test_an_export_that_fills_the_disk_keeps_the_good_file(cli, tmp_path, name):
    (tmp_path / name).write_text("good")
    query = "select hash(range) from range(1_000_000)"

    result = cli.process("sql", query, "--output", name, preexec_fn=at_most(100_000))

    assert "disk is full" in one_message(result)
    assert (tmp_path / name).read_text() == "good"
    assert not list(tmp_path.glob("*.draft"))


def test_a_query_that_fails_late_keeps_the_good_file(cli, tmp_path):
    (tmp_path / "out.csv").write_text("good")
    query = (
        "select case when range = 3_000_000 then error('late') else range end from range(4e6::int)"
    )

    assert "late" in one_message(cli.process("sql", query, "--output", "out.csv"))
    assert (tmp_path / "out.csv").read_text() == "good"


def obey_permissions():
    """Root ignores a file's mode unless it gives up that capability."""
    drop_capability, override_permissions = 24, 1
    if os.geteuid() == 0 and sys.platform == "linux":
        ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)


def test_a_read_only_folder_can_be_read_and_says_why_it_cannot_be_written(cli, tmp_path):
    def run(*arguments):
        return cli.process(*arguments, preexec_fn=obey_permissions)

    tmp_path.chmod(0o555)
    try:
        assert run("export", "words_v1").code == 0
        assert "permission" in one_message(run("ingest", "wordle")).lower()
        assert "permission" in one_message(run("ingest", "wordle", "--db", "new.duckdb"))
        assert "out.csv: Permission" in one_message(run("status", "--output", "out.csv"))
    finally:
        tmp_path.chmod(0o755)
    assert cli.query("from word_lists_v1") == []


def test_a_file_that_is_not_a_warehouse_is_left_alone(cli, tmp_path):
    (tmp_path / "words.csv").write_text("word\ntea\n")
    (tmp_path / "cut.duckdb").write_bytes(cli.db.read_bytes()[:20_000])
    duckdb.connect(tmp_path / "foreign.duckdb").execute("create table mine (x int)").close()

    for name, cause in (
        ("words.csv", "not a wordwh warehouse"),
        ("foreign.duckdb", "not a wordwh warehouse"),
        ("cut.duckdb", "damaged or cut short"),
    ):
        before = (tmp_path / name).read_bytes()
        assert cause in one_message(cli.process("ingest", "wordle", "--db", name))
        assert cause in cli.error("status", "--db", name)
        assert (tmp_path / name).read_bytes() == before


def test_a_warehouse_from_a_newer_version_is_refused(cli):
    cli.ok("sql", "update _store.alembic_version set version_num = '9999'", "--write")

    assert "Install the newer version" in one_message(cli.process("upgrade"))
    assert "newer version" in cli.error("ingest", "wordle")


@pytest.mark.parametrize("format", ["csv", "json", "markdown", "parquet"])
def test_a_closed_pipe_ends_quietly_and_keeps_the_writes(cli, format):
    query = "create table mine as select 1; from range(100_000_000)"
    with cli.start("sql", query, "--write", "--format", format) as process:
        assert len(process.stdout.buffer.read(100)) == 100
        process.stdout.close()

        assert (process.stderr.read(), process.wait(timeout=60)) == ("", 0)
    assert cli.query("from mine") == [(1,)]


def test_an_export_to_a_closed_pipe_ends_quietly(cli):
    cli.ok("sql", "create view endless as from range(100_000_000)", "--write")
    with cli.start("export", "endless") as process:
        assert process.stdout.readline() == "range\n"
        process.stdout.close()

        assert (process.stderr.read(), process.wait(timeout=60)) == ("", 0)


def test_no_output_path_overwrites_the_warehouse(cli, tmp_path):
    (tmp_path / "link.csv").symlink_to(cli.db)
    cli.ok("report", "report")
    (tmp_path / "report" / "index.html").unlink()
    (tmp_path / "report" / "index.html").symlink_to(cli.db)
    before = cli.db.read_bytes()

    assert "overwrite a warehouse" in one_message(cli.process("status", "--output", cli.db))
    for path in ("link.csv", "wordwh.duckdb.wal"):
        assert "overwrite a warehouse" in cli.error("status", "--output", path, "--format", "csv")
    assert "overwrite a warehouse" in cli.error("report", "report")
    assert "is a file" in cli.error("report", cli.db)
    assert "overwrite a warehouse" in cli.error("sql", "--write", "copy (select 1) to 'link.csv'")
    assert cli.db.read_bytes() == before


@pytest.mark.parametrize(
    "command", ["status", "views", "export words_v1", "sql from", "word tea", "check", "report out"]
)
def test_reading_never_creates_a_warehouse(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)

    assert "there is no warehouse" in Cli(tmp_path / "absent.duckdb").error(*command.split())
    assert list(tmp_path.iterdir()) == []
