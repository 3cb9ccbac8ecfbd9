from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.wordle import plain
from wordwh.errors import UserError
from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.exact.table import ClueTable
from wordwh.wordle.engine.exact.trees import best_tree, tables_by_first_clue
from wordwh.wordle.engine.limits import DEFAULT_HARD_WIDTH, DEFAULT_WIDTH
from wordwh.wordle.engine.outcomes import DeadEnd

pytestmark = pytest.mark.kernel

FAMILY = [first + "ills" for first in "bfghkmp"]


def best_strategy(opener, answers, guesses, hard=False, **limits):
    return best_tree(ClueTable(answers, guesses, hard=hard), opener, **limits)


def checked_total(games, answers, guesses, hard=False, turns=6):
    """The total guesses, once the games are shown to be one playable tree."""
    if isinstance(games, DeadEnd):
        return inf
    assert [game[-1].guess for game in games] == sorted(answers)
    legal, guess_after = set(guesses), {}
    for game in games:
        assert len(game) <= turns
        for turn, (guess, clue) in enumerate(game):
            assert guess in legal
            assert clue == plain.clue(guess, game[-1].guess)
            assert guess_after.setdefault(game[:turn], guess) == guess
            assert not hard or plain.is_legal_in_hard_mode(guess, game[:turn])
    return sum(map(len, games))


@pytest.mark.parametrize(
    ("hard", "width", "proven"), [(False, DEFAULT_WIDTH, 7920), (True, DEFAULT_HARD_WIDTH, 8122)]
)
def test_the_default_search_reaches_the_proven_optimum(hard, width, proven):
    answers, guesses = plain.original_lists()

    games = best_strategy("salet", answers, guesses, width=width, hard=hard)

    assert checked_total(games, answers, guesses, hard) == proven


@settings(max_examples=150)
@given(
    st.lists(
        st.tuples(*map(st.sampled_from, ["abcdef", "abe", "ac"])).map("".join),
        min_size=5,
        max_size=11,
        unique=True,
    ),
    st.sampled_from(["xyz", "xya", "axy"]),
    st.booleans(),
    st.integers(2, 5),
)
def test_a_search_of_every_guess_equals_brute_force(words, opener, hard, turns):
    answers, guesses = words[2:], [opener, *words]

    games = best_strategy(opener, answers, guesses, width=len(guesses), hard=hard, turns=turns)

    assert checked_total(games, answers, guesses, hard, turns) == plain.fewest_guesses(
        opener, answers, guesses, turns, hard
    )


def test_a_wider_search_is_never_worse_and_can_be_better():
    answers = guesses = plain.original_lists()[0][::2]

    totals = [
        checked_total(best_strategy("aback", answers, guesses, width=width), answers, guesses)
        for width in (1, 2, 4, 16)
    ]

    assert totals == sorted(totals, reverse=True)
    assert totals[-1] < totals[0]


def test_hard_mode_has_no_way_out_of_a_family():
    guesses = [*FAMILY, "thumb", "gawky"]

    assert checked_total(best_strategy("bills", FAMILY, guesses, width=9), FAMILY, guesses) < inf
    assert best_strategy("bills", FAMILY, guesses, width=9, hard=True) == DeadEnd("bgggg", 6)


def test_the_sixth_turn_is_allowed():
    games = best_strategy("bills", FAMILY[:6], FAMILY, width=9, hard=True)

    assert checked_total(games, FAMILY[:6], FAMILY, hard=True) == 1 + 2 + 3 + 4 + 5 + 6


def test_a_list_of_one_word():
    assert best_strategy("я", ["я"], ["я"], width=1) == [(Turn("я", "g"),)]


def test_a_group_too_large_to_hold_is_refused():
    words = ["abcde"] * 23_000

    with pytest.raises(UserError, match="over the limit of 500,000,000 pairs"):
        tables_by_first_clue("vwxyz", words, words, hard=False)


def test_two_paths_to_the_same_candidates_keep_their_own_legal_guesses():
    """A memo that forgot the path would give 26 here."""
    answers = ["bat", "cat", "cen", "fat", "gat", "hat", "het"]
    guesses = sorted([*answers, "ghd", "xyz"])

    games = best_strategy("xyz", answers, guesses, width=len(guesses), hard=True)

    assert checked_total(games, answers, guesses, hard=True) == 25
    assert plain.fewest_guesses("xyz", answers, guesses, turns=6, hard=True) == 25
