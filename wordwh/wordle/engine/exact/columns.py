"""Compiled clues: filling a table with them, and measuring each guess's groups.

engine/kernel.py and engine/information.py do the same with no compiler, several times more slowly.
"""

from collections.abc import Sequence
from math import log2
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordwh.parallel.workers import open_workers
from wordwh.wordle.engine.exact.arrays import BLOCK, LANES, Integers, entry, unsigned
from wordwh.wordle.engine.information import Information
from wordwh.wordle.engine.kernel import letters_of
from wordwh.wordle.engine.limits import MAX_PAIRS_RATED, check_pair_count
from wordwh.wordle.engine.weights import shares_of

SIZE_BITS = 16  # A group's weight and its size are added as one integer, the size in the low bits.
TOTAL_UNITS = 1 << 46
UNITS_PER_BIT = 1 << 44  # Whole units add up the same in any order, so that like guesses tie.
COLUMNS_AT_ONCE = 16  # Their counters fit in the processor's first cache.
STRIP = 960  # Guesses at a time. With a power of two, rows would share places in the cache.


def numbered(words: Sequence[str], multiple: int = LANES) -> NDArray[Any]:
    """A row for each word, with its letters numbered from 0 in a type that also holds a clue.

    Copies of the first word fill it up to a multiple. Coming after it, they are never chosen.
    """
    letters = letters_of([*words, *[words[0]] * (-len(words) % multiple)])
    alphabet, numbers = np.unique(letters, return_inverse=True)
    # Bytes where they will do, since a vector instruction then compares twice as many.
    kind = np.min_scalar_type(max(3 ** letters.shape[1], len(alphabet)))
    return numbers.reshape(letters.shape).astype(kind)


def fill(clues: NDArray[Any], answers: NDArray[Any], guesses: NDArray[Any]) -> None:
    """`clues` comes as zeros, with a row per answer and a column per guess."""
    letters = np.ascontiguousarray(guesses.T)
    earlier = np.array(
        [(letters[:at] == row).sum(axis=0) for at, row in enumerate(letters)], np.int8
    )
    _fill(clues, answers, letters, earlier, np.empty(BLOCK, np.int8))


def measured(
    guesses: Sequence[str], answers: Sequence[str], weights: Sequence[float]
) -> Information:
    """As `information`, on every core, for words of up to five letters."""
    check_pair_count(len(guesses), len(answers), MAX_PAIRS_RATED)
    letters = numbered([*answers, *guesses, *[guesses[0]] * (-len(guesses) % STRIP)], 1)
    of_answers, of_guesses = letters[: len(answers)], letters[len(answers) :]
    units = np.maximum(np.array(shares_of(weights)) * TOTAL_UNITS, 1).astype(np.int64)
    out = np.empty((len(of_guesses), len(Information._fields)))

    def measure(starts: range) -> bool:
        clues = np.empty((len(answers), STRIP), letters.dtype)
        groups = np.zeros((COLUMNS_AT_ONCE, 3 ** letters.shape[1]), np.int64)
        for start in starts:
            clues.fill(0)
            fill(clues, of_answers, of_guesses[start : start + STRIP])
            _measure(clues, units << SIZE_BITS | 1, groups, out[start : start + STRIP])
        return True

    with open_workers(None, None) as pool:
        starts, step = range(0, len(out), STRIP), pool.thread_count
        list(pool.results(measure, ((starts[first::step],) for first in range(step))))
    bits, remaining, largest, count = out[: len(guesses)].T
    return Information(bits, remaining, largest.astype(np.int64), count.astype(np.int64))


@entry()
def _fill(
    clues: NDArray[Any],
    answers: NDArray[Any],
    letters: NDArray[Any],
    earlier_copies: NDArray[np.int8],
    copies: NDArray[np.int8],
) -> None:
    """The inner loops run as vector code.

    `letters` has a row per position and a column per guess, and so has `earlier_copies`: how often
    the guess has that letter further left.
    """
    length = len(letters)
    for start in range(0, clues.shape[1], BLOCK):
        for row in range(len(answers)):
            codes, answer = clues[row, start : start + BLOCK], answers[row]
            for position in range(length):
                # The answer's copies of each guess's letter that no green further right claims.
                own, claimed = letters[position, start:], earlier_copies[position, start:]
                for at in range(len(codes)):
                    copies[at] = -claimed[at]
                for other in range(length):
                    letter, theirs, is_left = (
                        answer[other],
                        letters[other, start:],
                        other < position,
                    )
                    for at in range(len(codes)):
                        copies[at] += (own[at] == letter) & (is_left | (theirs[at] != letter))
                letter = answer[position]
                for at in range(len(codes)):
                    is_green = own[at] == letter
                    codes[at] = 3 * codes[at] + is_green + (is_green | (copies[at] > 0))


@entry(error_model="numpy")
def _measure(
    clues: NDArray[Any], packed: Integers, groups: Integers, out: NDArray[np.float64]
) -> None:
    """For each guess, a row of `out` with the fields of `Information`.

    `packed` has each answer's weight and a size of 1. `groups` has zeros, by column and code.
    """
    total = 0
    for row in range(len(packed)):
        total += packed[row] >> SIZE_BITS
    for start in range(0, len(out), COLUMNS_AT_ONCE):
        for row in range(len(clues)):
            codes, item = clues[row, start:], packed[row]
            for column in range(COLUMNS_AT_ONCE):
                groups[column, unsigned(codes[column])] += item
        for column in range(COLUMNS_AT_ONCE):
            bits = largest = count = 0
            remaining = 0.0
            for code in range(groups.shape[1]):
                group = groups[column, code]
                if group != 0:
                    share, size = (group >> SIZE_BITS) / total, group & (1 << SIZE_BITS) - 1
                    bits += int(-share * log2(share) * UNITS_PER_BIT)
                    remaining += share * size
                    largest, count = max(largest, size), count + 1
                    groups[column, code] = 0
            measures = out[start + column]
            measures[0], measures[1] = bits / UNITS_PER_BIT, remaining
            measures[2], measures[3] = largest, count
