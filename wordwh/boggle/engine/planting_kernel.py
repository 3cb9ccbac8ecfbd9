"""Planting a word on random boards, and counting the paths that then spell it.

Sets of cells are bit masks. Each word has its own stream of draws.
"""

from typing import NamedTuple

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from wordwh.boggle.engine.bits import inlined, lowest_bit
from wordwh.boggle.engine.draws import Stream, random_below, uniform
from wordwh.boggle.engine.planting_tables import CELL_BITS, CELL_MASK, Floats, Integers
from wordwh.compiling import compiled

MAX_COUNT_STEPS = 200_000
# Dice and paths are drawn for this many boards at once, so that their cache misses overlap.
_BATCH = 64


class Grid(NamedTuple):
    adjacent: Integers  # By cell, the mask of its neighbours.
    faces: NDArray[np.uint8]
    face_counts: Integers
    shares: Floats  # By die and tile id, the share of the die's faces that show the tile.
    tile_lengths: Integers


class Planting(NamedTuple):
    """One tiling of one word."""

    tiles: Integers  # In the order of the path.
    matches: Integers  # By letter offset, the tiles that match the word there, then -1.
    paths: Integers  # Every path of this length. Empty if the grid is too large to list them.
    guide: Floats  # From path_guide, for drawing a path when they are not listed.
    tabled_tiles: Integers  # The different tiles that get their dice from dice_table.
    tabled_copies: Integers  # How many of each the word needs.
    table: Floats  # This and `tiles_held` are the results of dice_table.
    tiles_held: Integers
    other_tiles: Integers  # Those that would make the table too large. They get dice one by one.


@compiled(error_model="numpy")
def sample(grid: Grid, planting: Planting, stream: Stream, count: int) -> tuple[float, float]:
    """Plant the word on `count` boards. Returns the sums of weight / N and of its square.

    N is the number of paths that spell the word, and the weight corrects for uneven drawing.
    Both sums are -1 if a board has too many paths to count.
    """
    adjacent, faces, face_counts, shares, tile_lengths = grid
    tiles, matches, paths, guide, _, _, _, _, other_tiles = planting
    cell_count = len(adjacent)
    cells_of_tile, length_at = np.zeros(len(tile_lengths), np.int64), np.zeros(cell_count, np.int64)
    path, spare_dice = np.zeros(cell_count, np.int64), np.zeros(cell_count, np.int64)
    cells_at = np.zeros(len(matches), np.int64)
    stack = np.zeros((cell_count + 1, 3), np.int64)
    drawn_paths, spare_masks = np.zeros(_BATCH, np.int64), np.zeros(_BATCH, np.int64)
    scratch, marks = np.zeros((2, _BATCH), np.int64), np.zeros(_BATCH)
    total = total_of_squares = 0.0
    for board in range(count):
        slot = board % _BATCH
        if slot == 0:
            _draw_dice(shares, planting, stream, scratch, marks, spare_masks)
            for index in range(_BATCH if len(paths) else 0):
                drawn_paths[index] = paths[random_below(stream, len(paths))]
        if len(paths):
            weight = float(len(paths))
            for step in range(len(tiles)):
                path[step] = drawn_paths[slot] >> CELL_BITS * step & CELL_MASK
        else:
            weight = _draw_path(adjacent, guide, stream, path)
        spare_count, rest = 0, spare_masks[slot]
        while rest:
            spare_dice[spare_count], rest = _lowest(rest), rest & rest - 1
            spare_count += 1
        for index in range(len(other_tiles)):
            weight *= _draw_die(shares, other_tiles[index], stream, spare_dice, spare_count)
            spare_count -= 1
        if weight == 0:
            continue

        # Lay the word along the path, and roll the spare dice into the other cells.
        for tile in range(len(cells_of_tile)):
            cells_of_tile[tile] = 0
        free = (1 << cell_count) - 1
        for step in range(len(tiles)):
            free ^= _place_tile(tiles[step], path[step], tile_lengths, cells_of_tile, length_at)
        while free:
            pick = random_below(stream, spare_count)
            spare_count -= 1
            die, spare_dice[pick] = uint64(spare_dice[pick]), spare_dice[uint64(spare_count)]
            face = faces[die, random_below(stream, face_counts[die])]
            free ^= _place_tile(face, _lowest(free), tile_lengths, cells_of_tile, length_at)

        for offset in range(len(matches)):
            cells = match = 0
            while matches[offset, match] >= 0:
                cells |= cells_of_tile[uint64(matches[offset, match])]
                match += 1
            cells_at[offset] = cells
        path_count = _count_paths(adjacent, cells_at, length_at, stack)
        if path_count < 0:
            return -1.0, -1.0
        total += weight / path_count
        total_of_squares += (weight / path_count) ** 2
    return total, total_of_squares


