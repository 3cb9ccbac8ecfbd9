"""The counts that planting draws from: paths on the grid, and ways to give tiles their dice."""

from functools import lru_cache

import numpy as np
from numba import njit
from numpy.typing import NDArray

from wordwh.boggle.engine.board import neighbours

# Up to here every path can be listed, at four bits a cell: 12 million of them on 4×4.
MAX_EXACT_CELLS = 16
CELL_BITS = 4

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]


@lru_cache(maxsize=8)
def neighbour_masks(rows: int, columns: int) -> Integers:
    return np.array([sum(1 << it for it in cells) for cells in neighbours(rows, columns)], np.int64)


@lru_cache(maxsize=2 * MAX_EXACT_CELLS)
def all_paths(rows: int, columns: int, length: int) -> Integers:
    """Every self-avoiding path on a small grid, with its last cell in the lowest bits."""
    if length == 1:
        return np.arange(rows * columns, dtype=np.int64)
    shorter = all_paths(rows, columns, length - 1)
    paths: Integers = _extended(shorter, length - 1, neighbour_masks(rows, columns))
    return paths.copy()


@njit(cache=True, nogil=True)
def _extended(paths: Integers, length: int, adjacent: Integers) -> Integers:
    longer = np.empty(8 * len(paths) + 1, np.int64)
    count = 0
    for path in paths:
        steps = adjacent[path & 15]
        for step in range(length):
            steps &= ~(1 << (path >> CELL_BITS * step & 15))
        for cell in range(len(adjacent)):
            longer[count] = path << CELL_BITS | cell
            count += steps >> cell & 1
    return longer[:count]


@lru_cache(maxsize=64)
def path_guide(rows: int, columns: int, length: int) -> Floats:
    """For a larger grid: how promising each cell is at each step, which weights then correct.

    It counts the walks that could follow. Walks may cross themselves, so they crowd the centre
    more than paths can, and the count is softened.
    """
    walks = np.ones((length, rows * columns))
    for step in reversed(range(length - 1)):
        sums = np.array([walks[step + 1, list(cells)].sum() for cells in neighbours(rows, columns)])
        walks[step] = sums / sums.max()
    return walks**0.6


@njit(cache=True, nogil=True)
def dice_table(shares: Floats, copies: Integers) -> tuple[Floats, Integers]:
    """The chance, summed over all choices of dice from d on, that they show a multiset of tiles.

    `shares[d, t]` is the share of die d's faces that show tile t. A multiset is a number with one
    digit for each tile, in base copies[t] + 1. Times the orderings of equal tiles, the entry for
    all dice and the whole word is the permanent of the letters-by-dice matrix.

    Also returns, for each multiset, a mask of the tiles that it holds.
    """
    state_count = 1
    for count in copies:
        state_count *= count + 1
    table = np.zeros((len(shares) + 1, state_count))
    table[len(shares), 0] = 1
    tiles_held = np.zeros(state_count, np.int64)
    for die in range(len(shares) - 1, -1, -1):
        row, later = table[die], table[die + 1]
        for state in range(state_count):
            row[state] = later[state]
        stride = 1
        for tile, count in enumerate(copies):
            period, share = stride * (count + 1), shares[die, tile]
            for start in range(0, state_count if share > 0 else 0, period):
                for state in range(start + stride, start + period):
                    row[state] += share * later[state - stride]
                    tiles_held[state] |= 1 << tile
            stride = period
    return table, tiles_held
