"""Fresh boards, for measuring the words' paths and for play."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from wordwh.boggle.engine.arrays import as_board
from wordwh.boggle.engine.board import Board, Path, paths_of
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.roll import roll_stream
from wordwh.boggle.engine.solver import Solver
from wordwh.study.engine.trials import Flags

POOL_BOARDS = 100_000
# Tracing is done in Python, and this many boards give a mean number of turns to about 0.05.
TRACED_BOARDS = 200


class Pool:
    """Rolled boards, and which of some words each holds."""

    def __init__(self, edition: Edition, seed: int, words: Sequence[str]) -> None:
        self.edition = edition
        # Runs name their random streams by digits alone, so this stream gives other boards.
        self._boards = roll_stream(edition, f"study/{seed}", POOL_BOARDS)
        self._column = {word: column for column, word in enumerate(sorted(words))}
        solved = Solver(sorted(words), edition).solve(self._boards)
        rows = np.repeat(np.arange(POOL_BOARDS), solved.word_counts)
        self._path_counts = np.zeros((POOL_BOARDS, len(words)), np.int32, order="F")
        self._path_counts[rows, solved.row_word_ids] = solved.row_path_counts

    def board(self, index: int) -> Board:
        return as_board(self._boards[index], self.edition)

    def holds(self, words: Sequence[str]) -> Flags:
        """A (board, word) table."""
        return self._path_counts[:, [self._column[word] for word in words]] > 0

    def hit_count(self, word: str) -> int:
        return int(np.count_nonzero(self._path_counts[:, self._column[word]]))

    def mean_paths(self, word: str) -> float:
        return int(self._path_counts[:, self._column[word]].sum()) / self.hit_count(word)

    def mean_turns(self, word: str) -> float:
        indexes = np.flatnonzero(self.holds([word]))[:TRACED_BOARDS]
        paths = [trace(word, self.board(index), self.edition)[0] for index in indexes]
        return sum(turns(path, self.edition.columns) for path in paths) / len(paths)


def trace(word: str, board: Board, edition: Edition) -> tuple[Path, int]:
    """The straightest path of a word that the board holds, and its number of paths."""
    paths = list(paths_of(edition.spelling.letters(word), board))
    return straightest(paths, board.columns), len(paths)


def turns(path: Path, columns: int) -> int:
    """Changes of direction along a path of cells, which count from 0, row by row."""
    places = [divmod(cell, columns) for cell in path]
    steps = [(to[0] - start[0], to[1] - start[1]) for start, to in pairwise(places)]
    return sum(step != next_step for step, next_step in pairwise(steps))


def straightest(paths: Sequence[Path], columns: int) -> Path:
    """The path with the fewest turns: the one that stands for the word on that board."""
    return min(paths, key=lambda path: (turns(path, columns), tuple(path)))
