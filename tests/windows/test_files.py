"""Pipes that close, files that are open elsewhere, and commands that are stopped."""

from pathlib import Path

import pytest

from tests.windows.processes import ENDLESS, PATIENCE_SECONDS, kill, press_ctrl_c, until
from wordwh.scratch import scratch_folder


def drafts():
    return list(Path().glob("*.draft"))


def without_a_reader(commands, *arguments):
    """The exit code and stderr of a command whose reader has gone before it writes."""
    with commands.running(*arguments) as process:
        process.stdout.close()
        errors = process.stderr.read()
        return process.wait(), errors


@pytest.mark.parametrize(
    "arguments",
    [
        ("export", "words_v1"),
        ("export", "words_v1", "--format", "parquet"),
        ("sql", "select 1", "--format", "table"),
        ("views", "words_v1"),
    ],
)
def test_a_closed_pipe_is_no_error(built, arguments):
    assert without_a_reader(built, *arguments) == (0, "")


def test_a_closed_pipe_undoes_no_write(commands):
    query = "create table mine as select 7 as n; from range(100_000)"

    assert without_a_reader(commands, "sql", query, "--write") == (0, "")
    assert commands.query("from mine") == [(7,)]


def test_a_name_that_windows_forbids_is_an_error_and_nul_is_not(commands):
    assert "why?.csv" in commands.error("sql", "select 1", "--output", "why?.csv")
    assert commands.ok("sql", "select 1", "--output", "NUL").out == ""
    assert list(Path().iterdir()) == [Path("wordwh.duckdb")]


def test_a_file_that_is_open_elsewhere_is_kept_and_named(commands):
    Path("out.csv").write_text("good")

    with Path("out.csv").open():
        message = commands.error("sql", "select 1 as n", "--output", "out.csv")

    assert "out.csv" in message
    assert "open in another program" in message
    assert (Path("out.csv").read_text(), drafts()) == ("good", [])


def test_a_draft_is_cleared_once_its_command_is_killed_and_not_before(commands):
    with commands.running("sql", ENDLESS, "--output", "out.csv") as process:
        left = until(drafts)
        commands.ok("sql", "select 1", "--output", "other.csv")
        assert (process.poll(), drafts()) == (None, left)
        kill(process)
    assert drafts() == left

    commands.ok("sql", "select 1", "--output", "other.csv")
    assert drafts() == []


def test_a_folder_with_an_open_file_goes_after_that_is_closed(temporary):
    with scratch_folder() as folder:
        (folder / "closed").touch()
        file = (folder / "a").open("w")
    with file:
        assert [it.name for it in folder.iterdir()] == ["a"]

    with scratch_folder():
        pass
    assert list(temporary.iterdir()) == []


def test_ctrl_c_stops_a_query_and_keeps_the_old_output(commands):
    Path("out.csv").write_text("good")

    with commands.running("sql", ENDLESS, "--output", "out.csv") as process:
        until(drafts)
        press_ctrl_c(process)
        _, errors = process.communicate(timeout=PATIENCE_SECONDS)

    assert (process.returncode, errors.split()[0]) == (130, "Interrupted.")
    assert "Traceback" not in errors
    assert (Path("out.csv").read_text(), drafts()) == ("good", [])
