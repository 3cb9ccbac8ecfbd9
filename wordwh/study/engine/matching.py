"""Pair like words, then deal each pair to the two lists so that the lists balance."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import coo_array

from wordwh.errors import UserError
from wordwh.spelling import PLAIN, Spelling
from wordwh.study.engine.trials import Floats, Integers
from wordwh.text import counted

BALANCED = 0.1
ARM_DRAWS = 5_000
# Words that have no Zipf score are taken as this rare, for measuring distance only.
UNLISTED_ZIPF = 0.5


@dataclass(frozen=True)
class Candidate:
    word: str
    probability: float
    mean_turns: float
    mean_paths: float
    familiarity: float | None  # Prevalence, or Zipf where no norms are loaded
    zipf: float | None

    def covariates(self) -> list[float]:
        known = np.nan if self.familiarity is None else self.familiarity
        return [len(self.word), self.probability, self.mean_turns, self.mean_paths, known]


@dataclass(frozen=True)
class Matching:
    pairs: list[tuple[Candidate, Candidate]]  # List a, list b
    worst_difference: float

    @property
    def words(self) -> list[Candidate]:
        return [candidate for pair in self.pairs for candidate in pair]


def teaches(word: str, other: str, spelling: Spelling = PLAIN) -> bool:
    """Whether learning one of these words gives away the other."""
    word, other = spelling.letters(word), spelling.letters(other)
    return word in other or other in word or sorted(word) == sorted(other)


def unrelated(
    words: Iterable[str], most: int, taken: Collection[str] = (), spelling: Spelling = PLAIN
) -> list[str]:
    """The first `most` words that teach neither each other nor any word already taken."""
    kept: list[str] = []
    for word in words:
        if len(kept) >= most:
            break
        if not any(teaches(word, other, spelling) for other in (*taken, *kept)):
            kept.append(word)
    return kept


def most_pairs(candidates: Sequence[Candidate]) -> int:
    lacking = sum(candidate.familiarity is None for candidate in candidates)
    return lacking // 2 + (len(candidates) - lacking) // 2


def match(
    candidates: Sequence[Candidate],
    pair_count: int,
    rng: np.random.Generator,
    required: Collection[str] = (),
    lacking_pairs: int | None = None,
) -> Matching:
    """The closest pairs, dealt to two lists.

    Words that lack a familiarity pair only with each other, in `lacking_pairs` pairs if given.
    """
    covariates = np.array([candidate.covariates() for candidate in candidates])
    pairs = optimal_pairs(
        _distances(candidates, covariates),
        np.isnan(covariates[:, -1]),
        pair_count,
        np.array([candidate.word in required for candidate in candidates]),
        lacking_pairs,
    )
    pairs, worst = _balanced_arms(covariates, pairs, rng)
    pairs = pairs[np.argsort(-covariates[pairs, 1].sum(axis=1), kind="stable")]  # Commonest first.
    return Matching([(candidates[a], candidates[b]) for a, b in pairs], worst)


def _distances(candidates: Sequence[Candidate], covariates: Floats) -> Floats:
    """Squared distances, in standard deviations. Zipf stands in where familiarity is lacking."""
    lacks = np.isnan(covariates[:, -1])
    zipf = np.array([UNLISTED_ZIPF if c.zipf is None else c.zipf for c in candidates])
    points = covariates.copy()
    points[lacks, -1] = zipf[lacks]
    points[:, :-1] /= _spread(points[:, :-1])
    for kind in (lacks, ~lacks):
        if kind.any():
            points[kind, -1] /= _spread(points[kind, -1])
    return np.asarray(((points[:, None] - points[None]) ** 2).sum(axis=2))


def _spread(values: Floats) -> Floats:
    spread = values.std(axis=0)
    return np.where(spread > 1e-12, spread, 1)


def optimal_pairs(
    distances: Floats,
    lacks: np.ndarray,
    pair_count: int,
    required: np.ndarray,
    lacking_pairs: int | None = None,
) -> Integers:
    """The disjoint pairs of least total distance, by an integer program over all pairs."""
    edges = np.array(
        [(a, b) for a, b in combinations(range(len(lacks)), 2) if lacks[a] == lacks[b]],
        int,
    ).reshape(-1, 2)
    impossible = UserError(
        f"these words cannot make {counted(pair_count, 'pair')} that hold all the required ones, "
        "since words with and without a familiarity score do not mix. Ask for more pairs."
    )
    if not len(edges):
        raise impossible
    edge_numbers = np.repeat(np.arange(len(edges)), 2)
    ends = coo_array((np.ones(edges.size), (edges.ravel(), edge_numbers)), (len(lacks), len(edges)))
    rules = [
        LinearConstraint(ends, required.astype(float), 1),
        LinearConstraint(np.ones(len(edges)), pair_count, pair_count),
    ]
    if lacking_pairs is not None:
        rules.append(LinearConstraint(lacks[edges[:, 0]], lacking_pairs, lacking_pairs))
    best = milp(
        distances[edges[:, 0], edges[:, 1]],
        constraints=rules,
        integrality=np.ones(len(edges)),
        bounds=Bounds(0, 1),
        options={"mip_rel_gap": 0, "presolve": False},
    )
    if not best.success:
        raise impossible
    return np.asarray(edges[best.x > 0.5])


def standardised_differences(first: Floats, second: Floats) -> Floats:
    """Differences of means over the pooled standard deviation, along the last axis."""
    difference = np.abs(first.mean(axis=-1) - second.mean(axis=-1))
    if first.shape[-1] < 2:
        return np.where(difference < 1e-12, 0, np.inf)
    pooled = np.sqrt((first.var(axis=-1, ddof=1) + second.var(axis=-1, ddof=1)) / 2)
    return np.where(difference < 1e-12, 0, difference / np.maximum(pooled, 1e-12))


def _balanced_arms(
    covariates: Floats, pairs: Integers, rng: np.random.Generator
) -> tuple[Integers, float]:
    """Deal the pairs at random many times. Keep the first balanced deal, or else the best."""
    swaps = rng.random((ARM_DRAWS, len(pairs), 1)) < 0.5
    deals = np.where(swaps, pairs[:, ::-1], pairs)
    worst = np.zeros(ARM_DRAWS)
    for values in covariates.T:
        if (known := ~np.isnan(values[pairs[:, 0]])).any():
            dealt = values[deals[:, known]]
            worst = np.maximum(worst, standardised_differences(dealt[..., 0], dealt[..., 1]))
    chosen = np.argmax(worst < BALANCED) if worst.min() < BALANCED else np.argmin(worst)
    return deals[chosen], float(worst[chosen])
