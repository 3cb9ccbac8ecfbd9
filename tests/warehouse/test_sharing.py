"""Several commands on one file, each a real process. benchmarks/startup.py times the waits."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import duckdb
import pytest

import wordwh
from tests.helpers import Cli
from wordwh.warehouse import sharing
from wordwh.warehouse.opening import reading, writing

pytestmark = pytest.mark.slow

ENDLESS = ("simulate", "--name", "long", "--boards", 10**11, "--totals-only", "--workers", 1)


@pytest.fixture
def cli(cli):
    cli.ok("ingest", "dictionary", "-", "--name", "few", stdin=b"tea\neat\nteen\nstone\n")
    return cli


@contextmanager
def running(cli, *arguments):
    with cli.start(*arguments) as process:
        try:
            yield process
        finally:
            process.kill()


def until(condition):
    deadline = time.monotonic() + 200
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


def board_count(cli):
    return sum(int(it["board_count"]) for it in cli.ok("export", "runs_v1").records)


def is_locked(path):
    script = "import duckdb, sys; duckdb.connect(sys.argv[1])"
    tried = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    return "Could not set lock" in tried.stderr


def test_nothing_that_looks_at_the_file_drops_a_readers_lock(cli):
    wh = wordwh.open(cli.db)
    with wordwh.connect(cli.db).connect() as held:
        wordwh.connect(cli.db)
        wh.status()
        for mistake in (lambda: wh.status().save(cli.db, "csv"), lambda: wh.ingest.boards(cli.db)):
            with pytest.raises(wordwh.UserError):
                mistake()

        assert is_locked(cli.db)
        assert "in use by another" in cli.process("drop", "few", "--cascade", "--wait", 0).err
        assert held.exec_driver_sql("select count(*) from words_v1").scalar() == 4
    assert not is_locked(cli.db)


def test_the_users_own_read_only_connection_can_be_open_too(cli):
    with duckdb.connect(cli.db, read_only=True) as own:
        settings = own.sql("select name, value from duckdb_settings()").fetchall()
        with wordwh.connect(cli.db).connect() as ours:
            assert ours.exec_driver_sql("select count(*) from words_v1").scalar() == 4
        assert len(wordwh.open(cli.db).export("words_v1")) == 4
        assert wordwh.open(cli.db).sql("select 1").fetchall() == [(1,)]
        for script in ("set log_query_path = 'log.txt'", "create persistent secret s (type http)"):
            with pytest.raises(wordwh.UserError, match="write=True"):
                wordwh.open(cli.db).sql(script)

        assert own.sql("select name, value from duckdb_settings()").fetchall() == settings
        assert is_locked(cli.db)
        with pytest.raises(wordwh.UserError, match="Close that connection"):
            wordwh.open(cli.db).simulate()


def test_no_call_drops_the_lock_of_a_connection_that_has_the_file_attached(cli):
    wh = wordwh.open(cli.db)
    with duckdb.connect() as own:
        own.execute(f"attach '{cli.db}' as w (read_only)")
        assert len(wh.export("words_v1")) == 4
        with wordwh.connect(cli.db).connect() as ours:
            assert ours.exec_driver_sql("select count(*) from words_v1").scalar() == 4
        for mistake in (wh.simulate, lambda: wh.sql(file=cli.db)):
            with pytest.raises(wordwh.UserError):
                mistake()
        assert is_locked(cli.db)

        own.execute(f"detach w; attach '{cli.db}' as w")
        with pytest.raises(wordwh.UserError, match="detach the file"):
            wh.status()
        assert is_locked(cli.db)

        own.execute("detach w")
        assert not is_locked(cli.db)


@pytest.mark.slow
def test_a_new_reader_lets_a_waiting_writer_go_first(cli):
    with reading(cli.db):
        writer = cli.start("sql", "create table mine as select 1 as n", "--write", "--wait", 200)
        assert "Waiting" in writer.stderr.readline()
        until(lambda: sharing.is_wanted(cli.db))
        reader = cli.start("sql", "from mine", "--wait", 200)
        assert "a writer is waiting" in reader.stderr.readline()
        # Neither a reader that will not wait nor one that the writer is waiting for is held up.
        assert cli.process("status", "--wait", 0).code == 0
        assert "Waiting" not in cli.ok("status").err

    assert reader.communicate(timeout=200)[0] == "n\n1\n"
    writer.communicate(timeout=200)
    assert list(cli.db.parent.iterdir()) == [cli.db]


def test_a_writer_says_that_it_waits_and_goes_on_when_the_reader_is_done(cli):
    with reading(cli.db):
        process = cli.start("simulate", "--boards", 10)
        said = process.stderr.readline()
    process.communicate(timeout=200)

    assert f"(process {os.getpid()}). Waiting up to 30 seconds." in said
    assert (process.returncode, board_count(cli)) == (0, 10)
    assert list(cli.db.parent.iterdir()) == [cli.db]


def test_a_wait_that_runs_out_names_the_flag(cli, warehouse):
    result = cli.process("status", "--wait", 0.3)

    assert (result.code, result.err.count("Waiting up to 0.3 seconds")) == (1, 1)
    assert "--wait" in result.err
    assert not sharing.is_wanted(cli.db)


def test_readers_and_writers_get_in_during_a_simulation_which_then_goes_on(cli):
    with running(cli, *ENDLESS) as process:
        first = until(lambda: board_count(cli))
        assert cli.process("status").code == 0
        cli.ok("ingest", "dictionary", "-", "--name", "other", stdin=b"zoo")
        cli.ok("check")
        until(lambda: board_count(cli) > first)

        assert process.poll() is None


def test_a_waiter_that_is_killed_does_not_hold_up_the_job(cli):
    with writing(cli.db), running(cli, "status") as waiter:
        waiter.stderr.readline()
        until(lambda: sharing.is_wanted(cli.db))
    left_behind = set(cli.db.parent.iterdir()) - {cli.db}

    until(lambda: not sharing.is_wanted(cli.db))
    assert "Paused" not in cli.ok("simulate", "--boards", 60_000).err
    assert len(left_behind) == 1
    assert list(cli.db.parent.iterdir()) == [cli.db]


@pytest.mark.parametrize(
    ("interference", "cause", "boards_left"),
    [
        (["drop", "long"], "dropped the run", 0),
        (["drop", "few", "--cascade"], "dropped the run", 0),
        (["simulate", "--name", "long", "--seed", 1, "--boards", 7, "--replace"], "changed the", 7),
    ],
)
def test_a_run_that_is_dropped_or_replaced_midway_stops(cli, interference, cause, boards_left):
    with running(cli, *ENDLESS) as process:
        until(lambda: board_count(cli))
        cli.ok(*interference)
        _, errors = process.communicate(timeout=200)

    assert (process.returncode, board_count(cli)) == (1, boards_left)
    assert cause in errors
    assert "Traceback" not in errors
    cli.ok("check")


def test_two_commands_that_extend_one_run_store_each_board_once(cli, tmp_path):
    alone = Cli(shutil.copy(cli.db, tmp_path / "alone.duckdb"))
    arguments = ("simulate", "--boards", 1_500_000, "--workers", 1)
    alone.ok(*arguments)

    with running(cli, *arguments) as first, running(cli, *arguments) as second:
        errors = [process.communicate(timeout=300)[1] for process in (first, second)]

    assert (first.returncode, second.returncode) == (0, 0), errors
    query = "select count(*), bit_xor(hash(it)) from board_words_v1 as it"
    assert cli.query(query) == alone.query(query)
    cli.ok("check")


@pytest.mark.parametrize("operation", ["estimate", "wordle.strategy"])
def test_a_search_leaves_the_file_free_and_notices_a_list_that_has_changed(cli, operation):
    cli.ok("ingest", "dictionary", "-", "--name", "game", stdin=b"tea\neat\n")
    (cli.db.parent / "other.txt").write_text("tea\ntoe\n")
    meanwhile = []

    def replace_the_list(event):
        if isinstance(event, wordwh.Progress) and not meanwhile:
            arguments = ("other.txt", "--name", "game", "--replace", "--wait", 0)
            meanwhile.append(cli.process("ingest", "dictionary", *arguments).code)

    wh = wordwh.open(cli.db, notify=replace_the_list)
    search = wh.estimate if operation == "estimate" else wh.wordle.strategy
    with pytest.raises(wordwh.UserError, match='replaced the list "game" meanwhile'):
        search(*["tea"] * (operation != "estimate"), list_name="game")

    assert meanwhile == [0]
    assert cli.query("from planted_probability_v1") == cli.query("from strategies_v1") == []


def test_threads_of_one_program_take_turns_as_processes_do(cli):
    wh = wordwh.open(cli.db)

    def work(number):
        wh.ingest.query(f"copy{number}", "select word from words_v1 where list_name = 'few'")
        return len(wh.export("words_v1", list_name=f"copy{number}"))

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(work, range(8))) == [4] * 8
    assert cli.query("select count(distinct load_number) from loads_v1") == [(9,)]


def test_two_commands_can_create_one_warehouse_at_once(tmp_path):
    cli = Cli(tmp_path / "new.duckdb")

    processes = [cli.start("ingest", "wordle", "--name", name) for name in ("a", "b")]
    errors = [process.communicate(timeout=200)[1] for process in processes]

    assert cli.query("select count(*) from word_lists_v1") == [(4,)], errors
