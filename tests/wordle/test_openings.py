import random
from collections import Counter
from itertools import combinations, starmap
from math import log2

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordwh
from tests.helpers import add_wordle
from tests.wordle import plain
from wordwh.warehouse.opening import writing
from wordwh.wordle.engine import openings

pytestmark = pytest.mark.kernel


def bits(clue_rows):
    sizes = Counter(zip(*clue_rows, strict=True)).values()
    return sum(size / sum(sizes) * log2(sum(sizes) / size) for size in sizes)


def search(answers, guesses, word_count, kept, top):
    splits = openings.Splits(answers, guesses)
    indexes = [splits.guesses.index(word) for word in kept]
    found = openings.best_openings(splits, word_count, indexes, top, starmap, lambda *_: int)
    words = [[splits.guesses[at] for at in it.guesses] for it in found.openings]
    return words, [splits.entropy_bits(it) for it in found.openings], found.is_complete


def check_against_brute_force(answers, guesses, word_count, kept, top):
    clues = {guess: [plain.clue(guess, answer) for answer in answers] for guess in guesses}
    others = combinations([it for it in guesses if it not in kept], word_count - len(kept))
    every = sorted((bits(clues[it] for it in (*kept, *added)) for added in others), reverse=True)

    words, entropies, is_complete = search(answers, guesses, word_count, kept, top)

    assert entropies == pytest.approx(every[:top], abs=1e-8)
    assert entropies == pytest.approx([bits(clues[it] for it in each) for each in words], abs=1e-8)
    assert len({frozenset(each) for each in words}) == len(words)
    assert all(set(kept) <= set(each) and len(set(each)) == word_count for each in words)
    return is_complete


@settings(max_examples=40)
@given(plain.word_lists(most=10), st.integers(1, 3), st.integers(0, 2), st.integers(1, 5))
def test_small_lists_equal_brute_force(words, word_count, kept_count, top):
    word_count = min(word_count, len(words))
    kept = words[: min(kept_count, word_count)]

    is_complete = check_against_brute_force(words[-7:], words, word_count, kept, top)

    assert is_complete == (word_count <= 2 or word_count - len(kept) <= 1)


def real_words(answer_count, guess_count):
    rng, (answers, guesses) = random.Random(1), plain.original_lists()
    return rng.sample(answers, answer_count), rng.sample(guesses, guess_count)


def test_the_bounds_rule_out_pairs_but_none_of_the_best():
    answers, guesses = real_words(400, 70)

    assert check_against_brute_force(answers, guesses, 2, [], 10)

    splits = openings.Splits(answers, guesses)
    bounds = openings._PairBounds(splits)
    costs = {pair: splits.opening(pair).cost for pair in combinations(range(40), 2)}
    assert all(second in bounds.partners(first, it + 1) for (first, second), it in costs.items())
    assert len(bounds.partners(0, min(costs.values()))) < 69


def test_the_climb_finds_the_best_three_of_a_real_sample():
    assert not check_against_brute_force(*real_words(200, 30), 3, [], 3)


def test_a_search_that_runs_out_of_work_is_not_proven(monkeypatch):
    monkeypatch.setattr(openings, "MAX_PAIR_WORK", 0)

    assert not search(*real_words(600, 100), 2, [], 1)[2]


def test_the_published_pair_is_the_best_with_soare():
    words, entropies, _ = search(*plain.original_lists(), 2, ["soare"], 1)

    assert (words, round(entropies[0], 5)) == ([["soare", "clint"]], 9.63291)


def test_the_command_keeps_a_word_whatever_the_workers(cli):
    answers, guesses = real_words(300, 80)
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "wordle", " ".join(answers[:40]), " ".join(guesses))
        add_wordle(warehouse, "tiny", "bat cat hat mat", "chm")

    one, three = (cli.ok("wordle", "openings", "--workers", count).out for count in (1, 3))
    kept = wordwh.open(cli.db).wordle.openings(list_name="tiny", with_words="BAT", top=2)

    assert one == three
    assert kept.fetchall() == [("bat chm", 2, True, 1, 1, 4), ("bat cat", 1.5, True, 1.5, 2, 3)]
    assert "not a legal guess" in cli.error("wordle", "openings", "--with", "zzzzz")
    assert cli("wordle", "openings", "--words", 1, "--with", "a", "--with", "b").code == 2
