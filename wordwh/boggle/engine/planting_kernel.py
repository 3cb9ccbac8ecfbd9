"""Planting a word on random boards, and counting the paths that then spell it.

Sets of cells are bit masks. Draws come from SplitMix64, whose whole state is one number, so each
word has its own stream and its estimate does not depend on how words are shared among workers.
"""

from typing import NamedTuple

import numpy as np
from numba import njit, uint64
from numpy.typing import NDArray

from wordwh.boggle.engine.bits import lowest_bit
from wordwh.boggle.engine.planting_tables import CELL_BITS, Floats, Integers

MAX_COUNT_STEPS = 200_000
# Dice and listed paths are drawn for this many boards at once, so that their waits overlap.
_TOGETHER = 64

Stream = NDArray[np.uint64]

# Helpers allocate nothing, so they can do without numba's reference counting.
_helper = njit(forceinline=True, _nrt=False, error_model="numpy")


class Grid(NamedTuple):
    adjacent: Integers
    faces: NDArray[np.uint8]
    face_counts: Integers
    shares: Floats  # By die and tile id.
    tile_lengths: Integers


class Planting(NamedTuple):
    """One tiling of one word."""

    tiles: Integers  # In the order of the path.
    matches: Integers  # By letter offset, the tiles that match the word there, then -1.
    paths: Integers  # All paths of this length, or else none, and
    guide: Floats  # the guide for drawing one.
    # The tiles whose dice are drawn exactly, from dice_table, and any others.
    tabled_tiles: Integers
    tabled_copies: Integers
    table: Floats
    tiles_held: Integers
    other_tiles: Integers


@njit(cache=True, nogil=True, error_model="numpy")
def sample(grid: Grid, planting: Planting, stream: Stream, count: int) -> tuple[float, float]:
    """The sum of weight / N over planted boards, and of its square. Negative if N explodes."""
    adjacent, faces, face_counts, shares, tile_lengths = grid
    tiles, matches, paths, guide, tabled, copies, table, tiles_held, other_tiles = planting
    cell_count = len(adjacent)
    cells_of_tile = np.zeros(len(tile_lengths), np.int64)
    length_at = np.zeros(cell_count, np.int64)
    path = np.zeros(cell_count, np.int64)
    spare_dice = np.zeros(cell_count, np.int64)
    starts = np.zeros(len(matches), np.int64)
    stack = np.zeros((cell_count + 1, 3), np.int64)
    drawn_paths = np.zeros(_TOGETHER, np.int64)
    spare_masks = np.zeros(_TOGETHER, np.int64)
    scratch = np.zeros((2, _TOGETHER), np.int64)
    marks = np.zeros(_TOGETHER)
    total = total_of_squares = 0.0
    for board in range(count):
        turn = board % _TOGETHER
        if turn == 0:
            _draw_dice(
                shares, tabled, copies, table, tiles_held, stream, scratch, marks, spare_masks
            )
            for index in range(_TOGETHER if len(paths) else 0):
                drawn_paths[index] = paths[_below(stream, len(paths))]
        if len(paths):
            weight = float(len(paths))
            for step in range(len(tiles)):
                path[step] = drawn_paths[turn] >> CELL_BITS * step & 15
        else:
            weight = _draw_path(adjacent, guide, stream, path)
        spare_count, rest = 0, spare_masks[turn]
        while rest:
            spare_dice[spare_count], rest = _lowest(rest), rest & rest - 1
            spare_count += 1
        for index in range(len(other_tiles)):
            weight *= _draw_die(shares, other_tiles[index], stream, spare_dice, spare_count)
            spare_count -= 1
        if weight == 0:
            continue

        for tile in range(len(cells_of_tile)):
            cells_of_tile[tile] = 0
        free = (1 << cell_count) - 1
        for step in range(len(tiles)):
            free ^= _show(tiles[step], path[step], tile_lengths, cells_of_tile, length_at)
        while free:
            pick = _below(stream, spare_count)
            spare_count -= 1
            die, spare_dice[pick] = uint64(spare_dice[pick]), spare_dice[uint64(spare_count)]
            face = faces[die, _below(stream, face_counts[die])]
            free ^= _show(face, _lowest(free), tile_lengths, cells_of_tile, length_at)

        for offset in range(len(matches)):
            cells = match = 0
            while matches[offset, match] >= 0:
                cells |= cells_of_tile[uint64(matches[offset, match])]
                match += 1
            starts[offset] = cells
        path_count = _count_paths(adjacent, starts, length_at, stack)
        if path_count < 0:
            return -1.0, -1.0
        total += weight / path_count
        total_of_squares += (weight / path_count) ** 2
    return total, total_of_squares


