"""Lower bounds on a position's cost that need no search.

After a guess, the best that can happen is that the heaviest word of each group is won on the next
turn, and every other word on the turn after. Call the weight of those other words the guess's
loss. Candidates of weight W then cost at least 2W + loss, less the guess's own weight if it is one
of them. That is their exact cost if no group has more than two words. Without weights, n
candidates that fall into p groups have a loss of n - p.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordwh.wordle.engine.exact.arrays import (
    BLOCK,
    LANES,
    NO_GUESS,
    STAMP,
    WORK,
    Arrays,
    Candidates,
    Integers,
    entry,
    helper,
    signed,
    unsigned,
)
from wordwh.wordle.engine.limits import NO_TREE

FORBIDDEN = (1 << 32) - 1  # The loss of a guess that hard mode forbids.
MOST_PAIRED = 70  # Comparing every pair of candidates is the quickest scan up to about this many.


@helper()
def weight_of(weights: NDArray[Any], candidates: Candidates) -> int:
    weight = 0
    for at in range(len(candidates)):
        weight += weights[candidates[at]]
    return weight


@helper(forceinline=True)
def loss_of(
    clues: NDArray[Any],
    weights: NDArray[Any],
    stamps: Integers,
    counters: Integers,
    candidates: Candidates,
    guess: int,
    most: int,
) -> tuple[int, int]:
    """One guess's loss, and its largest group, counted up to 3. It gives up once past `most`."""
    # A fresh pair of stamps, for clues seen once and twice, saves clearing the array.
    once = counters[STAMP] = counters[STAMP] + 2
    loss, largest = 0, 1
    for at in range(len(candidates)):
        code = clues[candidates[at], unsigned(guess)]
        if stamps[code] < once:
            stamps[code] = once
        else:
            largest = max(largest, stamps[code] - once + 2)
            stamps[code] = once + 1
            loss += weights[candidates[at]]
            if loss > most:
                break
    return loss, largest


@helper(forceinline=True)
def bound_from_candidates(arrays: Arrays, candidates: Candidates, turns: int) -> tuple[int, int]:
    """A bound from trying only the candidates as guesses, and the best guess if it is exact.

    No other guess can cost less than 2W. This settles most small groups.
    """
    weights = arrays.weights
    least, best = 0, NO_GUESS  # Counted from 2W.
    for at in range(len(candidates)):
        guess = signed(candidates[at])
        most = least + weights[guess] - (best != NO_GUESS)
        if most < 0:
            break
        loss, largest = loss_of(
            arrays.clues, weights, arrays.stamps, arrays.counters, candidates, guess, most
        )
        if loss <= most and (turns > 2 or largest == 1):
            least, best = loss - weights[guess], guess if largest <= 2 else NO_GUESS
    return 2 * weight_of(weights, candidates) + least, best


@helper()
def bound_from_scan(
    arrays: Arrays, candidates: Candidates, turns: int, least_loss: int, floor: int
) -> tuple[int, int]:
    """After a scan, the least of every guess's bound, and the best guess if that is exact."""
    weights, losses = arrays.weights, arrays.losses
    double = 2 * weight_of(weights, candidates)
    least, best = least_loss, signed(0)  # Counted from 2W.
    while losses[best] != least:
        best += 1
    if floor < double or least > 0:  # Or else the scan stopped early, and no candidate does better.
        for at in range(len(candidates)):
            guess = signed(candidates[at])
            bound = signed(losses[guess]) - weights[guess]
            if bound < least and (turns > 2 or losses[guess] == 0):
                least, best = bound, guess
    _, largest = loss_of(
        arrays.clues, weights, arrays.stamps, arrays.counters, candidates, best, signed(NO_TREE)
    )
    if largest > 1 and turns <= 2:
        return NO_TREE, NO_GUESS
    return double + least, best if largest <= 2 else NO_GUESS


