"""Quick bounds and estimates of what each guess costs, by which the search shortlists guesses.

A cost is the total number of guesses in the games of a set of candidates. A set of n costs at
least 2n - 1: at best, one is guessed at once and each of the others next.
"""

import numpy as np
from numpy.typing import NDArray

from wordwh.compiling import compiled
from wordwh.wordle.engine.kernel import Codes

Numbers = NDArray[np.uint32]  # Unsigned, which spares numba a test for negative indices.

UNITS_PER_GUESS = 1000  # Estimates are integers, so that every machine ranks guesses alike.


def marginal_costs(answer_count: int) -> NDArray[np.int64]:
    """Item n is how much a group's estimated cost rises when it grows from n answers to n + 1.

    The estimate is the least possible cost, plus a term that grows slowly with the group. It only
    ranks guesses, and any weight from 0.05 to 0.3 on that term ranks them about equally well.
    """
    sizes = np.arange(1, answer_count + 1)
    estimated = 2 * sizes - 1 + 0.1 * sizes * np.log2(np.maximum(sizes / 2, 1))
    return np.array(np.rint(np.diff(estimated, prepend=0) * UNITS_PER_GUESS), dtype=np.int64)


@compiled()
def guess_costs(
    clues: Codes,
    marginal_cost: NDArray[np.int64],
    sizes: Numbers,
    candidates: Numbers,
    guesses: Numbers,
    largest_allowed: int,
) -> tuple[Numbers, NDArray[np.int64], NDArray[np.int64]]:
    """The guesses that leave no group too large, with the least and the estimated cost of each.

    A group is the candidates that give one clue. `clues` has a row per answer and a column per
    guess. `sizes` is scratch space: a zero for each clue code, of which the last is the win.
    """
    usable = np.empty(len(guesses), dtype=np.uint32)
    least = np.empty(len(guesses), dtype=np.int64)
    estimated = np.empty(len(guesses), dtype=np.int64)
    kept = 0
    for guess in guesses:
        units = group_count = largest = 0
        for answer in candidates:
            code = clues[answer, guess]
            size = sizes[code]
            sizes[code] = size + 1
            units += marginal_cost[size]
            group_count += size == 0
            largest = max(largest, size + 1)
        wins = sizes[-1]
        for answer in candidates:
            sizes[clues[answer, guess]] = 0
        usable[kept] = guess
        # One guess for each candidate now, then 2n - 1 for each group of n but the win.
        least[kept] = 3 * len(candidates) - group_count - wins
        estimated[kept] = units - wins * UNITS_PER_GUESS
        kept += largest <= largest_allowed
    return usable[:kept], least[:kept], estimated[:kept]
