"""Judging the words that a player typed, against a board and a list."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from wordwh.boggle.engine.board import Board, paths_of
from wordwh.boggle.engine.edition import Edition
from wordwh.lists.stored import words_with_letters_of
from wordwh.warehouse.connection import Warehouse

VALID = "valid"

Times = dict[str, float | None]  # The second of the round at which each word was first entered.


class Entry(NamedTuple):
    word: str
    seconds: float | None
    verdict: str
    points: int


def add_time(times: Times, word: str, seconds: float | None) -> None:
    """A word that is entered twice keeps its earlier time."""
    times[word] = min((it for it in (times.get(word), seconds) if it is not None), default=None)


def listed_words(
    warehouse: Warehouse, list_name: str, typed: Iterable[str], preferred: Collection[str] = ()
) -> dict[str, str]:
    """The list's word for each text that has one.

    Words with the same letters are one find: a preferred word among them, or else the first.
    """
    held = words_with_letters_of(warehouse, list_name, typed)
    return {
        text: next((word for word in words if word in preferred), words[0])
        for text, words in held.items()
        if words
    }


def is_on_board(word: str, board: Board, edition: Edition) -> bool:
    return any(paths_of(edition.spelling.letters(word), board))


def judged(typed: Times, board: Board, edition: Edition, listed: Mapping[str, str]) -> list[Entry]:
    """One entry for each different word. `listed` is from `listed_words`."""
    times: Times = {}
    for text, seconds in typed.items():
        add_time(times, listed.get(text) or edition.spelling.stored(text), seconds)
    in_list = {listed[text] for text in typed if text in listed}

    def entry(word: str, seconds: float | None) -> Entry:
        if len(word) < edition.min_length:
            return Entry(word, seconds, "too short", 0)
        if word not in in_list:
            return Entry(word, seconds, "not in the list", 0)
        if not is_on_board(word, board, edition):
            return Entry(word, seconds, "not on the board", 0)
        return Entry(word, seconds, VALID, edition.points(len(word)))

    return [entry(word, seconds) for word, seconds in times.items()]
