from itertools import combinations
from statistics import mean, variance

import numpy as np
import pytest

from wordwh.errors import UserError
from wordwh.study.engine.matching import Candidate, match, optimal_pairs, teaches, unrelated
from wordwh.study.pool import straightest, turns


def least_total(distances, lacks, free, count):
    """By trying every set of pairs."""
    if count == 0:
        return 0
    return min(
        (
            distances[a, b]
            + least_total(distances, lacks, [c for c in free if a < c != b], count - 1)
            for a, b in combinations(free, 2)
            if lacks[a] == lacks[b]
        ),
        default=np.inf,
    )


@pytest.mark.parametrize("seed", range(10))
def test_pairs_are_the_best_of_all_possible(seed):
    rng = np.random.default_rng(seed)
    points = rng.normal(size=(9, 2))
    distances = ((points[:, None] - points) ** 2).sum(axis=2)
    lacks = rng.random(9) < 0.4

    pairs = optimal_pairs(distances, lacks, 4, np.zeros(9, bool))

    assert len(set(pairs.ravel())) == 8
    assert all(lacks[a] == lacks[b] for a, b in pairs)
    best = least_total(distances, lacks, list(range(9)), 4)
    assert sum(distances[a, b] for a, b in pairs) == pytest.approx(best)


def test_a_required_word_is_paired_however_far_it_is():
    distances = np.subtract.outer([0, 1, 50], [0, 1, 50]) ** 2.0
    required = np.array([False, False, True])

    assert optimal_pairs(distances, np.zeros(3, bool), 1, required).tolist() == [[1, 2]]
    with pytest.raises(UserError, match="cannot make 1 pair"):
        optimal_pairs(distances, required, 1, required)


def test_the_lists_are_redrawn_until_they_balance():
    rng = np.random.default_rng(0)
    candidates = [
        Candidate(f"w{number:03}", *rng.random(3), rng.normal() if number % 2 else None, None)
        for number in range(70)
    ]

    pairs = match(candidates, 20, rng, lacking_pairs=10).pairs

    assert sum(a.familiarity is None and b.familiarity is None for a, b in pairs) == 10
    for name in ("probability", "mean_turns", "mean_paths", "familiarity"):
        a, b = ([v for p in pairs if (v := getattr(p[arm], name)) is not None] for arm in (0, 1))
        assert abs(mean(a) - mean(b)) < 0.1 * ((variance(a) + variance(b)) / 2) ** 0.5


def test_anagrams_and_parts_teach_each_other():
    assert teaches("tael", "tela")
    assert teaches("toeas", "toea")
    assert not teaches("teet", "teat")
    words = ["toea", "toeas", "oe", "tael", "tela", "hest", "seta"]
    assert unrelated(words, 2) == ["toea", "tael"]
    assert unrelated(words, 9, taken=["eats"]) == ["toea", "tael", "hest"]


@pytest.mark.parametrize(
    ("path", "expected"),
    [((0,), 0), ((0, 1, 2, 3), 0), ((3, 6, 9, 12), 0), ((0, 1, 5), 1), ((0, 1, 5, 4, 8), 3)],
)
def test_turns_are_changes_of_direction(path, expected):
    assert turns(path, columns=4) == expected


def test_equal_steps_in_cell_numbers_can_be_a_turn():
    assert turns((0, 1, 2), columns=2) == 1
    assert straightest([(0, 1, 5), (0, 5, 10)], columns=4) == (0, 5, 10)
