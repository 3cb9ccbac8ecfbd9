"""What is known of each position's cost, in a table of fixed size that all threads share.

A position's key is 126 bits, made from its candidates, its turns left, its hints in hard mode, and
the width of the search. A row of the table has two slots: one keeps the largest position that has
come to the row, and the other the latest.

A slot is four integers: each half of the key xor the value, the value, and the number of
candidates. A slot that two threads wrote at once then matches no key, so no lock is needed.
"""

from wordwh.wordle.engine.exact.arrays import (
    GUESS_BITS,
    GUESS_MASK,
    NO_GUESS,
    Arrays,
    Candidates,
    Integers,
    helper,
    signed,
    unsigned,
)
from wordwh.wordle.engine.exact.bounds import colour_at

Key = tuple[int, int]
SLOT = 4
ROW = 2 * SLOT


@helper(forceinline=True)
def key_of(
    arrays: Arrays, candidates: Candidates, turns: int, width: int, last_guess: int, code: int
) -> Key:
    """Arrays.keys has two numbers for each answer, and then some for each letter."""
    keys, length = arrays.keys, len(arrays.letters)
    # n candidates never need more than n turns, so more than that make no difference.
    low, high = 0, width << 8 | min(turns, len(candidates))
    for at in range(len(candidates)):
        low ^= keys[unsigned(2 * candidates[at])]
        high ^= keys[unsigned(2 * candidates[at] + 1)]
    hints = 0
    for position in range(length):
        colour = colour_at(code, position, length)
        if colour > 0:
            first = 2 * len(arrays.weights) + arrays.letters[position, last_guess] * (length + 1)
            # Added, since xor would cancel a letter found twice. The shift leaves room for the sum.
            hints += keys[first + (position if colour == 2 else length)] >> 4
    return low, high ^ hints


@helper(forceinline=True)
def _row_of(memo: Integers, key: Key) -> int:
    return ((key[0] ^ key[1]) & (len(memo) // ROW - 1)) * ROW


@helper()
def recalled(memo: Integers, key: Key) -> tuple[int, int]:
    """A lower bound, which is 0 if nothing is known, and the best guess if the bound is exact."""
    row = _row_of(memo, key)
    for slot in (row, row + SLOT):
        value = memo[slot + 2]
        if memo[slot] ^ value == key[0] and memo[slot + 1] ^ value == key[1]:
            return value >> GUESS_BITS, (value & GUESS_MASK) + NO_GUESS
    return 0, signed(NO_GUESS)


@helper()
def remember(memo: Integers, key: Key, size: int, cost: int, best: int) -> None:
    slot = _row_of(memo, key)
    if memo[slot + 3] > size:
        slot += SLOT
    value = cost << GUESS_BITS | best - NO_GUESS
    memo[slot] = key[0] ^ value
    memo[slot + 1] = key[1] ^ value
    memo[slot + 2] = value
    memo[slot + 3] = size
