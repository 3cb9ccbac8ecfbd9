import shutil
import signal
import sys
from pathlib import Path

import pytest

from tests.helpers import Cli, add_list, add_wordle
from wordwh.warehouse.opening import writing
from wordwh.wordle.engine.exact.trees import best_tree
from wordwh.wordle.engine.outcomes import Verdict
from wordwh.wordle.lists import find_wordle_list
from wordwh.wordle.stored_strategies import StrategyStore

ILLS = "bills fills gills hills kills mills pills"


@pytest.fixture(scope="module")
def original(empty_db, tmp_path_factory):
    """Runs commands on the original lists."""
    cli = Cli(Path(shutil.copy(empty_db, tmp_path_factory.mktemp("original"))))
    cli.ok("ingest", "wordle")
    return cli


@pytest.fixture
def ills(cli):
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "wordle", ILLS, other_guesses="gawky thumb zills")
    return cli


def words(result):
    return [record["word"] for record in result.records]


def loads(cli):
    return cli.query("select command, parameters from loads_v1 where command like 'wordle%'")


def test_next_ranks_guesses_and_lists_what_the_macro_lists(original):
    fitting = original.query("from wordle_candidates_v1('wordle', ['raise'], ['bybbg'])")

    ranked = original.ok("wordle", "next", "raise=bybbg")
    listed = original.ok("wordle", "next", "RAISE=⬛🟨⬛⬛🟩", "--candidates")

    assert words(listed) == [word for (word,) in fitting]
    assert f"{len(fitting)} answers remain" in ranked.err
    bits = [float(record["entropy_bits"]) for record in ranked.records]
    assert bits == sorted(bits, reverse=True)
    for record in ranked.records:
        assert (record["could_win"] == "true") == (record["word"] in words(listed))


def test_stored_ratings_are_the_published_ones_and_open_the_game(original):
    computed = original.ok("wordle", "next")

    rated = original.ok("wordle", "rate")

    assert words(rated)[:3] == ["soare", "roate", "raise"]
    assert float(rated.records[0]["entropy_bits"]) == pytest.approx(5.88596)
    assert original.query("select count(*), count_if(is_answer) from opener_information_v1") == [
        (12972, 2315)
    ]
    assert original.ok("wordle", "next").out == computed.out


def test_every_stored_game_replays_through_the_macro(original):
    found = original.ok("wordle", "strategy", "SALET")

    assert found.records[0]["total_guesses"] == "7920"
    assert "best found" in found.err
    assert original.query(
        "select count_if(clue = wordle_clue_v1(guess, answer)), count_if(guess = answer)"
        " from strategy_steps_v1"
    ) == [(7920, 2315)]
    original.ok("check")


def test_a_family_is_broken_by_elimination_except_in_hard_mode(ills):
    normal = ills.ok("wordle", "next", "bills=bgggg", "--top", 2)
    hard = ills.ok("wordle", "next", "bills=bgggg", "--hard")

    assert words(normal) == ["gawky", "thumb", "fills"]
    assert [record["could_win"] for record in normal.records] == ["false", "false", "true"]
    assert "6 answers remain of 7. 1 other legal guess fits too." in normal.err
    assert words(hard) == ILLS.split()[1:]


def test_when_no_answer_fits_the_legal_guesses_are_searched(ills):
    result = ills.ok("wordle", "next", "zebra=gbbbb")

    assert words(result) == ["zills"]
    assert "the legal guesses were searched: 1 word remains" in result.err
    assert '"zebra" is not a legal guess' in result.err


def test_the_last_turn_and_a_lost_game_are_pointed_out(ills):
    clues = [f"{word}=xgggg" for word in ILLS.split()]

    assert "Warning" not in ills.ok("wordle", "next", *clues[:4]).err
    assert "could win, such as mills" in ills.ok("wordle", "next", *clues[:5]).err
    assert "six turns is lost" in ills.ok("wordle", "next", *clues[:6]).err


def test_a_won_game_says_so(ills):
    assert "Solved: the answer is mills" in ills.ok("wordle", "next", "mills=22222").err


def test_contradictory_clues_are_named(ills):
    message = ills.error("wordle", "next", "bills=bgggg", "gawky=bbbbb", "thumb=bbbby")

    assert "bills=bgggg and thumb=bbbby contradict" in message


def test_next_does_not_wait_for_the_compiler(ills):
    result = ills.process("wordle", "next", "bills=bgggg", env={"PYTHONPROFILEIMPORTTIME": "1"})

    assert "wordwh.wordle.engine.kernel" in result.err
    assert "numba" not in result.err


def test_any_list_of_one_length_can_be_played(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "mixed", "cat mouse")
        add_list(warehouse, "it's", "достижение достижения достижению")

    cli.ok("wordle", "rate")
    cli.ok("wordle", "strategy", "ДОСТИЖЕНИЕ")

    assert words(cli.ok("wordle", "next", "достижение=gggggggggb")) == ["достижению", "достижения"]
    assert cli.query("select total_guesses from strategies_v1") == [(1 + 2 + 3,)]
    cli.ok("check")


