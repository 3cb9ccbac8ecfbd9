"""All that could have been found on the boards that people play."""

from collections.abc import Sequence

from wordwh.boggle.engine.board import Board
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.solution import FoundWord, path_counts, solution
from wordwh.lists.stored import list_words
from wordwh.warehouse.connection import Warehouse


class Answers:
    """Words that have the same letters are one find, so only the first of them is an answer."""

    def __init__(self, words: Sequence[str], edition: Edition) -> None:
        self._edition = edition
        self._keys, word_ids, _ = edition.spelling.keys(words)
        self._word_of = dict(zip(self._keys, (words[it] for it in word_ids), strict=True))

    def on(self, board: Board) -> list[str]:
        """In code point order."""
        found = path_counts(board, self._keys, self._edition)
        return sorted(self._word_of[it] for it in found if len(it) >= self._edition.min_length)


def answer_keys(
    warehouse: Warehouse, list_name: str, edition: Edition, boards: Sequence[Board]
) -> list[list[FoundWord]]:
    """Each board's words with their points and a path, the best first."""
    answers = Answers(list_words(warehouse, list_name), edition)
    return [solution(board, answers.on(board), edition) for board in boards]