@inlined
def _place_tile(
    tile: int, cell: int, lengths: Integers, cells_of_tile: Integers, length_at: Integers
) -> int:
    """Returns the cell's bit."""
    cells_of_tile[uint64(tile)] |= 1 << cell
    length_at[uint64(cell)] = lengths[uint64(tile)]
    return 1 << cell


@inlined
def _lowest(cells: int) -> np.int64:
    return np.int64(lowest_bit(uint64(cells)))


@inlined
def _draw_path(adjacent: Integers, guide: Floats, stream: Stream, path: Integers) -> float:
    """Fill in `path` at random. Returns 1 over its chance of being drawn, or 0 at a dead end."""
    weight, used, choices = 1.0, 0, (1 << len(adjacent)) - 1
    for step in range(len(guide)):
        if choices == 0:
            return 0.0
        total, rest = 0.0, choices
        while rest:
            total += guide[step, _lowest(rest)]
            rest &= rest - 1
        mark, cell = uniform(stream) * total, _lowest(choices)
        while (mark := mark - guide[step, cell]) >= 0 and (choices := choices & choices - 1):
            cell = _lowest(choices)
        weight *= total / guide[step, cell]
        path[step] = cell
        used |= 1 << cell
        choices = adjacent[cell] & ~used
    return weight


@inlined
def _draw_dice(
    shares: Floats,
    planting: Planting,
    stream: Stream,
    scratch: Integers,
    marks: Floats,
    spare_masks: Integers,
) -> None:
    """Choose which dice show the word's tiles, and set each board's mask of the spare dice.

    Die by die, a random mark falls among the terms that sum to the table's entry: first the one
    that leaves the die spare, then one for each tile still needed. A state is the multiset of tiles
    still needed, numbered as in dice_table, so placing a tile subtracts its stride.
    """
    _, _, _, _, tiles, copies, table, tiles_held, _ = planting
    states, taken = scratch[0], scratch[1]
    for board in range(_BATCH):
        states[board], spare_masks[board] = table.shape[1] - 1, 0
    for die in range(len(shares)):
        row, later = table[die], table[die + 1]
        for board in range(_BATCH):
            state = uint64(states[board])
            marks[board], taken[board] = uniform(stream) * row[state] - later[state], 0
        stride = 1
        for kind in range(len(tiles)):
            share = shares[die, tiles[kind]]
            for board in range(_BATCH if share > 0 else 0):
                is_needed = tiles_held[uint64(states[board])] >> kind & 1
                term = is_needed * share * later[uint64(states[board] - is_needed * stride)]
                taken[board] += (stride - taken[board]) * ((term > 0) & (marks[board] >= 0))
                marks[board] -= term
            stride *= copies[kind] + 1
        for board in range(_BATCH):
            states[board] -= taken[board]
            spare_masks[board] |= np.int64(taken[board] == 0) << die


@inlined
def _draw_die(
    shares: Floats, tile: int, stream: Stream, spare: Integers, spare_count: int
) -> float:
    """Use up a spare die, picked by its share of the tile. Returns the sum of the shares."""
    total, chosen = 0.0, 0
    for index in range(spare_count):
        total += shares[spare[index], tile]
        if uniform(stream) * total < shares[spare[index], tile]:
            chosen = index
    spare[chosen] = spare[spare_count - 1]
    return total


@inlined
def _count_paths(
    adjacent: Integers, cells_at: Integers, length_at: Integers, stack: Integers
) -> int:
    """Depth-first, or -1 if too slow. `cells_at[i]` has the cells that match at letter i."""
    depth = count = offset = used = 0
    choices = cells_at[0]
    for _ in range(MAX_COUNT_STEPS):
        if choices == 0:
            if depth == 0:
                return count
            depth -= 1
            choices, used, offset = stack[depth, 0], stack[depth, 1], stack[depth, 2]
        cell, choices = _lowest(choices), choices & choices - 1
        if offset + length_at[cell] == len(cells_at):
            count += 1
            continue
        stack[depth, 0], stack[depth, 1], stack[depth, 2] = choices, used, offset
        depth += choices != 0  # Keep the entry only if it has cells left to try.
        offset += length_at[cell]
        used |= 1 << cell
        choices = cells_at[offset] & adjacent[cell] & ~used
    return -1