@pytest.mark.parametrize(
    ("listed", "cause"),
    [("", "no Wordle list"), ("cat mouse", "from 3 to 5 letters"), ("abcdefghijk", "limit is 10")],
)
def test_a_list_that_cannot_be_played_is_refused(cli, listed, cause):
    if listed:
        with writing(cli.db) as warehouse:
            add_list(warehouse, "mine", listed)

    for command in (["next"], ["rate"], ["strategy", "cat"]):
        assert cause in cli.error("wordle", *command, "--list", "mine")
        assert "wordwh ingest wordle" in cli.error("wordle", *command)


def test_too_many_clues_are_refused(ills):
    assert "limit is 30 clues" in ills.error("wordle", "next", *["bills=bgggg"] * 31)


def test_rating_again_changes_nothing(ills):
    first, again = ills.ok("wordle", "rate"), ills.ok("wordle", "rate")

    assert first.out == again.out
    assert "Nothing changed" in again.err
    assert len(loads(ills)) == 1


def test_only_a_wider_search_replaces_a_strategy(ills):
    for width in (2, 2, 1, 3):
        ills.ok("wordle", "strategy", "thumb", "--width", width)

    assert ['"width": 2' in parameters for _, parameters in loads(ills)] == [True, False]
    assert ills.query("select width, answer_count from strategies_v1") == [(3, 7)]
    ills.ok("check")


def test_a_shorter_tree_from_another_search_is_kept(ills):
    ills.ok("wordle", "strategy", "bills", "--prove")
    with writing(ills.db) as warehouse:
        warehouse.execute("update _store.wordle_strategies set width = 0")
        words = find_wordle_list(warehouse, "wordle")
        longer = best_tree(words.table(hard=True), "bills", turns=7)
        store = StrategyStore(words, "normal")
        before = store.summary(warehouse, "bills")

        assert store.keep_better(warehouse, Verdict("bills", 1, False), 1, longer) == before
        assert before.total_guesses < sum(map(len, longer))


def test_a_list_too_large_for_one_table_gives_the_same_total_and_bound(ills, monkeypatch):
    query = "select total_guesses, lower_bound from strategies_v2 where list_name = $name"
    with writing(ills.db) as warehouse:
        add_wordle(warehouse, "parts", ILLS, other_guesses="gawky thumb zills")
    ills.ok("wordle", "strategy", "thumb", "--width", 2, "--list", "wordle")
    monkeypatch.setattr("wordwh.wordle.planning.MAX_PAIRS_HELD", 1)
    monkeypatch.setattr("wordwh.wordle.engine.exact.trees.ANSWERS_PER_PART", 2)

    ills.ok("wordle", "strategy", "thumb", "--width", 2, "--list", "parts")

    assert ills.query(query, name="parts") == ills.query(query, name="wordle")
    ills.ok("check")


def test_a_dead_end_is_explained_and_other_openers_are_kept(ills):
    result = ills("wordle", "strategy", "bills,thumb", "--hard")

    assert result.code == 1
    assert "no tree within six turns was found" in result.err
    assert "for bills: its clue bgggg leaves 6 answers" in result.err
    assert "choose another opener" in result.err
    assert "larger --width" in ills.error("wordle", "strategy", "bills", "--hard", "--width", 1)
    assert [record["opener"] for record in result.records] == ["thumb"]
    assert ills.query("select opener, mode from strategies_v1") == [("thumb", "hard")]


def test_a_mistake_is_refused_before_any_search(ills):
    assert '"crane" is not a legal guess' in ills.error("wordle", "strategy", "thumb", "crane")
    assert ".xyz" in ills.error("wordle", "strategy", "thumb", "--output", "best.xyz")
    assert loads(ills) == []


@pytest.mark.parametrize("dropped", ["wordle", "wordle_guesses"])
def test_results_go_only_with_their_lists(ills, dropped):
    ills.ok("wordle", "rate")
    ills.ok("wordle", "strategy", "thumb")

    assert "ratings and strategies" in ills.error("drop", dropped)
    ills.ok("drop", dropped, "--cascade")

    for view in ("opener_information_v1", "strategies_v1", "strategy_steps_v1"):
        assert ills.query(f"from {view}") == []
    ills.ok("check")


@pytest.mark.parametrize(("answers", "guesses"), [("bills", ILLS), (ILLS, "crane")])
def test_neither_list_can_change_under_stored_results(ills, answers, guesses):
    ills.ok("wordle", "strategy", "thumb")
    for name, listed in (("answers.txt", answers), ("guesses.txt", guesses)):
        (ills.db.parent / name).write_text(listed.replace(" ", "\n"), encoding="utf-8")

    message = ills.error(
        "ingest",
        "wordle",
        "answers.txt",
        "--guesses",
        "guesses.txt",
        "--name",
        "wordle",
        "--replace",
    )

    assert "stored results depend on it" in message
    ills.ok("check")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_keeps_finished_openers_only(cli):
    cli.ok("ingest", "wordle")

    # The second opener is so poor that its search is long.
    with cli.start("wordle", "strategy", "salet", "qajaq", "--width", 5000) as process:
        next(line for line in process.stderr if "best found" in line)
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=10)

    assert process.returncode == 130
    assert cli.query("select opener from strategies_v1") == [("salet",)]
