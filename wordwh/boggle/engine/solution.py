"""One typed board's words, for a person to read."""

from collections.abc import Sequence

import pyarrow as pa

from wordwh.boggle.engine.arrays import as_array
from wordwh.boggle.engine.board import Board, path_text, paths_of
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.solver import Solver


def solution(board: Board, words: Sequence[str], edition: Edition) -> dict[str, pa.Array]:
    """The columns word, points, path_count and path, with the best words first."""
    rules = edition.showing(board.tiles, board.columns)
    solved = Solver(words, rules).solve(as_array([board], rules))
    path_counts = {
        words[word_id]: count
        for word_id, count in zip(solved.row_word_ids, solved.row_path_counts.tolist(), strict=True)
    }
    found = sorted(path_counts, key=lambda word: (-rules.points(len(word)), word))
    paths = [path_text(next(paths_of(word, board)), board.columns) for word in found]
    return {
        "word": pa.array(found, pa.string()),
        "points": pa.array([rules.points(len(word)) for word in found], pa.int64()),
        "path_count": pa.array([path_counts[word] for word in found], pa.int64()),
        "path": pa.array(paths, pa.string()),
    }
