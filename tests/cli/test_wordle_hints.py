"""`wordle next` with a hint, and with several boards."""

import pytest
from pytest import approx

from tests.helpers import add_weights, add_wordle
from tests.wordle import plain
from wordwh.warehouse.opening import writing

ANSWERS = ["bills", "fills", "hills", "crane", "crate"]


@pytest.fixture
def game(cli):
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "wordle", " ".join(ANSWERS), "thumb jolly")
        add_weights(warehouse, "wordle", bills=1, fills=2, hills=1, crane=1, crate=1)
    return cli


@pytest.mark.parametrize(
    ("hint", "clue", "value", "probability"),
    [
        ("count", "jolly=bbggb", "3", ""),
        ("letter", "jolly=bbggb", "i", "1.0"),
        ("letter", "bills=bgggg", "f", str(2 / 3)),
        ("first", "jolly=bbggb", "f", "0.5"),
        ("first", "jolly=bbbbb", "c", "1.0"),
        ("count", "crate=gggbg", "1", ""),
        ("letter", "crate=ggggg", "", ""),
    ],
)
def test_a_hint_names_no_word(game, hint, clue, value, probability):
    result = game.ok("wordle", "next", clue, "--hint", hint)

    [row] = result.records
    assert (row["hint"], row["value"], row["probability"][:8]) == (hint, value, probability[:8])
    assert not any(word in result.out + result.err for word in ANSWERS)


def test_the_information_of_several_boards_adds_up(game):
    boards = [{"bills": 1, "fills": 2, "hills": 1}, {"crane": 1, "crate": 1}]

    rows = game.ok("wordle", "next", "jolly=bbggb,bbbbb").records

    assert rows[0]["word"] == "thumb"
    for row in rows:
        bits = sum(plain.weighted_bits(row["word"], board) for board in boards)
        wins = sum(board.get(row["word"], 0) / sum(board.values()) for board in boards)
        assert (float(row["entropy_bits"]), float(row["expected_wins"])) == approx((bits, wins))


def test_a_sure_word_comes_first_and_a_solved_board_is_left_out(game):
    clues = ["jolly=bbggb,bbbbb,bbbbb", "crate=bbbbb,gggbg,ggggg"]

    assert game.ok("wordle", "next", *clues).records[0]["word"] == "crane"
    left = game.ok("wordle", "next", *clues, "crane=bbbbb,ggggg,-", "--candidates").records
    assert [(it["board"], it["word"]) for it in left] == [
        ("1", "fills"),
        ("1", "bills"),
        ("1", "hills"),
    ]


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        ("jolly=bbggb,bbbbb crate=bbbbb", "does not have 2 clues"),
        ("jolly=bbggb,- crate=bbbbb,bbbbb", "board 2 has a clue after -"),
        ("jolly=bbggb,bbbbb crate=bbbbb,bbbbb", "on board 2, no answer"),
        ("jolly=bbggb,bbb", "3 colours"),
        ("jolly=" + ",".join(["bbbbb"] * 33), "limit is 32"),
    ],
)
def test_clues_that_do_not_suit_the_boards(game, clues, message):
    assert message in game.error("wordle", "next", *clues.split())
