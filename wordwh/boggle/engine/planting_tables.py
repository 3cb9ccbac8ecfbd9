"""The counts that planting draws from: paths on the grid, and ways to give tiles their dice."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordwh.boggle.engine.board import neighbours
from wordwh.compiling import compiled

# On a grid this small every path can be listed, at four bits a cell: 12 million of them on 4×4.
MAX_EXACT_CELLS = 16
CELL_BITS, CELL_MASK = 4, 15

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
    paths: Integers = _one_cell_longer(shorter, length - 1, neighbour_masks(rows, columns))
    return paths.copy()


@compiled()
def _one_cell_longer(paths: Integers, length: int, adjacent: Integers) -> Integers:
    longer = np.empty(8 * len(paths) + 1, np.int64)
    count = 0
    for path in paths:
        steps = adjacent[path & CELL_MASK]
        for step in range(length):
            steps &= ~(1 << (path >> CELL_BITS * step & CELL_MASK))
        for cell in range(len(adjacent)):
            longer[count] = path << CELL_BITS | cell
            count += steps >> cell & 1
    return longer[:count]


@lru_cache(maxsize=64)
def path_guide(rows: int, columns: int, length: int) -> Floats:
    """By step and cell, how strongly to favour the cell when drawing a path on a large grid.

    It counts the walks that could follow, to avoid dead ends. Walks may cross themselves, so they
    crowd the centre more than paths do, and a power below 1 makes up for that.
    """
    walks = np.ones((length, rows * columns))
    for step in reversed(range(length - 1)):
        sums = np.array([walks[step + 1, list(cells)].sum() for cells in neighbours(rows, columns)])
        walks[step] = sums / sums.max()
    return walks**0.6


@compiled()
def dice_table(shares: Floats, copies: Integers) -> tuple[Floats, Integers]:
    """table[d, m]: the chance that dice show multiset m, summed over each choice of dice ≥ d.

    `shares[d, t]` is the share of die d's faces that show tile t. A multiset is numbered with one
    digit per tile, in base copies[t] + 1, so the last is the whole word. table[0, -1] times the
    orderings of equal tiles is the permanent of the letters-by-dice matrix.
    The second result is, for each multiset, a mask of the tiles that it holds.
    """
    state_count = int(np.prod(copies + 1))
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
