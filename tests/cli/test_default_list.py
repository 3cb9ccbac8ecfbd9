import pytest

from tests.helpers import add_list, add_wordle
from wordwh.warehouse.opening import writing


@pytest.fixture
def two(cli):
    """The first to be loaded is the last by name."""
    with writing(cli.db) as warehouse:
        add_list(warehouse, "old", "tea")
        add_list(warehouse, "new", "toe")
    return cli


def solved(cli):
    return [it["word"] for it in cli.ok("solve", "te/ao").records]


def test_the_first_dictionary_stays_the_default_and_says_so(two):
    assert solved(two) == ["tea"]
    assert 'default list, "old"' in two.ok("find", "t??").err
    assert "default list" not in two.ok("find", "t??", "--list", "new").err

    two.ok("ingest", "dictionary", "-", "--name", "old", "--replace", stdin=b"eat")

    assert solved(two) == ["eat"]


def test_a_chosen_default_lasts_as_long_as_its_list(two):
    two.ok("use", "new")
    two.ok("ingest", "dictionary", "-", "--name", "new", "--replace", stdin=b"oat")
    assert solved(two) == ["oat"]

    two.ok("drop", "new")

    assert solved(two) == ["tea"]
    assert "default list" not in two.ok("solve", "te/ao").err


def test_each_role_has_its_own_default(two):
    with writing(two.db) as warehouse:
        add_wordle(warehouse, "mine", "tie")
        add_wordle(warehouse, "wordle", "ate")
    before = two.ok("use").out

    after = two.ok("use", "mine").out

    assert before.splitlines()[1:] == ["dictionary,old,false,2", "wordle,wordle,false,2"]
    assert after.splitlines()[1:] == ["dictionary,old,false,2", "wordle,mine,true,2"]
    assert "cannot be a default" in two.error("use", "mine_guesses")
    assert "Did you mean mine" in two.error("use", "mien")
