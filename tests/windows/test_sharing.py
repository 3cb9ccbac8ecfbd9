"""Taking turns at one warehouse: with the user's own connection, threads and other processes."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import duckdb
import pytest

import wordwh
from tests.windows.processes import PATIENCE_SECONDS, kill, until

SETTINGS = "select name, value from duckdb_settings() order by name"
WRITE = ("sql", "create table mine as select 7 as n", "--write")


def test_calls_run_beside_the_users_own_reader_and_leave_its_settings(commands):
    wh = wordwh.open(commands.db)

    with duckdb.connect(commands.db, read_only=True) as own:
        before = own.sql(SETTINGS).fetchall()
        assert wh.sql("select 1").fetchall() == [(1,)]
        assert "scowl" in str(wh.status())
        assert own.sql(SETTINGS).fetchall() == before


@pytest.mark.parametrize("read_only", [True, False])
def test_a_write_beside_the_users_own_connection_is_refused_and_then_works(commands, read_only):
    wh = wordwh.open(commands.db, wait=0)

    with (
        duckdb.connect(commands.db, read_only=read_only),
        pytest.raises(wordwh.UserError, match="this program already has"),
    ):
        wh.sql(WRITE[1], write=True)

    wh.sql(WRITE[1], write=True)
    assert wh.sql("from mine").fetchall() == [(7,)]


def test_threads_read_together_and_write_in_turn(commands):
    wh = wordwh.open(commands.db, wait=PATIENCE_SECONDS)
    wh.sql("create table mine (n int)", write=True)

    def work(number):
        wh.sql("select sleep_ms(200)")
        assert "scowl" in str(wh.status())
        wh.sql("insert into mine values ($n)", n=number, write=True)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(work, range(8)))

    assert wh.sql("select list(n order by n) from mine").fetchall() == [(list(range(8)),)]


@pytest.mark.parametrize("read_only", [True, False])
def test_a_writer_waits_for_another_process_or_says_that_it_is_busy(commands, read_only):
    with duckdb.connect(commands.db, read_only=read_only) as own:
        assert "is in use by another process" in commands.error(*WRITE, "--wait", 0)
        with commands.running(*WRITE, "--wait", PATIENCE_SECONDS) as writer:
            assert "another process" in writer.stderr.readline()
            own.close()
            assert writer.wait(PATIENCE_SECONDS) == 0

    assert commands.query("from mine") == [(7,)]
    assert list(Path().iterdir()) == [Path("wordwh.duckdb")]


def test_a_busy_warehouse_is_recognised_in_any_language(commands):
    with duckdb.connect(commands.db):
        # Wine takes Windows' language from this.
        result = commands("status", "--wait", 0, env={"LC_ALL": "fr_FR.UTF-8"})

    assert "is in use by another process" in result.err


def test_a_warehouse_that_is_being_written_is_not_overwritten(commands):
    busy = shutil.copy(commands.db, "busy")

    with duckdb.connect(busy):
        assert "open in another program" in commands.error("sql", "select 1", "--output", busy)

    assert "scowl" in str(wordwh.open(busy).status())


def test_a_long_run_steps_aside_and_a_kill_leaves_whole_batches(commands):
    count = "select board_count from runs_v1 where run_name = 'long'"

    with commands.running("simulate", "--name", "long", "--boards", 10**8) as run:
        until(lambda: commands.ok("sql", count, "--wait", PATIENCE_SECONDS).records)
        commands.ok(*WRITE, "--wait", PATIENCE_SECONDS)
        assert run.poll() is None
        kill(run)

    [stored] = commands.ok("sql", count).records
    assert int(stored["board_count"]) in range(25_000, 10**8, 25_000)
    assert commands.ok("sql", "from mine").records == [{"n": "7"}]
    commands.ok("check")
