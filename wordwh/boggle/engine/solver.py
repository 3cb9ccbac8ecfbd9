"""Every word on many boards, with its number of paths."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordwh.boggle.engine import kernel
from wordwh.boggle.engine.arrays import Boards, as_board
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.trie import build_trie
from wordwh.boggle.engine.twins import Twins, with_twins
from wordwh.errors import UserError

# Thousands of times what a usual board takes. The kernel's 26 bits would allow 67 million.
MAX_STEPS = 4_000_000


@dataclass(frozen=True)
class Solved:
    # For each board.
    word_counts: NDArray[np.int64]
    path_counts: NDArray[np.int64]
    points: NDArray[np.int64]
    # For each word that any board holds.
    hit_word_ids: NDArray[np.int32]
    hit_counts: NDArray[np.uint32]
    # For each word of each board, board after board. Empty unless rows are kept.
    row_word_ids: NDArray[np.int32]
    row_path_counts: NDArray[np.int32]


class Solver:
    """Safe to share between threads. A word's id is its index in the sorted `words`.

    They are stored words, which it compares by the edition's spelling: see `find_edition`.
    """

    def __init__(self, words: Sequence[str], edition: Edition) -> None:
        self.edition = edition
        self.trie = build_trie(words, edition)

    def solve(self, boards: Boards, *, keep_rows: bool = True) -> Solved:
        if self.trie.twins:
            return _with_twins(self._search(boards, True), self.trie.twins, keep_rows)
        return self._search(boards, keep_rows)

    def _search(self, boards: Boards, keep_rows: bool) -> Solved:
        trie, edition = self.trie, self.edition
        space = kernel.workspace(edition.rows, edition.columns, trie.nodes.dtype, MAX_STEPS)
        rows_a_board = 128 if keep_rows else 0
        rows = np.empty((2, 4096 + rows_a_board * len(boards)), np.uint32)  # It can grow.
        tallies = np.zeros((len(trie.word_of_tally), kernel.TALLY_SIZE), np.uint32)
        tallies[:, kernel.WORD_ID] = trie.word_of_tally
        tallies[:, kernel.SCORE] = trie.points_of_tally
        totals = np.empty((len(boards), 3), np.int64)
        done = row_count = 0
        while True:
            board_count, new_rows = kernel.search(
                np.ascontiguousarray(boards[done:]),
                len(edition.tiles),
                trie.nodes,
                trie.tally_of_node,
                space,
                tallies.ravel(),
                totals[done:],
                rows[0, row_count:],
                rows[1, row_count:],
                keep_rows,
            )
            done, row_count = done + board_count, row_count + new_rows
            if done == len(boards):
                break
            if rows.shape[1] - row_count > len(space.queue):
                # The rows had room, so it was the queue that overflowed.
                raise UserError(
                    f"the board {as_board(boards[done], edition)} has too many paths with "
                    f"this list: the limit is {MAX_STEPS:,} steps a board. Use more varied tiles, "
                    "or a list without long runs of the same few letters."
                )
            rows = _doubled(rows, row_count)
        hit_tallies = np.flatnonzero(tallies[:, kernel.HITS])
        return Solved(
            word_counts=totals[:, kernel.WORDS],
            path_counts=totals[:, kernel.PATHS],
            points=totals[:, kernel.POINTS],
            hit_word_ids=trie.word_of_tally[hit_tallies],
            hit_counts=tallies[hit_tallies, kernel.HITS],
            row_word_ids=rows[0, :row_count].view(np.int32),
            row_path_counts=rows[1, :row_count].view(np.int32),
        )


def _with_twins(solved: Solved, twins: Twins, keep_rows: bool) -> Solved:
    """The kernel finds each sequence of letters once. This counts every word that has it."""
    board_count = len(solved.points)
    word_ids, rows = with_twins(solved.row_word_ids, twins)
    boards = np.repeat(np.arange(board_count), solved.word_counts)[rows]
    path_counts = solved.row_path_counts[rows]
    hit_word_ids, hits = with_twins(solved.hit_word_ids, twins)
    kept = slice(len(word_ids) if keep_rows else 0)
    return Solved(
        word_counts=np.bincount(boards, minlength=board_count),
        path_counts=np.bincount(boards, path_counts, board_count).astype(np.int64),
        points=solved.points,
        hit_word_ids=hit_word_ids,
        hit_counts=solved.hit_counts[hits],
        row_word_ids=word_ids[kept],
        row_path_counts=path_counts[kept],
    )


def _doubled(rows: NDArray[np.uint32], row_count: int) -> NDArray[np.uint32]:
    larger = np.empty((2, 2 * rows.shape[1]), np.uint32)
    larger[:, :row_count] = rows[:, :row_count]
    return larger
