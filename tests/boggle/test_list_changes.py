"""`compare --lists`, on dice so few that the chances can be worked out on paper."""

from pathlib import Path

import pytest

from tests.helpers import add_list
from wordwh.warehouse.opening import writing

# All four cells touch, so a word is on the board whenever its letters are up.
DICE = 'rows = 2\ncolumns = 2\nvowels = "ae"\ndice = "t e ax sxxx"\nscores = { 3 = 1, 4 = 10 }'


@pytest.fixture
def cli(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "old", "tea eat set")
        add_list(warehouse, "new", "tea seat at ate")
        add_list(warehouse, "folded", "tea eat set", parameters={"fold_accents": True})
    Path("few.toml").write_text(DICE)
    return cli


@pytest.mark.kernel
def test_changes_come_in_the_order_of_their_worth(cli):
    result = cli.ok("compare", "--lists", "old", "new", "--edition", "few.toml")
    first = cli.ok("compare", "--lists", "new", "old", "--edition", "few.toml", "--top", 1)

    assert [(it["word"], it["change"], float(it["opportunity"])) for it in result.records] == [
        ("seat", "added", pytest.approx(10 / 8)),
        ("ate", "added", pytest.approx(1 / 2)),
        ("eat", "removed", pytest.approx(1 / 2)),
        ("set", "removed", pytest.approx(1 / 4)),
        ("at", "added", 0),
    ]
    assert "shorter than the minimum" in result.records[-1]["why_impossible"]
    assert 'adds 3 words to the 3 of "old", and removes 2' in result.err
    assert "offer 1.750 points, and the removed ones offered 0.75" in result.err
    assert [(it["word"], it["change"]) for it in first.records] == [("seat", "removed")]
    shown = cli.ok("compare", "--lists", "old", "new", "--edition", "few.toml", terminal=True).out
    assert shown.splitlines()[2].split()[:4] == ["added", "seat", "10", "12.5%"]
    assert "offer 0.750 points" in first.err


def test_a_word_scores_by_the_letters_that_its_list_counts(cli):
    Path("de.txt").write_text("eßt\n", encoding="utf-8")
    cli.ok("ingest", "dictionary", "de.txt", "--same", "ß=ss")

    rows = cli.ok("compare", "--lists", "old", "de", "--edition", "few.toml").records

    assert {it["word"]: it["points"] for it in rows}["eßt"] == "10"


def test_a_word_that_is_only_written_another_way_is_no_change(cli):
    for name, words in {"before": "eßt\ntea\n", "after": "esst\nset\n"}.items():
        Path(f"{name}.txt").write_text(words, encoding="utf-8")
        cli.ok("ingest", "dictionary", f"{name}.txt", "--same", "ß=ss")

    result = cli.ok("compare", "--lists", "before", "after", "--edition", "few.toml")

    assert {it["word"]: it["change"] for it in result.records} == {"tea": "removed", "set": "added"}
    assert 'Left out 1 word that "after" only writes another way' in result.err


def test_equal_lists_and_mistakes_are_named(cli):
    same = cli.ok("compare", "--lists", "old", "folded")

    assert same.records == []
    assert "the same 3 words" in same.err
    assert "different spelling rules" in same.err
    assert "Add --lists" in cli.error("compare", "old", "new")
    assert "Did you mean old?" in cli.error("compare", "--lists", "odl", "new")
    assert "goes with --lists" in cli("compare", "old", "new", "--edition", "big").err
