"""Searching words of unequal chances, against solvers that try everything."""

from dataclasses import replace

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from tests.wordle import plain
from wordwh.wordle.engine.advice import by_information, most_informative, rated
from wordwh.wordle.engine.choosing import chosen
from wordwh.wordle.engine.exact import likely
from wordwh.wordle.engine.exact.columns import measured
from wordwh.wordle.engine.exact.last_turns import win_chances
from wordwh.wordle.engine.exact.likely import LikelySearch
from wordwh.wordle.engine.exact.likely_review import Reviewer
from wordwh.wordle.engine.kernel import turns_of
from wordwh.wordle.engine.position import Position

ILLS = ["bills", "fills", "hills", "mills"]
few = settings(max_examples=15)


@st.composite
def positions(draw):
    words = draw(
        st.lists(st.text("abcd", min_size=3, max_size=3), min_size=2, max_size=8, unique=True)
    )
    weights = draw(
        st.lists(st.sampled_from([1, 2, 7, 300]), min_size=2, max_size=min(len(words), 6))
    )
    return Position.of(words[: len(weights)], weights, words, hard=draw(st.booleans()))


def least(position, guess):
    return plain.weighted_guesses(guess, position.chances, position.guesses, position.hard)


@few
@given(positions())
def test_a_small_position_is_solved_exactly(position):
    search = LikelySearch(position)
    [best] = search.best(1)

    assert best.is_proven
    assert best.mean_guesses == approx(min(least(position, it) for it in position.guesses))
    for guess in position.guesses:
        assert search.play(guess).mean_guesses == approx(least(position, guess))


def test_words_too_unlikely_to_search_are_still_played(monkeypatch):
    monkeypatch.setattr(likely, "LEAST_LIKELY_COUNT", 1)
    position = Position.of(ILLS, [994, 3, 2, 1], [*ILLS, "fahms"])

    [play] = LikelySearch(position).best(1)

    # Only bills is searched, so the rest are guessed in turn, and fahms is not found.
    assert play == ("bills", approx((994 + 3 * 2 + 2 * 3 + 4) / 1000), 10, False)


@few
@given(positions(), st.sampled_from([2, 3]))
def test_the_chance_of_winning_in_time(position, turns):
    position = replace(position, turns_left=turns)

    assert win_chances(position, position.guesses, 1) == {
        guess: approx(
            plain.chance_won(guess, position.chances, position.guesses, turns, position.hard)
        )
        for guess in position.guesses
    }


def test_advice_heeds_the_turns_left():
    start = Position.of(ILLS, [70, 10, 10, 10], [*ILLS, "fahms"])

    for by_guesses in (False, True):
        firsts = [
            chosen(replace(start, turns_left=turns), 1, by_guesses=by_guesses)[0][:2]
            for turns in (4, 3, 2, 1)
        ]
        assert firsts == [("bills", None), ("bills", 1), ("fahms", 1), ("bills", approx(0.7))]


@few
@given(positions())
def test_compiled_measures_equal_the_plain_ones(position):
    words, weights = position.words, list(position.chances.values())

    found = measured(position.guesses, words, weights)

    bits = [plain.weighted_bits(guess, position.chances) for guess in position.guesses]
    assert found.entropy_bits == approx(bits, abs=1e-9)
    uncompiled = [it[2:] for it in rated(position.guesses, words, weights=weights)]
    assert np.transpose(found) == approx(np.array(uncompiled), abs=1e-9)


@few
@given(positions())
def test_the_most_informative_guess_is_the_first_of_the_ranking(position):
    words, guesses = sorted(position.words), position.guesses

    assert (
        most_informative(guesses, words, words)
        == by_information(rated(guesses, words), words)[0].word
    )


@few
@given(positions())
def test_luck_averages_to_nothing_and_a_review_adds_up(position):
    position = replace(position, hard=False)
    reviewer, opener, mean_luck = Reviewer(position), position.guesses[-1], 0
    for answer, chance in position.chances.items():
        turns = turns_of(list(dict.fromkeys([opener, answer])), answer)
        rows = reviewer.reviewed(turns)
        mean_luck += chance * rows[0].luck

        assert rows == Reviewer(position).reviewed(turns)
        assert rows[0].expected_guesses == approx(least(position, opener))
        assert rows[0].best_expected_guesses + sum(it.cost - it.luck for it in rows) == approx(
            len(turns)
        )
    assert mean_luck == approx(0, abs=1e-9)