@entry()
def scan(arrays: Arrays, candidates: Candidates, last_guess: int, code: int, floor: int) -> int:
    """Fill in every guess's loss, and return the least.

    If the candidates are known to cost a `floor` of 2W, it stops at a guess that loses nothing. A
    guess that hard mode forbids after `last_guess` and its clue gets the highest loss.
    """
    clues, weights = arrays.clues, arrays.weights
    may_stop = floor >= 2 * weight_of(weights, candidates)
    least = NO_TREE
    for start in range(0, len(arrays.losses), BLOCK):
        losses = arrays.losses[start : start + BLOCK]
        steps = MOST_PAIRED  # For each candidate, as a rough measure of the time taken.
        if len(candidates) <= MOST_PAIRED:
            steps = len(candidates) + 8
            _compare_pairs(clues, weights, candidates, start, losses, arrays.flags)
        elif len(arrays.marks):
            _mark_clues(arrays.octets, weights, candidates, start, losses, arrays.marks)
        else:
            steps *= 3
            for at in range(len(losses)):
                losses[at] = loss_of(
                    clues, weights, arrays.stamps, arrays.counters, candidates, start + at, NO_TREE
                )[0]
        if last_guess != NO_GUESS:
            _forbid(arrays.letters, last_guess, code, start, losses, arrays.flags)
        arrays.counters[WORK] += len(candidates) * steps * len(losses) // BLOCK
        lowest = losses[0]
        for at in range(len(losses)):
            lowest = min(lowest, losses[at])
        least = min(least, signed(lowest))
        if may_stop and least == 0:
            break
    return least


@helper(inline="always")
def _compare_pairs(
    clues: NDArray[Any],
    weights: NDArray[Any],
    candidates: Candidates,
    start: int,
    losses: NDArray[Any],
    repeats: NDArray[np.uint8],
) -> None:
    """A word is lost if an earlier one shares its clue. The inner loops run as vector code."""
    count = len(losses)
    for at in range(count):
        losses[at] = repeats[at] = 0
    for later in range(1, len(candidates)):
        own, last = clues[candidates[later], start:], later - 1
        # Four rows at a time, which saves stores. The last row is repeated to make up the four.
        for first in range(0, later, 4):
            a = clues[candidates[first], start:]
            b = clues[candidates[min(first + 1, last)], start:]
            c = clues[candidates[min(first + 2, last)], start:]
            d = clues[candidates[min(first + 3, last)], start:]
            for at in range(count):
                code = own[at]
                repeats[at] |= (code == a[at]) | (code == b[at]) | (code == c[at]) | (code == d[at])
        weight = weights[candidates[later]]
        for at in range(count):
            losses[at] += weight * repeats[at]
            repeats[at] = 0


@helper(inline="always")
def _mark_clues(
    octets: Integers,
    weights: NDArray[Any],
    candidates: Candidates,
    start: int,
    losses: NDArray[Any],
    marks: NDArray[np.uint32],
) -> None:
    """Each guess has a lane of 256 marks. Words mark their clues, and the heaviest come last."""
    total = weight_of(weights, candidates)
    for first in range(0, len(losses), LANES):
        column = (start + first) // 8
        # Reading every row once, with nothing in between, lets the memory fetch many at a time.
        for at in range(len(candidates)):
            losses[first] ^= octets[candidates[at], column]
        for at in range(len(candidates) - 1, -1, -1):
            row, weight = octets[candidates[at], column:], weights[candidates[at]]
            for octet in range(LANES // 8):
                codes = row[octet]
                for byte in range(8):
                    marks[unsigned((8 * octet + byte) * 256 + (codes >> 8 * byte & 255))] = weight
        for lane in range(LANES):
            marked, kept = marks[lane * 256 :], np.uint32(0)
            for code in range(256):
                kept = np.uint32(kept + marked[code])
                marked[code] = 0
            losses[first + lane] = total - kept


@helper(inline="always")
def _forbid(
    letters: NDArray[Any],
    last_guess: int,
    code: int,
    start: int,
    losses: NDArray[Any],
    flags: NDArray[np.uint8],
) -> None:
    """Hard mode. A legal guess repeats every earlier hint, so the last clue holds them all."""
    length, count = len(letters), len(losses)
    copies, is_legal = flags[:BLOCK], flags[BLOCK:]
    for at in range(count):
        is_legal[at] = 1
    for position in range(length):
        if colour_at(code, position, length) == 0:
            continue
        letter, found = letters[position, last_guess], 0
        for at in range(count):
            copies[at] = 0
        for other in range(length):
            found += letters[other, last_guess] == letter and colour_at(code, other, length) > 0
            row = letters[other, start:]
            for at in range(count):
                copies[at] += row[at] == letter
        row, may_move = letters[position, start:], colour_at(code, position, length) == 1
        for at in range(count):
            is_legal[at] &= (copies[at] >= np.uint8(found)) & (may_move | (row[at] == letter))
    for at in range(count):
        losses[at] |= 0 if is_legal[at] else FORBIDDEN


_POWERS_OF_THREE = 3 ** np.arange(11, dtype=np.uint32)


@helper(error_model="numpy")
def colour_at(code: int, position: int, length: int) -> int:
    """0 for grey, 1 for yellow and 2 for green."""
    return signed(unsigned(code) // _POWERS_OF_THREE[length - 1 - position] % 3)
