"""A warehouse from before the spelling rule, which make_fixture.py made."""

import gzip
import json
from pathlib import Path

import pytest

from tests.helpers import Cli
from tests.spelling.make_fixture import FILES

WRONG = {
    *(f"wrong-{it}" for it in "dice finals capitals folded boards rows dutch".split()),
    "estimate greek",
    "wrong-sigmas",
    "wrong-sigmas λογος",
}


@pytest.fixture
def old(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    packed = Path(__file__).with_name("before_rule.duckdb.gz").read_bytes()
    Path("wordwh.duckdb").write_bytes(gzip.decompress(packed))
    return Cli(tmp_path / "wordwh.duckdb")


def named(cli):
    records = cli("check").records
    assert all("spelling rule" in it["audit"] for it in records)
    rows = [json.loads(it["bad_row"]) for it in records]
    return {
        f"estimate {it['estimate']}"
        if "estimate" in it
        else " ".join(filter(None, map(it.get, ("run", "list_name", "opener"))))
        for it in rows
    }


def test_check_names_what_the_rule_would_change_and_readers_write_nothing(old):
    before = old.db.read_bytes()

    assert named(old) == WRONG
    assert len(old.ok("export", "runs_v1").records) == 11
    # The stored ratings took σ and ς for two letters, so they are not used.
    best = old.ok("wordle", "next", "--list", "wrong-sigmas").records
    assert {it["word"]: it["group_count"] for it in best}["σοφος"] == "5"
    assert old.db.read_bytes() == before


@pytest.mark.slow
def test_an_outdated_result_is_never_extended_and_can_be_redone(old):
    estimate = "estimate", "--list", "greek", "--edition", "greek.toml"
    rows = "ingest", "occurrences", "rows.csv", "--boards", 2, "--list", "tonos"
    simulate = "simulate", "--list", "greek", "--edition", "greek.toml", "--boards", 99
    redone = [estimate, (*rows, "--name", "wrong-rows"), (*simulate, "--name", "wrong-dice")]

    assert "older spelling rule" in old.error("simulate", "--name", "wrong-finals", "--boards", 99)
    for command in redone:
        assert "older spelling rule" in old.error(*command)
        old.ok(*command, "--replace")
    old.ok("simulate", "--name", "right-accents", "--boards", 99)
    assert "Rated 5" in old.ok("wordle", "rate", "--list", "wrong-sigmas").err
    assert "best found, 9" in old.ok("wordle", "strategy", "ΛΟΓΟΣ", "--list", "wrong-sigmas").err
    as_stored = "wordle", "strategy", "ΛΟΓΟΣ", "--list", "right-finals", "--width", 25
    assert "Nothing changed" in old.ok(*as_stored).err

    assert named(old) == {f"wrong-{it}" for it in "finals capitals folded boards dutch".split()}
    query = "select probability from planted_probability_v1 where word = 'φως'"
    assert old.query(query) == [(pytest.approx(0.75, abs=0.03),)]
