"""The compiled step of the strategy search: what one look at each guess says about its cost.

A cost is the total of guesses over a set of candidates. A set of n costs at least 2n - 1: at
best, one is guessed at once and each of the others next.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from wordwh.wordle.engine.kernel import Codes

Numbers = NDArray[np.uint32]  # Unsigned, which spares numba a test for negative indices.

UNITS_PER_GUESS = 1000


def surcharges(answer_count: int) -> NDArray[np.int64]:
    """What one more answer adds to the likely cost of a group of 0, 1, 2, ... answers.

    That cost is the least possible, plus a term that grows slowly with the group. It only orders
    the guesses, and weights from 0.05 to 0.3 order them about equally well.
    """
    sizes = np.arange(1, answer_count + 1)
    likely = 2 * sizes - 1 + 0.1 * sizes * np.log2(np.maximum(sizes / 2, 1))
    return np.array(np.rint(np.diff(likely, prepend=0) * UNITS_PER_GUESS), dtype=np.int64)


@njit(cache=True, nogil=True)
def appraise(
    clues: Codes,
    candidates: Numbers,
    guesses: Numbers,
    largest_allowed: int,
    surcharge: NDArray[np.int64],
    sizes: Numbers,
) -> tuple[Numbers, NDArray[np.int64], NDArray[np.int64]]:
    """The guesses that leave no group too large, with the least and the likely cost of each.

    `clues` has a row per answer and a column per guess. `sizes` is scratch space, a zero for each
    clue code; the last code is the win.
    """
    usable = np.empty(len(guesses), dtype=np.uint32)
    least = np.empty(len(guesses), dtype=np.int64)
    likely = np.empty(len(guesses), dtype=np.int64)
    kept = 0
    for guess in guesses:
        units = group_count = largest = 0
        for answer in candidates:
            code = clues[answer, guess]
            size = sizes[code]
            sizes[code] = size + 1
            units += surcharge[size]
            group_count += size == 0
            largest = max(largest, size + 1)
        wins = sizes[-1]
        for answer in candidates:
            sizes[clues[answer, guess]] = 0
        usable[kept] = guess
        least[kept] = 3 * len(candidates) - group_count - wins
        likely[kept] = units - wins * UNITS_PER_GUESS
        kept += largest <= largest_allowed
    return usable[:kept], least[:kept], likely[:kept]
