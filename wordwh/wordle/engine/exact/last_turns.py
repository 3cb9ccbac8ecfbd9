"""The chance of winning in the two or three turns that are left, with the best play for that."""

from collections.abc import Sequence

import numpy as np

from wordwh.wordle.engine.exact.table import ClueTable
from wordwh.wordle.engine.position import Position


def win_chances(position: Position, guesses: Sequence[str], safest_count: int) -> dict[str, float]:
    """Of these guesses, and of those that leave the least to luck after one more turn."""
    weights = list(position.chances.values())
    table = ClueTable(position.words, position.guesses, weights, hard=position.hard)
    search, total = table.search(), table.weight(table.answers)
    losses = search.losses(table.answers)

    def lost_weight(guess: int) -> int:
        if position.turns_left == 2:
            return int(losses[guess])
        groups = [group for group in table.groups(table.answers, guess) if len(group) > 2]
        return sum(int(search.losses(group, guess).min()) for group in groups)

    safest = np.argsort(losses, kind="stable")[:safest_count].tolist()
    numbers = dict.fromkeys([*map(table.number_of.__getitem__, guesses), *safest])
    return {table.words[guess]: 1 - lost_weight(guess) / total for guess in numbers}
