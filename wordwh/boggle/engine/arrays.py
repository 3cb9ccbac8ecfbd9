"""Boards in bulk: a row of tile ids for each board."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
from numba import uint64
from numpy.typing import NDArray

from wordwh.boggle.engine.board import Board
from wordwh.boggle.engine.edition import Edition, written
from wordwh.compiling import compiled

Boards = NDArray[np.uint8]

_SLASH = ord("/")


def as_array(boards: Sequence[Board], edition: Edition) -> Boards:
    ids = [[edition.tile_ids[tile] for tile in board.tiles] for board in boards]
    return np.array(ids, np.uint8).reshape(len(boards), edition.cell_count)


def as_board(tile_ids: Boards, edition: Edition) -> Board:
    tiles = list(edition.tile_ids)
    return Board(tuple(tiles[tile_id] for tile_id in tile_ids), edition.columns)


def vowel_counts(boards: Boards, edition: Edition) -> NDArray[np.uint8]:
    is_vowel = np.array([tile in edition.vowels for tile in edition.tile_ids], np.uint8)
    counts: NDArray[np.uint8] = np.einsum("ij->i", is_vowel.take(boards))
    return counts


def board_texts(boards: Boards, edition: Edition) -> pa.Array:
    """Each board as `str(Board)` writes it."""
    symbols = np.array([written((tile,)).encode() for tile in edition.tile_ids])
    widths = np.array([len(it) for it in symbols], np.uint64)
    text = np.empty(boards.size * (symbols.itemsize + 1), np.uint8)
    offsets = np.zeros(len(boards) + 1, np.int32)
    bytes_of = symbols.view(np.uint8).reshape(len(symbols), -1)
    _write(np.ascontiguousarray(boards), edition.columns, bytes_of, widths, text, offsets)
    buffers = pa.py_buffer(offsets), pa.py_buffer(text[: offsets[-1]].copy())
    return pa.StringArray.from_buffers(len(boards), *buffers)


@compiled(_nrt=False)
def _write(
    boards: Boards,
    columns: int,
    bytes_of: NDArray[np.uint8],
    widths: NDArray[np.uint64],
    text: NDArray[np.uint8],
    offsets: NDArray[np.int32],
) -> None:
    end = uint64(0)
    for board in range(len(boards)):
        for row_start in range(0, boards.shape[1], columns):
            for cell in range(row_start, row_start + columns):
                tile = boards[board, cell]
                for byte in range(widths[tile]):
                    text[end + byte] = bytes_of[tile, byte]
                end += widths[tile]
            text[end] = _SLASH
            end += uint64(row_start + columns < boards.shape[1])
        offsets[board + 1] = end
