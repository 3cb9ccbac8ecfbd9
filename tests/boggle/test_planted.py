import numpy as np
import pytest
from scipy import stats

from tests.boggle.plain import edition_of, enumerate_exactly
from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine import planting_dice
from wordwh.boggle.engine.planted import Planter
from wordwh.boggle.engine.roll import roll
from wordwh.boggle.engine.solver import Solver
from wordwh.boggle.engine.tiling import Speller
from wordwh.bundled import DATA_FOLDER
from wordwh.errors import UserError

pytestmark = pytest.mark.kernel

NEW = find_edition(None, "new").edition
# Dice of different sizes, a repeated face, a blocked face, and tiles that overlap.
TINY = edition_of([["a", "a", "b"], ["a", "ab"], ["b", "c"], ["c", "#"], ["a"], ["b"]], 3)
TINY_WORDS = ["a", "ab", "abc", "cab", "aba", "abab", "cc", "bcbc", "ababab", "aabbcc", "ccc", "d"]


@pytest.fixture(scope="module")
def exact():
    return enumerate_exactly(TINY, TINY_WORDS)


def estimate(planter, word, seed, error):
    return planter.estimates([word], seed, error)[0]


@pytest.mark.parametrize("table_states", [planting_dice.MAX_TABLE_STATES, 2, 1])
def test_is_unbiased_against_full_enumeration(exact, table_states, monkeypatch):
    """A small table forces the weighted dice of a long word onto words that can be enumerated."""
    is_exact = table_states == planting_dice.MAX_TABLE_STATES
    monkeypatch.setattr(planting_dice, "MAX_TABLE_STATES", table_states)
    for word, found in zip(exact, Planter(TINY).estimates(list(exact), 1, 0.002), strict=True):
        probability, expected_paths = exact[word]

        assert abs(found.probability - probability) <= 4 * found.std_error, word
        assert found.std_error <= 0.003 * probability
        assert (found.why_impossible is None) == (probability > 0)
        if is_exact:
            assert found.expected_paths == pytest.approx(float(expected_paths), rel=1e-12)


@pytest.mark.slow
def test_many_rough_estimates_average_to_the_truth_and_know_their_error(exact):
    planter = Planter(TINY)
    found = [estimate(planter, "abab", seed, 0.05) for seed in range(600)]
    values = np.array([it.probability for it in found])

    assert abs(values.mean() - exact["abab"][0]) < 3.5 * stats.sem(values)
    assert values.std() == pytest.approx(np.mean([it.std_error for it in found]), rel=0.12)


def test_matches_the_published_exact_figures():
    planter = Planter(NEW)
    toe = estimate(planter, "toe", 1, 0.001)

    assert abs(toe.probability - 3932205375797791 / 20591163668275200) < 3 * toe.std_error
    assert toe.expected_paths == pytest.approx(0.33280423, abs=5e-9)
    assert estimate(planter, "teen", 1, 0.1).expected_paths == pytest.approx(0.13125)
    longest = estimate(planter, "inconsequentially", 1, 0.003)
    assert longest.probability == pytest.approx(5.61e-16, rel=0.012, abs=0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "boards", "error"),
    [("new", 200_000, 0.01), ("master", 100_000, 0.01), ("super-big", 30_000, 0.03)],
)
def test_differences_from_a_simulation_look_standard_normal(name, boards, error):
    edition = find_edition(None, name).edition
    words = (DATA_FOLDER / "scowl.txt").read_text().split()[::40]
    solved = Solver(words, edition).solve(roll(edition, 5, 0, boards), keep_rows=False)
    hits = dict(zip(solved.hit_word_ids.tolist(), solved.hit_counts.tolist(), strict=True))
    planter, differences = Planter(edition), []
    # Chosen by a separate estimate, so that the choice cannot bias the difference.
    rough = planter.estimates(words, 1, 0.3)
    chosen = [word_id for word_id, it in enumerate(rough) if it.probability * boards > 30]
    estimates = planter.estimates([words[it] for it in chosen], 2, error)
    for word_id, found in zip(chosen, estimates, strict=True):
        variance = found.probability * (1 - found.probability) / boards + found.std_error**2
        differences.append((hits.get(word_id, 0) / boards - found.probability) / variance**0.5)

    assert len(differences) > 200
    assert abs(np.mean(differences)) < 0.2
    assert 0.85 < np.std(differences) < 1.15
    assert stats.kstest(differences, "norm").pvalue > 0.001


def test_a_word_and_its_reverse_agree_and_the_seed_decides():
    planter = Planter(NEW)

    assert estimate(planter, "net", 1, 0.05) == estimate(Planter(NEW), "ten", 1, 0.05)
    assert estimate(planter, "net", 1, 0.05) != estimate(planter, "net", 2, 0.05)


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
    assert estimate(Planter(NEW), word, 1, 0.01) == (0, 0, 0, 0, why)


def test_enable_has_the_published_number_of_possible_words(shared):
    words = set((shared / "data" / "enable1.txt").read_text().split())
    speller = Speller(NEW)

    assert sum(speller.spell(word)[1] is None for word in words) == 160_719


def test_paths_and_tilings_that_explode_are_refused():
    with pytest.raises(UserError, match="too many paths"):
        estimate(Planter(edition_of([["a"]] * 25, 5)), "a" * 14, 1, 0.01)
    with pytest.raises(UserError, match="ways"):
        estimate(Planter(edition_of([["a", "aa"]] * 25, 5)), "a" * 24, 1, 0.01)


def test_a_word_on_every_board_is_never_above_one():
    planter = Planter(edition_of([["t"], ["o"], ["e"], ["a", "t"]], 2))

    assert max(estimate(planter, "toe", seed, 0.05).probability for seed in range(20)) == 1


def test_a_word_has_the_same_estimate_alone_and_in_any_list():
    words = ["quiet", "toe", "fork", "inconsequentially", "teen"]
    alone = [estimate(Planter(NEW), word, 3, 0.02) for word in words]

    assert Planter(NEW).estimates(words, 3, 0.02) == alone
    assert Planter(NEW).estimates(words[::-1], 3, 0.02) == alone[::-1]


@pytest.mark.slow
@pytest.mark.parametrize(
    "word", ["tease", "seventeen", "internationalists", "electroencephalographs"]
)
def test_on_a_large_grid_seeds_differ_by_the_standard_error(word):
    planter = Planter(find_edition(None, "master").edition)
    found = [estimate(planter, word, seed, 0.03) for seed in range(60)]
    spread = np.std([it.probability for it in found], ddof=1)

    assert spread == pytest.approx(np.mean([it.std_error for it in found]), rel=0.3, abs=0)
    assert {it.expected_paths for it in found} == {None}


@pytest.mark.slow
@pytest.mark.parametrize(("faces", "error"), [(6, 0.05), (20, 0.05), (20, 0.01)])
def test_a_rare_choice_of_dice_is_in_the_standard_error(faces, error):
    """The word needs the first die's t and nothing else. The last die's e gives a second path."""
    planter = Planter(edition_of([["t", "x"], ["o"], ["e"], ["e", *"x" * (faces - 1)]], 2))
    found = [estimate(planter, "toe", seed, error) for seed in range(1000)]
    differences = np.array([(it.probability - 0.5) / it.std_error for it in found])

    assert 0.9 < differences.std() < 1.1
    assert np.mean(abs(differences) > 1.96) < 0.07
