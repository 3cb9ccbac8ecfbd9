from itertools import product

import numpy as np
import pytest
from hypothesis import given

from tests.wordle import plain
from wordwh.errors import UserError
from wordwh.wordle.engine.advice import legal_in_hard_mode
from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.information import information
from wordwh.wordle.engine.kernel import clue_blocks, clue_of, letters_of


def kernel_clues(guesses, answers):
    codes = np.concatenate(list(clue_blocks(letters_of(guesses), letters_of(answers))))
    return [clue_of(code, len(guesses[0])) for code in codes.ravel().tolist()]


@pytest.mark.parametrize(("guess", "answer", "clue"), plain.PUBLISHED_CLUES)
def test_repeated_letters(guess, answer, clue):
    assert kernel_clues([guess], [answer]) == [clue] == [plain.clue(guess, answer)]


def test_every_pair_of_five_letter_words_from_three_letters(monkeypatch):
    monkeypatch.setattr("wordwh.wordle.engine.kernel.PAIRS_PER_BLOCK", 10_000)
    words = ["".join(letters) for letters in product("abc", repeat=5)]

    assert kernel_clues(words, words) == [plain.clue(*pair) for pair in product(words, words)]


@given(plain.word_lists())
def test_any_length_and_alphabet(words):
    guesses, answers = words[::2], words

    assert kernel_clues(guesses, answers) == [plain.clue(*p) for p in product(guesses, answers)]


@given(plain.word_lists())
def test_information_equals_a_plain_count(words):
    answers = words[::2]

    measured = np.column_stack(information(letters_of(words), letters_of(answers)))

    assert measured == pytest.approx(np.array([plain.measures(word, answers) for word in words]))


@pytest.mark.parametrize(
    ("opener", "published"),
    [
        ("soare", (5.88596, 62.3011, 183, 127)),
        ("roate", (5.88278, 60.4246, 195, 126)),
        ("raise", (5.87791, 61.0009, 168, 132)),
    ],
)
def test_published_information(opener, published):
    answers, _ = plain.original_lists()

    measured = np.concatenate(information(letters_of([opener]), letters_of(answers)))

    assert measured == pytest.approx(published, rel=1e-6)


def test_too_many_pairs_are_refused_before_any_work():
    words = letters_of(["abcde"] * 50_001)

    with pytest.raises(UserError, match="over the limit of 2,500,000,000 pairs"):
        information(words, words)


def test_hard_mode_is_looser_than_being_a_candidate():
    assert plain.clue("tarse", "pagle") != "bgbby"
    assert legal_in_hard_mode(["pagle"], [Turn("tarse", "bgbby")]) == ["pagle"]


def test_hard_mode_counts_a_letter_found_twice():
    assert legal_in_hard_mode(["candy", "cynic"], [Turn("cecum", "gbybb")]) == ["cynic"]


@given(plain.word_lists(most=20))
def test_hard_mode_equals_the_plain_rule(words):
    turns = [Turn(guess, plain.clue(guess, words[-1])) for guess in words[:2]]

    assert legal_in_hard_mode(words, turns) == [
        word for word in words if plain.is_legal_in_hard_mode(word, turns)
    ]
