"""Planting a word on random boards, and counting the paths that then spell it.

Boards come in groups of six that share one choice of dice. Each has its own path, and each spare
die turns through its faces from one to the next. Every board is still a fair sample, but a group
costs less than six separate boards, and the luck of the faces mostly cancels.

Sets of cells are bit masks.
"""

from typing import NamedTuple

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from wordwh.boggle.engine.bits import lowest_bit
from wordwh.boggle.engine.board import neighbours
from wordwh.boggle.engine.draws import Stream, random_below
from wordwh.boggle.engine.edition import MAX_TILE_LETTERS, Edition
from wordwh.boggle.engine.path_diagram import Integers
from wordwh.boggle.engine.planting_dice import DRAWS, DiceTable
from wordwh.boggle.engine.roll import dice_arrays
from wordwh.compiling import internal

GROUP_BOARDS = 6
BATCH_BOARDS = GROUP_BOARDS * DRAWS
MAX_COUNT_STEPS = 200_000  # For the average board of a batch.
# A place is a letter of the word on one board: its offset times this, plus the board's number.
_LETTER = uint64(64)
_PLACE_SHIFT, _ONE = uint64(40), uint64(1)
_CELLS = uint64((1 << 40) - 1)

Masks = NDArray[np.uint64]


class BoardSpace(NamedTuple):
    """One thread's memory, for a batch of boards."""

    adjacent: Masks  # By cell.
    face_counts: Integers
    turned: NDArray[np.uint8]  # By die, its face on a group's first board, and board: the tile.
    tile_lengths: NDArray[np.uint8]
    paths: NDArray[np.uint8]  # By board and step, the cell that the word is planted on.
    turns: Masks  # Twice over, where each spare die of a group has its six tiles in `turned`.
    cells_of_tile: Masks  # By tile and board.
    length_at: NDArray[np.uint8]  # By board and cell, the letters on its tile.
    cells_at: Masks  # By place, the cells whose tile matches the word there.
    queue: Masks
    path_counts: Integers  # By board.


def board_space(edition: Edition) -> BoardSpace:
    cell_count, (faces, face_counts) = edition.cell_count, dice_arrays(edition)
    sides = face_counts[:, None, None]
    turns = np.arange(faces.shape[1])[:, None] + np.arange(GROUP_BOARDS) * sides // GROUP_BOARDS
    adjacent = neighbours(edition.rows, edition.columns)
    return BoardSpace(
        np.array([sum(1 << it for it in cells) for cells in adjacent], np.uint64),
        face_counts,
        faces[np.arange(cell_count)[:, None, None], turns % sides].ravel(),
        np.array([len(tile) for tile in edition.tile_ids], np.uint8),
        np.zeros((BATCH_BOARDS, cell_count), np.uint8),
        np.zeros(2 * cell_count, np.uint64),
        np.zeros((len(edition.tile_ids), BATCH_BOARDS), np.uint64),
        np.zeros((BATCH_BOARDS, cell_count), np.uint8),
        np.zeros((cell_count * MAX_TILE_LETTERS + 1) * int(_LETTER), np.uint64),
        np.empty(2 * MAX_COUNT_STEPS * BATCH_BOARDS, np.uint64),
        np.zeros(BATCH_BOARDS, np.int64),
    )


@internal
def lay_out(
    boards: BoardSpace, dice: DiceTable, tiles: NDArray[np.uint8], tile_count: int, stream: Stream
) -> None:
    """Lay the tiles along each board's path, and its group's spare dice in the other cells."""
    _, face_counts, turned, _, paths, turns, cells_of_tile = boards[:7]
    cell_count = len(face_counts)
    spare_count, die_size = cell_count - tile_count, len(turned) // cell_count
    for tile in range(len(cells_of_tile)):
        for board in range(BATCH_BOARDS):
            cells_of_tile[tile, board] = 0
    for group in range(DRAWS):
        for index in range(spare_count):  # Shuffle the dice, and roll each.
            die, place = dice.spare[group, index], random_below(stream, index + 1)
            face = np.int64(random_below(stream, face_counts[die]))
            turns[index] = turns[place]
            turns[place] = die * die_size + face * GROUP_BOARDS
        for index in range(spare_count):
            turns[spare_count + index] = turns[index]
        for member in range(GROUP_BOARDS):
            board, free = uint64(group * GROUP_BOARDS + member), ~uint64(0)
            for step in range(uint64(tile_count)):
                cell = _ONE << uint64(paths[board, step])
                cells_of_tile[tiles[step], board] |= cell
                free ^= cell
            # Each board starts at another die, or the same one would always get the first corner.
            first = uint64(member * spare_count // GROUP_BOARDS)
            for index in range(first, first + uint64(spare_count)):
                rest = free & free - _ONE
                cells_of_tile[turned[turns[index] + uint64(member)], board] |= free ^ rest
                free = rest


@internal
def count_paths(boards: BoardSpace, matches: Masks, letter_count: int) -> bool:
    """Fill in `path_counts`, or return False if that takes too many steps.

    `matches` has, for each letter of the word, the mask of the tiles that match from there. The
    search is breadth-first over all boards at once, and free of branches, as in kernel.py. A step
    is two numbers: its place with the cells still to try for it, and the cells used before it.
    """
    adjacent = boards.adjacent
    length_at, cells_at, queue, path_counts = boards[7:]
    has_long_tiles = _match_cells(boards, matches, letter_count)
    head = tail = uint64(0)
    for board in range(uint64(BATCH_BOARDS)):
        queue[tail], queue[tail + _ONE] = board << _PLACE_SHIFT | cells_at[board], 0
        tail += uint64(2 * (cells_at[board] != 0))
        path_counts[board] = 0
    end, last = uint64(letter_count) * _LETTER, uint64(len(queue) - 4)
    while head < tail <= last:
        step, used = queue[head], queue[head + _ONE]
        head += uint64(2)
        cell, place, others = lowest_bit(step), step >> _PLACE_SHIFT, step & step - _ONE
        queue[tail], queue[tail + _ONE] = others, used
        tail += uint64(2 * (others & _CELLS != 0))
        board = place % _LETTER
        place += _LETTER * uint64(length_at[board, cell] if has_long_tiles else 1)
        path_counts[board] += place >= end
        used |= step ^ others
        choices = cells_at[place] & adjacent[cell] & ~used
        queue[tail], queue[tail + _ONE] = place << _PLACE_SHIFT | choices, used
        tail += uint64(2 * (choices != 0))
    return bool(head == tail)


@internal
def _match_cells(boards: BoardSpace, matches: Masks, letter_count: int) -> bool:
    """Fill in `cells_at`. If a tile of several letters matches, say so and fill in `length_at`."""
    cells_of_tile, length_at, cells_at = boards[6:9]
    matching, has_long_tiles = uint64(0), False
    for offset in range(letter_count + 1):
        row, rest = cells_at[uint64(offset) * _LETTER :], matches[offset]
        matching |= rest
        for board in range(BATCH_BOARDS):
            row[board] = 0
        while rest:
            tile, rest = lowest_bit(rest), rest & rest - _ONE
            has_long_tiles |= boards.tile_lengths[tile] > 1
            for board in range(BATCH_BOARDS):
                row[board] |= cells_of_tile[tile, board]
    while has_long_tiles and matching:
        tile, matching = lowest_bit(matching), matching & matching - _ONE
        for board in range(BATCH_BOARDS):
            cells = cells_of_tile[tile, board]
            while cells:
                length_at[board, lowest_bit(cells)] = boards.tile_lengths[tile]
                cells &= cells - _ONE
    return has_long_tiles
