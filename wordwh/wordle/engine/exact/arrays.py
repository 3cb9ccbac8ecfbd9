"""What the compiled search works on.

Guesses are numbered with the answers first, heaviest first, so an answer and the guess of that
word share a number. The cost of a set of candidates is the sum, over their games, of the guesses
played times the answer's weight. Without weights, each answer weighs 1.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from wordwh.compiling import compiled

Candidates = NDArray[np.uint32]  # Answers by number, in rising order, and so heaviest first.
Integers = NDArray[np.int64]

NO_GUESS = -1
GUESS_BITS = 24  # A cost and a guess are packed into one integer, the guess in the low bits.
GUESS_MASK = (1 << GUESS_BITS) - 1
BLOCK = 1024  # Guesses scanned at a time, so that their clues stay in the processor's cache.
LANES = 32  # Guesses whose clues are marked at a time.

# The items of Arrays.counters, and the columns of Arrays.groups.
WORK, MAX_WORK, STAMP, GROUP_COUNT = range(4)
START, SIZE, CODE, COST, BEST = range(5)

# The kernels allocate nothing, so they can do without numba's reference counts, which are slow.
entry = partial(compiled, _nrt=False, no_cfunc_wrapper=True)
# Only other kernels call these. Leaving out the way in from Python halves the time to compile.
helper = partial(entry, no_cpython_wrapper=True)

# Casts in kernels. An unsigned index spares numba its test for a negative one. `signed` keeps sums
# of array items from wrapping, and keeps numba from compiling a function again for a constant.
signed = cast(Callable[[Any], int], np.int64)
unsigned = cast(Callable[[Any], int], np.uint32)


class Arrays(NamedTuple):
    # What threads share.
    clues: NDArray[Any]  # Codes, with a row per answer and a column per guess.
    octets: Integers  # The same memory, eight bytes to an item.
    weights: NDArray[Any]
    letters: NDArray[Any]  # A row per position and a column per guess. No rows in normal mode.
    keys: Integers  # Random numbers, from which a position's key in the memo is made.
    memo: Integers
    # One thread's scratch space. The first three have a row for each depth of the recursion.
    members: Candidates  # The candidates, group by group.
    groups: Integers
    queues: Integers  # The guesses still to try.
    losses: NDArray[Any]  # By guess.
    flags: NDArray[np.uint8]  # Two for each guess of a block.
    marks: NDArray[np.uint32]  # By lane and clue code. Empty for long words.
    stamps: Integers  # By clue code.
    counters: Integers
