"""Which dice show a planted word's tiles, each choice drawn by its chance of showing them.

A state is the multiset of tiles that still need a die. It is numbered with a digit for each kind of
tile, so placing a tile subtracts that digit's stride, and the last state is the whole word.
"""

from typing import NamedTuple

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from wordwh.boggle.engine.draws import Stream, uniform
from wordwh.boggle.engine.path_diagram import Integers
from wordwh.compiling import internal

Floats = NDArray[np.float64]

# Enough for any word of 18 tiles. A longer word's commonest tiles may be left out of the table.
MAX_TABLE_STATES = 1 << 18
# Choices are drawn this many at once, so that their cache misses overlap.
DRAWS = 8
_TILE, _COPIES, _STRIDE = range(3)


class DiceTable(NamedTuple):
    """One thread's memory, which `tabulate` fills for one tiling at a time."""

    shares: Floats  # By die and tile, the share of the die's faces that show the tile.
    scarcest_first: Integers  # The tiles.
    # By die d and state: the chance that dice show its tiles, summed over each choice of dice ≥ d.
    chances: Floats
    kinds: Integers  # For each kind in the table: its tile, copies and stride. Then a row for none.
    left_out: Integers  # The tiles that are not in the table.
    sizes: Integers  # How many kinds, states and tiles left out there are.
    needed: Integers  # By kind and draw, the copies that still need a die.
    states: Integers  # This and the rest are by draw.
    taken: Integers
    marks: Floats
    spare: NDArray[np.uint8]  # The dice that show none of the word's tiles.
    spare_counts: Integers
    weights: Floats


def dice_table(shares: Floats) -> DiceTable:
    dice = len(shares)
    return DiceTable(
        shares,
        np.argsort((shares > 0).sum(axis=0), kind="stable"),
        np.empty((dice + 1) * MAX_TABLE_STATES),
        np.zeros((dice + 1, 3), np.int64),
        np.zeros(dice, np.int64),
        np.zeros(3, np.int64),
        np.zeros((dice + 1, DRAWS), np.int64),
        np.zeros(DRAWS, np.int64),
        np.zeros(DRAWS, np.int64),
        np.zeros(DRAWS),
        np.zeros((DRAWS, dice + 1), np.uint8),
        np.zeros(DRAWS, np.int64),
        np.zeros(DRAWS),
    )


@internal
def tabulate(table: DiceTable, tiles: NDArray[np.uint8], tile_count: int) -> float:
    """Returns the chance that the tiles come up on one path, divided by a draw's mean weight.

    That is the permanent of the tiles-by-dice matrix of shares, over the ordered choices of dice.
    """
    shares, kinds, chances = table.shares, table.kinds, table.chances
    dice = len(shares)
    kind_count, state_count, left_count, scale = 0, 1, 0, 1.0
    for tile in table.scarcest_first:
        copies = 0
        for step in range(tile_count):
            copies += tiles[step] == tile
        if (dice + 1) * state_count * (copies + 1) > len(chances):
            for _ in range(copies):
                table.left_out[left_count] = tile
                left_count += 1
        elif copies:
            kinds[kind_count, _TILE], kinds[kind_count, _COPIES] = tile, copies
            kinds[kind_count, _STRIDE] = state_count
            kind_count, state_count = kind_count + 1, state_count * (copies + 1)
            for copy in range(copies):  # Equal tiles can take their dice in any order.
                scale *= copy + 1
    kinds[kind_count, _STRIDE] = 0
    table.sizes[0], table.sizes[1], table.sizes[2] = kind_count, state_count, left_count

    for state in range(state_count):
        chances[dice * state_count + state] = state == 0
    for die in range(dice - 1, -1, -1):
        row, later = chances[die * state_count :], chances[(die + 1) * state_count :]
        for state in range(uint64(state_count)):
            row[state] = later[state]
        for kind in range(kind_count):
            share, stride = shares[die, kinds[kind, _TILE]], kinds[kind, _STRIDE]
            run = stride * kinds[kind, _COPIES]
            for start in range(0, state_count if share > 0 else 0, run + stride):
                for state in range(uint64(start), uint64(start + run)):
                    row[state + uint64(stride)] += share * later[state]
    for step in range(tile_count):
        scale /= dice - step
    return float(chances[state_count - 1] * scale)


@internal
def draw_dice(table: DiceTable, stream: Stream) -> None:
    """Fill in `spare`, `spare_counts` and `weights`. A weight is 1 if no tile is left out.

    Die by die, a random mark falls among the terms that sum to the table's entry: first the one
    that leaves the die spare, then one for each kind of tile still needed.
    """
    shares, _, chances, kinds, left_out, sizes, needed, states, taken, marks = table[:10]
    spare, spare_counts, weights = table[10:]
    kind_count, state_count, left_count = sizes[0], sizes[1], sizes[2]
    for draw in range(DRAWS):
        states[draw], spare_counts[draw], weights[draw] = state_count - 1, 0, 1.0
        for kind in range(kind_count):
            needed[kind, draw] = kinds[kind, _COPIES]
    for die in range(len(shares)):
        row, later = chances[die * state_count :], chances[(die + 1) * state_count :]
        for draw in range(DRAWS):
            state = uint64(states[draw])
            marks[draw], taken[draw] = uniform(stream) * row[state] - later[state], kind_count
        for kind in range(kind_count):
            share, stride = shares[die, kinds[kind, _TILE]], kinds[kind, _STRIDE]
            if share > 0:
                for draw in range(DRAWS):
                    is_needed = needed[kind, draw] > 0
                    term = is_needed * share * later[uint64(states[draw] - is_needed * stride)]
                    taken[draw] += (kind - taken[draw]) * ((term > 0) & (marks[draw] >= 0))
                    marks[draw] -= term
        for draw in range(DRAWS):
            states[draw] -= kinds[uint64(taken[draw]), _STRIDE]
            needed[uint64(taken[draw]), draw] -= 1
            spare[draw, uint64(spare_counts[draw])] = die
            spare_counts[draw] += taken[draw] == kind_count
    for index in range(left_count):
        for draw in range(DRAWS):
            weights[draw] *= _use_die(
                shares, left_out[index], stream, spare[draw], spare_counts[draw]
            )
            spare_counts[draw] -= 1


@internal
def _use_die(
    shares: Floats, tile: int, stream: Stream, spare: NDArray[np.uint8], spare_count: int
) -> float:
    """Use up a spare die, picked by its share of the tile. Returns the sum of the shares."""
    total, chosen = 0.0, 0
    for index in range(spare_count):
        total += shares[spare[index], tile]
        if uniform(stream) * total < shares[spare[index], tile]:
            chosen = index
    spare[chosen] = spare[spare_count - 1]
    return total
