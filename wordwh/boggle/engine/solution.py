"""One board's words, found in plain Python: that is quicker than loading the compiled solver."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordwh.boggle.engine.board import Board, Path, neighbours, paths_of
from wordwh.boggle.engine.edition import Edition

# About a second's work. Only a board of a few repeated letters, with words to match, needs more.
MAX_PLAIN_STEPS = 200_000


class FoundWord(NamedTuple):
    word: str
    points: int
    path_count: int
    path: Path  # The first in reading order.


def solution(board: Board, words: Sequence[str], edition: Edition) -> list[FoundWord]:
    """The best words first. `words` are in code point order."""
    counts = path_counts(board, edition.spelling.keys(words).keys, edition)
    found = [
        FoundWord(word, edition.points(len(letters)), count, next(paths_of(letters, board)))
        for word, letters in zip(words, map(edition.spelling.letters, words), strict=True)
        if (count := counts.get(letters)) and len(letters) >= edition.min_length
    ]
    return sorted(found, key=lambda it: (-it.points, it.word))


def path_counts(board: Board, words: Sequence[str], edition: Edition) -> dict[str, int]:
    """Each word that is on the board, with its number of paths. `words` are sorted letters."""
    counts = _plain_counts(board, words)
    return _compiled_counts(board, words, edition) if counts is None else counts


def _plain_counts(board: Board, words: Sequence[str]) -> dict[str, int] | None:
    """Each word's number of paths, or None if counting them takes too many steps."""
    adjacent = neighbours(board.rows, board.columns)
    counts: Counter[str] = Counter()
    # The letters so far, the cells that they use as a bit mask, and the cells that can come next.
    paths: list[tuple[str, int, Sequence[int]]] = [("", 0, range(len(board.tiles)))]
    for _ in range(MAX_PLAIN_STEPS):
        if not paths:
            return counts
        letters, used, cells = paths.pop()
        for cell in (cell for cell in cells if not used >> cell & 1):
            prefix = letters + board.tiles[cell]
            at = bisect_left(words, prefix)
            if at < len(words) and words[at].startswith(prefix):
                paths.append((prefix, used | 1 << cell, adjacent[cell]))
                if words[at] == prefix:
                    counts[prefix] += 1
    return None


def _compiled_counts(board: Board, words: Sequence[str], edition: Edition) -> dict[str, int]:
    from wordwh.boggle.engine.arrays import as_array
    from wordwh.boggle.engine.solver import Solver

    rules = edition.showing(board.tiles, board.columns)
    solved = Solver(words, rules).solve(as_array([board], rules))
    found = (words[word_id] for word_id in solved.row_word_ids)
    return dict(zip(found, solved.row_path_counts.tolist(), strict=True))
