import numpy as np
import pytest
from scipy import stats

from tests.boggle.plain import edition_of, enumerate_exactly
from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine import planted
from wordwh.boggle.engine.planted import Planter
from wordwh.boggle.engine.planting_tables import all_paths
from wordwh.boggle.engine.roll import roll
from wordwh.boggle.engine.solver import Solver
from wordwh.boggle.engine.tiling import Speller
from wordwh.errors import UserError
from wordwh.files import DATA_FOLDER

pytestmark = pytest.mark.kernel

NEW = find_edition(None, "new").edition
# Dice of different sizes, a repeated face, a blocked face, and tiles that overlap.
TINY = edition_of([["a", "a", "b"], ["a", "ab"], ["b", "c"], ["c", "#"], ["a"], ["b"]], 3)
TINY_WORDS = ["a", "ab", "abc", "cab", "aba", "abab", "cc", "bcbc", "ababab", "aabbcc", "ccc", "d"]


@pytest.fixture(scope="module")
def exact():
    return enumerate_exactly(TINY, TINY_WORDS)


@pytest.fixture(params=["exact", "weighted paths", "weighted paths and dice"])
def method(request, monkeypatch):
    """Forces the methods of large grids and long words onto one that can be enumerated."""
    if "paths" in request.param:
        monkeypatch.setattr(planted, "MAX_EXACT_CELLS", 0)
    if "dice" in request.param:
        monkeypatch.setattr(planted, "MAX_TABLE_STATES", 2)
    return request.param


def test_is_unbiased_against_full_enumeration(exact, method):
    planter = Planter(TINY)
    for word, (probability, expected_paths) in exact.items():
        found = planter.estimate(word, 1, 0.002)

        assert abs(found.probability - probability) <= 4 * found.std_error, word
        assert found.std_error <= 0.0025 * probability
        assert (found.why_impossible is None) == (probability > 0)
        if method == "exact" or not probability:
            assert found.expected_paths == pytest.approx(float(expected_paths), rel=1e-12)
        else:
            assert found.expected_paths is None


def test_many_rough_estimates_average_to_the_truth_and_know_their_error(exact):
    planter = Planter(TINY)
    found = [planter.estimate("abab", seed, 0.05) for seed in range(600)]
    values = np.array([it.probability for it in found])

    assert abs(values.mean() - exact["abab"][0]) < 3.5 * stats.sem(values)
    assert values.std() == pytest.approx(np.mean([it.std_error for it in found]), rel=0.12)


def test_matches_the_published_exact_figures():
    planter = Planter(NEW)
    toe = planter.estimate("toe", 1, 0.001)

    assert abs(toe.probability - 3932205375797791 / 20591163668275200) < 3 * toe.std_error
    assert toe.expected_paths == pytest.approx(0.33280423, abs=5e-9)
    assert planter.estimate("teen", 1, 0.1).expected_paths == pytest.approx(0.13125)
    longest = planter.estimate("inconsequentially", 1, 0.003)
    assert longest.probability == pytest.approx(5.61e-16, rel=0.012, abs=0)


def test_paths_on_the_grid_are_counted_exactly():
    counts = [len(all_paths(4, 4, length)) for length in (1, 2, 3, 8, 13, 16)]

    assert counts == [16, 84, 408, 183472, 2644520, 343184]


@pytest.mark.parametrize(
    ("name", "boards", "error"), [("new", 200_000, 0.01), ("super-big", 30_000, 0.03)]
)
def test_differences_from_a_simulation_look_standard_normal(name, boards, error):
    edition = find_edition(None, name).edition
    words = (DATA_FOLDER / "scowl.txt").read_text().split()[::40]
    solved = Solver(words, edition).solve(roll(edition, 5, 0, boards), keep_rows=False)
    hits = dict(zip(solved.hit_word_ids.tolist(), solved.hit_counts.tolist(), strict=True))
    planter, differences = Planter(edition), []
    for word_id, word in enumerate(words):
        # Chosen by a separate estimate, so that the choice cannot bias the difference.
        if len(word) <= 7 and planter.estimate(word, 1, 0.3).probability * boards > 30:
            found = planter.estimate(word, 2, error)
            variance = found.probability * (1 - found.probability) / boards + found.std_error**2
            differences.append((hits.get(word_id, 0) / boards - found.probability) / variance**0.5)

    assert len(differences) > 200
    assert abs(np.mean(differences)) < 0.2
    assert 0.85 < np.std(differences) < 1.15
    assert stats.kstest(differences, "norm").pvalue > 0.001


def test_a_word_and_its_reverse_agree_and_the_seed_decides():
    planter = Planter(NEW)

    assert planter.estimate("net", 1, 0.05) == Planter(NEW).estimate("ten", 1, 0.05)
    assert planter.estimate("net", 1, 0.05) != planter.estimate("net", 2, 0.05)


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("fork", "f and k share one die"),
        ("jazz", "it needs 2 of z, which is on only one die"),
        ("qat", "q comes only as qu"),
        ("café", "no die has é"),
        ("at", "it is shorter than the minimum of 3 letters"),
        ("internationalists", "it needs 17 dice, and there are 16"),
        ("mumu", "m, m, u and u share 3 dice"),
    ],
)
def test_an_impossible_word_has_exactly_zero_and_a_reason(word, why):
    assert Planter(NEW).estimate(word, 1, 0.01) == (0, 0, 0, 0, why)


def test_enable_has_the_published_number_of_possible_words(shared):
    words = set((shared / "data" / "enable1.txt").read_text().split())
    speller = Speller(NEW)

    assert sum(speller.spell(word)[1] is None for word in words) == 160_719


def test_paths_and_tilings_that_explode_are_refused():
    with pytest.raises(UserError, match="too many paths"):
        Planter(edition_of([["a"]] * 25, 5)).estimate("a" * 14, 1, 0.01)
    with pytest.raises(UserError, match="ways"):
        Planter(edition_of([["a", "aa"]] * 25, 5)).estimate("a" * 24, 1, 0.01)


def test_a_word_on_every_board_is_never_above_one():
    planter = Planter(edition_of([["t"], ["o"], ["e"], ["a", "t"]], 2))

    assert max(planter.estimate("toe", seed, 0.05).probability for seed in range(20)) == 1