@_helper
def _show(
    tile: int, cell: int, lengths: Integers, cells_of_tile: Integers, length_at: Integers
) -> int:
    cells_of_tile[uint64(tile)] |= 1 << cell
    length_at[uint64(cell)] = lengths[uint64(tile)]
    return 1 << cell


@_helper
def _below(stream: Stream, bound: int) -> np.uint64:
    return np.uint64(np.int64(_uniform(stream) * bound))


@_helper
def _uniform(stream: Stream) -> float:
    stream[0] = bits = stream[0] + uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> uint64(30)) * uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> uint64(27)) * uint64(0x94D049BB133111EB)
    return float(np.int64((bits ^ bits >> uint64(31)) >> uint64(11))) * 2.0**-53


@_helper
def _lowest(cells: int) -> np.int64:
    return np.int64(lowest_bit(uint64(cells)))


@_helper
def _draw_path(adjacent: Integers, guide: Floats, stream: Stream, path: Integers) -> float:
    """Returns 1 over the chance of the path that it drew, or 0 at a dead end."""
    weight, used, choices = 1.0, 0, (1 << len(adjacent)) - 1
    for step in range(len(guide)):
        if choices == 0:
            return 0.0
        total, rest = 0.0, choices
        while rest:
            total += guide[step, _lowest(rest)]
            rest &= rest - 1
        mark, cell = _uniform(stream) * total, _lowest(choices)
        while (mark := mark - guide[step, cell]) >= 0 and (choices := choices & choices - 1):
            cell = _lowest(choices)
        weight *= total / guide[step, cell]
        path[step] = cell
        used |= 1 << cell
        choices = adjacent[cell] & ~used
    return weight


@_helper
def _draw_dice(
    shares: Floats,
    tiles: Integers,
    copies: Integers,
    table: Floats,
    tiles_held: Integers,
    stream: Stream,
    scratch: Integers,
    marks: Floats,
    spare_masks: Integers,
) -> None:
    """Give each die one of the tiles left, or none, in proportion to the permanent's terms."""
    states, steps = scratch[0], scratch[1]
    for board in range(_TOGETHER):
        states[board], spare_masks[board] = table.shape[1] - 1, 0
    for die in range(len(shares)):
        row, later = table[die], table[die + 1]
        for board in range(_TOGETHER):
            state = uint64(states[board])
            marks[board], steps[board] = _uniform(stream) * row[state] - later[state], 0
        stride = 1
        for kind in range(len(tiles)):
            share = shares[die, tiles[kind]]
            for board in range(_TOGETHER if share > 0 else 0):
                is_left = tiles_held[uint64(states[board])] >> kind & 1
                term = is_left * share * later[uint64(states[board] - is_left * stride)]
                steps[board] += (stride - steps[board]) * ((term > 0) & (marks[board] >= 0))
                marks[board] -= term
            stride *= copies[kind] + 1
        for board in range(_TOGETHER):
            states[board] -= steps[board]
            spare_masks[board] |= np.int64(steps[board] == 0) << die


@_helper
def _draw_die(
    shares: Floats, tile: int, stream: Stream, spare: Integers, spare_count: int
) -> float:
    """Take a spare die in proportion to its share of the tile. The weight is their total share."""
    total, chosen = 0.0, 0
    for index in range(spare_count):
        total += shares[spare[index], tile]
        if _uniform(stream) * total < shares[spare[index], tile]:
            chosen = index
    spare[chosen] = spare[spare_count - 1]
    return total


@_helper
def _count_paths(adjacent: Integers, starts: Integers, length_at: Integers, stack: Integers) -> int:
    """`starts` has, for each letter offset, the cells whose tile matches the word there."""
    depth = count = offset = used = 0
    choices = starts[0]
    for _ in range(MAX_COUNT_STEPS):
        if choices == 0:
            if depth == 0:
                return count
            depth -= 1
            choices, used, offset = stack[depth, 0], stack[depth, 1], stack[depth, 2]
        cell, choices = _lowest(choices), choices & choices - 1
        if offset + length_at[cell] == len(starts):
            count += 1
            continue
        stack[depth, 0], stack[depth, 1], stack[depth, 2] = choices, used, offset
        depth += choices != 0
        offset += length_at[cell]
        used |= 1 << cell
        choices = starts[offset] & adjacent[cell] & ~used
    return -1
