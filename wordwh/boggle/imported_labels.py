"""Turning another simulator's names for its boards into the numbers 1 to N."""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.sources.bulk import Chunk
from wordwh.sources.table import Table

BOARD = "board_number"
# Leaves room for a word's id beside it in 64 bits.
LARGEST_LABEL = 10**11


class BoardLabels:
    """Gives each board a place: its label if labels are numbers, else its order of appearance.

    Numbers may start anywhere, so only the whole file shows which place becomes board 1.
    """

    def __init__(self, table: Table, board_count: int, first: Chunk) -> None:
        self.table, self.board_count = table, board_count
        self.lowest, self.highest = LARGEST_LABEL, 0
        texts = first.columns[BOARD].texts
        numbers = [number for text in texts if (number := self._number(text)) is not None]
        are_numbers = len(numbers) >= len(texts) / 2 and (
            min(numbers) <= board_count or max(numbers) - min(numbers) < board_count
        )
        self.seen: dict[str, int] | None = None if are_numbers else {}

    def places(self, chunk: Chunk) -> NDArray[np.int64]:
        """The place of each row's board."""
        column = chunk.columns[BOARD]
        if self.seen is None:
            places = [self._number(text) for text in column.texts]
        else:
            seen = self.seen
            places = [seen.setdefault(it, len(seen) + 1) if it else None for it in column.texts]
        if None in places:
            code = places.index(None)
            text = column.texts[code][:40]
            why = f'"{text}" is not a board number, as the others are' if text else "it is empty"
            raise self.table.error(chunk.first_line(BOARD, code), BOARD, f"{why}. Correct the row.")
        known = np.array(places, np.int64)
        self.lowest = min(self.lowest, int(known.min()))
        self.highest = max(self.highest, int(known.max()))
        if self.highest - self.lowest >= self.board_count:
            raise self._too_many()
        return known[column.codes]

    @property
    def first_place(self) -> int:
        """The place that becomes board 1."""
        return 1 if self.lowest >= 1 and self.highest <= self.board_count else self.lowest

    @property
    def notes(self) -> list[str]:
        if self.seen is not None:
            return ["Its boards have labels, so they are numbered in the order that they appear."]
        if self.first_place != 1:
            return [f"Its board {self.first_place} is stored as board 1, and so on."]
        return []

    def _number(self, text: str) -> int | None:
        number = None
        if text.isdecimal() and len(text) < 18:
            number = int(text)
        elif text[:1].isdecimal():
            with suppress(UserError):
                number = self.table.row_of(0, BOARD, text).integer(BOARD)
        return number if number is not None and number < LARGEST_LABEL else None

    def _too_many(self) -> UserError:
        found = (
            f"numbers its boards from {self.lowest:,} to at least {self.highest:,}"
            if self.seen is None
            else f"has at least {self.highest:,} boards"
        )
        return UserError(
            f"{self.table.origin} {found}, which is more than "
            f"{flag('--boards', self.board_count)}. Give the number of boards that were rolled, "
            "those with no word included."
        )
