"""The guesses to try at a position, in a heap: the search seldom needs more than the first few."""

from typing import Any

from numpy.typing import NDArray

from wordwh.wordle.engine.exact.arrays import (
    GUESS_BITS,
    Candidates,
    Integers,
    entry,
    helper,
    signed,
)
from wordwh.wordle.engine.exact.bounds import weight_of
from wordwh.wordle.engine.limits import NO_TREE


@entry()
def enqueue(
    weights: NDArray[Any], losses: NDArray[Any], candidates: Candidates, limit: int, queue: Integers
) -> tuple[int, int]:
    """After a full scan, queue the guesses that tell anything, each packed with its bound.

    Those whose bounds reach `limit` may be left out. Returns how many are queued, and a bound for
    those left out.
    """
    weight = weight_of(weights, candidates)
    useless = weight - weights[candidates[0]]  # The loss of a guess that leaves one group.
    count = signed(0)
    for at in range(len(candidates)):
        guess = signed(candidates[at])
        queue[count] = (2 * weight + losses[guess] - weights[guess]) << GUESS_BITS | guess
        losses[guess] = useless
        count += 1
    too_much = min(useless, limit - 2 * weight)
    for guess in range(len(queue)):
        if losses[guess] < too_much:
            queue[count] = (2 * weight + losses[guess]) << GUESS_BITS | guess
            count += 1
    for at in range(count // 2 - 1, -1, -1):
        sink(queue, count, at, queue[at])
    return count, limit if too_much < useless else NO_TREE


@helper()
def sink(heap: Integers, count: int, at: int, item: int) -> None:
    """Put `item` at this place in the heap, or as far below it as it belongs."""
    while 2 * at + 1 < count:
        child = 2 * at + 1
        child += child + 1 < count and heap[child + 1] < heap[child]
        if item <= heap[child]:
            break
        heap[at], at = heap[child], child
    heap[at] = item
