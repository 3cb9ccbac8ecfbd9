import shlex

import pytest

from tests.helpers import add_run
from wordwh.warehouse.opening import writing


@pytest.fixture
def offered(cli, monkeypatch):
    """What bash is offered when Tab is pressed at the end of a line."""
    with writing(cli.db) as warehouse:
        add_run(warehouse, "first", ["tea"])
        add_run(warehouse, "second", ["tea"], list_name="first")

    def offered(line):
        monkeypatch.setenv("_WORDWH_COMPLETE", "complete_bash")
        monkeypatch.setenv("COMP_WORDS", f"wordwh {line}")
        monkeypatch.setenv("COMP_CWORD", str(len(shlex.split(line)) + line.endswith(" ")))
        return cli.ok().out.split()

    return offered


def test_commands_flags_and_stored_names_are_completed(offered):
    assert offered("wordle ne") == ["next"]
    assert offered("solve --ed") == ["--edition"]
    assert offered("solve --edition cl") == ["classic"]
    assert offered("solve --list ") == offered("use ") == ["first"]
    assert offered("find --run ") == offered("compare ") == offered("drop ") == ["first", "second"]
    assert offered("export boards") == ["boards_needed_v1", "boards_v1"]


def test_a_missing_or_busy_warehouse_offers_nothing(offered, cli):
    assert offered("solve --db missing.duckdb --list ") == []
    with writing(cli.db):
        assert offered("solve --list ") == []
