"""What a set of dice gives a player, over series of 100 games."""

from math import ceil, floor, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.roll import roll_stream
from wordwh.boggle.engine.solver import Solver
from wordwh.parallel.workers import Workers

SERIES_BOARDS = 100
_BATCH_BOARDS = 1_000
_Z = NormalDist().inv_cdf(0.975)

Integers = NDArray[np.int64]
Interval = tuple[float, float, float]  # A value, and the ends of its 95% interval.


class Played(NamedTuple):
    word_counts: Integers  # For each board.
    different_counts: Integers  # For each series, its different words.
    single_word_ids: Integers  # For each series in turn, the words that only one of its boards has.


def played(solver: Solver, edition: Edition, stream: str, count: int, workers: Workers) -> Played:
    """Roll the edition's dice. If the solver's grid is smaller, each board uses some of them."""
    tasks = ((solver, edition, f"{stream}/{at}") for at in range(0, count, _BATCH_BOARDS))
    return Played(*map(np.concatenate, zip(*workers.results(_batch, tasks), strict=True)))


def _batch(solver: Solver, edition: Edition, stream: str) -> Played:
    boards = roll_stream(edition, stream, _BATCH_BOARDS)
    solved = solver.solve(boards[:, : solver.edition.cell_count])
    ends = np.cumsum(solved.word_counts)[SERIES_BOARDS - 1 : -1 : SERIES_BOARDS]
    series = [np.unique(it, return_counts=True) for it in np.split(solved.row_word_ids, ends)]
    return Played(
        solved.word_counts,
        np.array([len(word_ids) for word_ids, _ in series]),
        np.concatenate([word_ids[counts == 1] for word_ids, counts in series]),
    )


def mean(values: Integers) -> Interval:
    average, reach = float(values.mean()), _Z * float(values.std(ddof=1)) / sqrt(len(values))
    return average, max(average - reach, 0), average + reach


def share(count: int, sample_size: int, population: int) -> Interval:
    """From a sample drawn without replacement: Wilson's interval, which closes as it nears all."""
    seen = count / sample_size
    spread = _Z**2 / sample_size * (population - sample_size) / max(population - 1, 1)
    reach = sqrt(spread * seen * (1 - seen) + spread**2 / 4)
    low, high = ((seen + spread / 2 + it) / (1 + spread) for it in (-reach, reach))
    return seen, low, high


def quantile(values: Integers, share: float) -> Interval:
    """The number of values below the true one is binomial, which gives the ranks of the ends."""
    ordered, rank = np.sort(values).tolist(), share * len(values)
    reach = _Z * sqrt(rank * (1 - share))
    return ordered[round(rank) - 1], ordered[floor(rank - reach) - 1], ordered[ceil(rank + reach)]
