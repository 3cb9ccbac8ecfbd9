from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.wordle import plain
from wordwh.errors import UserError
from wordwh.wordle.engine.advice import best_of, rated, remaining
from wordwh.wordle.engine.clashes import are_consistent
from wordwh.wordle.engine.clues import Turn

ILLS = ["bills", "fills", "hills", "mills"]


def turns_of(text):
    return [Turn(*turn.split("=")) for turn in text.split()]


def test_answers_that_fit_are_the_candidates():
    left = remaining(turns_of("bills=bgggg"), ILLS, [*ILLS, "zills"], str)

    assert (left.candidates, left.other_guesses) == (["fills", "hills", "mills"], ["zills"])


def test_other_guesses_are_the_candidates_when_no_answer_fits():
    left = remaining(turns_of("bills=bgggg"), ["bills"], ["bills", "zills"], str)

    assert (left.answers, left.candidates) == ([], ["zills"])


def test_a_guess_that_only_eliminates_can_lead_and_a_winner_still_shows():
    best = best_of(rated([*ILLS, "thumb", "crane"], ILLS), top=1)

    assert [(guess.word, guess.could_win) for guess in best] == [("thumb", False), ("bills", True)]
    assert best[0].entropy_bits == 2


def test_a_winner_leads_a_tie_and_a_useless_guess_is_left_out():
    best = best_of(rated(["abbey", "bills", "crane", "fills"], ["bills", "fills"]), top=10)

    assert [guess.word for guess in best] == ["bills", "fills", "abbey"]


def test_an_answer_leads_a_tie_between_guesses_that_only_eliminate():
    best = best_of(rated([*ILLS, "bumph", "thumb"], ILLS), top=2, answers=[*ILLS, "thumb"])

    assert [guess.word for guess in best[:2]] == ["thumb", "bumph"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("raise=bybbg mound=bbbbb crane=bbbbg", "raise=bybbg and crane=bbbbg contradict"),
        ("raise=gbbbb crane=gbbbb", "raise=gbbbb and crane=gbbbb contradict"),
        ("mound=bbbbb raise=ggggy", "never gives the clue raise=ggggy"),
        ("speed=bbbyb", "never gives the clue speed=bbbyb"),
        # Each pair leaves room for its four letters; all three need six.
        ("abxxx=yybbb cdxxx=yybbb efxxx=yybbb", "abxxx=yybbb, cdxxx=yybbb and efxxx=yybbb contra"),
        ("crane=bbbbb thumb=bbbbb fjord=bbbbb", "fits thumb=bbbbb and fjord=bbbbb together"),
        ("mound=bbbbb jazzy=ggggg", "no answer or legal guess fits jazzy=ggggg. "),
    ],
)
def test_when_nothing_fits_the_clues_to_blame_are_named(typed, cause):
    with pytest.raises(UserError, match=cause):
        remaining(turns_of(typed), ILLS, ILLS, str)


turns_of_four = st.builds(
    Turn, st.text("abc", min_size=4, max_size=4), st.text("bbyg", min_size=4, max_size=4)
)


@settings(max_examples=300)
@given(st.lists(turns_of_four, min_size=1, max_size=3))
def test_clues_are_consistent_just_when_some_string_gives_them(turns):
    assert are_consistent(turns) == any(
        all(plain.clue(guess, letters) == clue for guess, clue in turns)
        for letters in product("abcz", repeat=4)
    )


@given(plain.word_lists())
def test_the_clues_of_a_real_game_are_consistent(words):
    assert are_consistent([Turn(guess, plain.clue(guess, words[-1])) for guess in words[:3]])
