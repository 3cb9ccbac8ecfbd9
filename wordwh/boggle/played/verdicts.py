"""Judging the words that a player typed, against a board and a list."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import inf
from typing import NamedTuple

from wordwh.boggle.engine.board import Board, paths_of
from wordwh.boggle.engine.edition import Edition
from wordwh.lists.stored import words_with_letters_of
from wordwh.warehouse.connection import Warehouse

COUNTS, REPEATED = "counts", "repeated"
NOT_ON_BOARD = "not on the board"

Typed = tuple[str, float | None]  # A word as it was entered, and the second of the round.


class Entry(NamedTuple):
    word: str
    seconds: float | None
    verdict: str
    points: int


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


def suggests_another_board(traced_count: int, word_count: int) -> bool:
    """Whether so few of a round's words are on its board that it was probably played on another."""
    return word_count >= 5 and 5 * traced_count < word_count


def judged(
    typed: Sequence[Typed],
    board: Board,
    edition: Edition,
    listed: Mapping[str, str],
    round_seconds: int,
) -> list[Entry]:
    """An entry for each that was typed, in order. `listed` is from `listed_words`."""
    words = [listed.get(text) or edition.spelling.stored(text) for text, _ in typed]
    in_list = {listed[text] for text, _ in typed if text in listed}
    times = [inf if seconds is None else seconds for _, seconds in typed]
    earliest: dict[str, int] = {}
    for place in sorted(range(len(typed)), key=times.__getitem__):
        earliest.setdefault(words[place], place)

    def entry(place: int) -> Entry:
        word, seconds = words[place], typed[place][1]
        if earliest[word] != place:
            return Entry(word, seconds, REPEATED, 0)
        if (length := edition.spelling.length(word)) < edition.min_length:
            return Entry(word, seconds, "too short", 0)
        if word not in in_list:
            return Entry(word, seconds, "not in the list", 0)
        if not is_on_board(word, board, edition):
            return Entry(word, seconds, NOT_ON_BOARD, 0)
        if seconds is not None and seconds > round_seconds:
            return Entry(word, seconds, "late", 0)
        return Entry(word, seconds, COUNTS, edition.points(length))

    return [entry(place) for place in range(len(typed))]
