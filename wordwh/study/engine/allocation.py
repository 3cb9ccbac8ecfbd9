"""Who is taught which list, who shares a board with whom, and which board it is."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from wordwh.study.engine.trials import Flags, Integers

ARMS = ("a", "b")
BLOCK_SIZE = 4
SWAPS_PER_PLAYER = 30
# Meeting the same opponent again matters less than an uneven mix of lists.
REMATCH_COST = 0.1
UNEVEN_BOARD_COST = 0.1

Group = list[int]


def randomised_arms(player_count: int, rng: np.random.Generator) -> Integers:
    """Block randomisation: two of every four players get each list. A last few split evenly."""
    arms: list[int] = []
    for start in range(0, player_count, BLOCK_SIZE):
        size = min(BLOCK_SIZE, player_count - start)
        arms.extend(rng.permutation((np.arange(size) + rng.integers(2)) % 2))
    return np.array(arms)


def group_count(player_count: int, group_size: int) -> int:
    """The fewest groups within the size, unless that would leave somebody alone."""
    return min(ceil(player_count / group_size), player_count // 2)


def seating(
    arms: Integers, round_count: int, group_size: int, rng: np.random.Generator
) -> list[list[Group]]:
    """Groups for each round, so that about half of everyone's opponents share their list.

    If every group had two players of each list, a player's taught words would always be known to
    one opponent and their control words to two, which would confound cancellation with teaching.
    """
    seats = _SeatingCost(arms)
    count = group_count(len(arms), group_size)
    shuffles = (rng.permutation(len(arms)) for _ in range(round_count))
    rounds = [[group.tolist() for group in np.array_split(it, count)] for it in shuffles]
    for groups in rounds:
        for group in groups:
            seats.add(group, +1)
    for _ in range(SWAPS_PER_PLAYER * len(arms) * round_count if count > 1 else 0):
        groups = rounds[rng.integers(round_count)]
        first = rng.integers(count)
        second = (first + rng.integers(1, count)) % count
        seats.swap_unless_worse(groups[first], groups[second], rng)
    return [sorted(sorted(group) for group in groups) for groups in rounds]


class _SeatingCost:
    """The cost of a seating: each player's surplus of same-list opponents, and any rematches."""

    def __init__(self, arms: Integers) -> None:
        self._signs = [1 - 2 * int(arm) for arm in arms]
        self._surplus = [0] * len(arms)
        self._meetings = [[0] * len(arms) for _ in arms]

    def add(self, group: Sequence[int], times: int) -> float:
        """Add a group (times=1) or remove it (-1), and return the change in cost."""
        change = 0.0
        total = sum(self._signs[player] for player in group)
        for player in group:
            before, met = self._surplus[player], self._meetings[player]
            self._surplus[player] += times * (self._signs[player] * total - 1)
            change += self._surplus[player] ** 2 - before**2
            for other in group:
                if other > player:
                    change += REMATCH_COST * (2 * times * met[other] + 1)
                    met[other] += times
        return change

    def swap_unless_worse(self, first: Group, second: Group, rng: np.random.Generator) -> None:
        here, there = int(rng.integers(len(first))), int(rng.integers(len(second)))
        if self._swap(first, here, second, there) > 1e-9:
            self._swap(first, here, second, there)

    def _swap(self, first: Group, here: int, second: Group, there: int) -> float:
        change = self.add(first, -1) + self.add(second, -1)
        first[here], second[there] = second[there], first[here]
        return change + self.add(first, +1) + self.add(second, +1)


def choose_boards(
    holds: Flags, word_arms: Integers, groups: Sequence[Group], is_free: Flags
) -> list[int]:
    """A different board for each group of one sitting, from a (board, word) table.

    Each holds many study words, as evenly from both lists as it can, and above all those that
    its players have met least. Chosen boards are struck from `is_free`.
    """
    options = np.flatnonzero(is_free & holds.any(axis=1))
    table = holds[options].astype(np.float32)
    penalty = UNEVEN_BOARD_COST * np.abs(table @ (1 - 2 * word_arms).astype(np.float32))
    met = np.zeros((1 + max(map(max, groups)), len(word_arms)))
    chosen = []
    for group in groups:
        wanted = (1 / (1 + met[group]) ** 2).mean(axis=0)
        # Multiples of 1/64 add up with no rounding, so every machine breaks ties the same way.
        weights = (np.ceil(64 * wanted / wanted.max()) / 64).astype(np.float32)
        best = int(np.argmax(table @ weights - penalty))
        penalty[best] = np.inf
        met[group] += table[best]
        chosen.append(int(options[best]))
    is_free[chosen] = False
    return chosen


def example_boards(holds: Flags) -> list[int]:
    """For each word's teaching card, a board that holds it and the fewest other study words."""
    crowd = holds.sum(axis=1)
    return [int(np.argmin(np.where(column, crowd, np.inf))) for column in holds.T]
