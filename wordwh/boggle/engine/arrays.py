"""Boards in bulk: a row of tile ids for each board."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from wordwh.boggle.engine.board import Board
from wordwh.boggle.engine.edition import Edition, written

Boards = NDArray[np.uint8]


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
    from pyarrow.compute import binary_join

    symbols = pa.array([*(written((tile,)) for tile in edition.tile_ids), "/"])
    row_starts = list(range(edition.columns, edition.cell_count, edition.columns))
    with_slashes = np.insert(boards, row_starts, len(symbols) - 1, axis=1)
    width = with_slashes.shape[1]
    offsets = np.arange(0, with_slashes.size + 1, width, dtype=np.int32)
    return binary_join(pa.ListArray.from_arrays(offsets, symbols.take(with_slashes.ravel())), "")
