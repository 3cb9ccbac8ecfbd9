"""Fitting a sitting's seating plan on as few sides of paper as it can be read on."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import east_asian_width

FONT_POINTS = (14, 12, 10, 9, 8)
# A side has two columns of this size, in points. Letter and A4 both leave room for a long title.
COLUMN_WIDTH, COLUMN_HEIGHT = 246, 630
# As paper.css has them, in em. The character is a little wider than any usual font's average.
LINE, ROUND_HEADING, BOARD_NUMBER, CHARACTER = 1.3, 2.05, 4, 0.62


class Group(NamedTuple):
    board_number: int
    round_number: int
    names: str


class SeatingPlan(NamedTuple):
    font_points: int
    sides: list[list[list[Group]]]  # Each has one or two columns.


def fitted(groups: Sequence[Group]) -> SeatingPlan:
    """In the largest type that takes one side. A plan too long for any goes on over several."""
    for points in FONT_POINTS:
        if len(columns := _columns(groups, points)) <= 2:
            break
    return SeatingPlan(points, [columns[at : at + 2] for at in range(0, len(columns), 2)])


def _columns(groups: Sequence[Group], points: int) -> list[list[Group]]:
    columns: list[list[Group]] = [[]]
    used = 0.0
    for group in groups:
        height = LINE * _line_count(group.names, COLUMN_WIDTH / points - BOARD_NUMBER)
        goes_on = columns[-1] and columns[-1][-1].round_number == group.round_number
        used += height if goes_on else ROUND_HEADING + height
        if columns[-1] and used > COLUMN_HEIGHT / points:
            columns.append([])
            used = ROUND_HEADING + height
        columns[-1].append(group)
    return columns


def _line_count(text: str, width_em: float) -> int:
    """A wide character, such as a Chinese one, counts as two, and so does an M or a W."""
    widened = "".join(it * 2 if east_asian_width(it) in "WF" or it in "MWmw" else it for it in text)
    return len(textwrap.wrap(widened, int(width_em / CHARACTER)))
