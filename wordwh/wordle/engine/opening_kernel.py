"""The compiled loops of the search for fixed openings. openings.py explains what a cost is."""

import numpy as np
from numpy.typing import NDArray

from wordwh.compiling import compiled

# A row per guess and a column per answer. Each row numbers its own clues from 0, with no gaps.
Clues = NDArray[np.uint16]
Numbers = NDArray[np.int64]
Indexes = NDArray[np.uint32]


@compiled()
def renumber(clues: Clues) -> None:
    """Number each row's clues from 0, so that counting them needs no array of all 3¹⁰ codes."""
    seen_in_row = np.full(1 << 16, -1, np.int64)
    numbers = np.zeros(1 << 16, np.uint16)
    for row in range(len(clues)):
        count = 0
        for answer in range(clues.shape[1]):
            code = clues[row, answer]
            if seen_in_row[code] != row:
                seen_in_row[code], numbers[code] = row, count
                count += 1
            clues[row, answer] = numbers[code]


@compiled()
def split_costs(clues: Clues, members: Indexes, ends: Numbers, size_costs: Numbers) -> Numbers:
    """The cost of each guess (a column) once told whether the answer is in each set (a row).

    The sets lie end to end in `members`.
    """
    costs = np.zeros((len(ends), len(clues)), np.int64)
    everywhere = np.zeros(clues.shape[1], np.uint32)
    inside = np.zeros(clues.shape[1], np.uint32)
    for guess in range(len(clues)):
        row, clue_count = clues[guess], 0
        for clue in row:
            everywhere[clue] += 1
            clue_count = max(clue_count, clue + 1)
        start = 0
        for subset in range(len(ends)):
            for answer in members[start : ends[subset]]:
                inside[row[answer]] += 1
            for clue in range(clue_count):
                outside = everywhere[clue] - inside[clue]
                costs[subset, guess] += size_costs[inside[clue]] + size_costs[outside]
                inside[clue] = 0
            start = ends[subset]
        for clue in range(clue_count):
            everywhere[clue] = 0
    return costs


@compiled()
def cheapest_additions(
    clues: Clues,
    guesses: Numbers,
    members: Indexes,
    ends: Numbers,
    growth_costs: Numbers,
    best_costs: Numbers,
    best_guesses: Numbers,
) -> int:
    """Find the guesses that best split some groups of answers, which lie end to end in `members`.

    `best_costs` comes filled with the cost to beat, and is kept in order. A guess is dropped as
    soon as it reaches the last of them, so large groups should come first. Returns how many clues
    were read, as a measure of work.
    """
    sizes = np.zeros(clues.shape[1], np.uint32)
    work = 0
    for guess in guesses:
        row, cost, start = clues[guess], 0, 0
        for end in ends:
            for at in range(start, end):
                clue = row[members[np.uint64(at)]]
                cost += growth_costs[sizes[clue]]
                sizes[clue] += 1
            for at in range(start, end):
                sizes[row[members[np.uint64(at)]]] = 0
            start = end
            if cost >= best_costs[-1]:
                break
        work += start
        if cost < best_costs[-1]:
            place = len(best_costs) - 1
            while place > 0 and best_costs[place - 1] > cost:
                best_costs[place] = best_costs[place - 1]
                best_guesses[place] = best_guesses[place - 1]
                place -= 1
            best_costs[place], best_guesses[place] = cost, guess
    return work
