"""The few columns of a result that a person reads, worded for them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from wordwh.output import chances
from wordwh.output.rows import Rows, first, records
from wordwh.output.terminal import Column, printable

MISSING = "–"


class Shown(NamedTuple):
    heading: str
    sources: tuple[str, ...]  # The result's columns that `worded` takes.
    worded: Callable[..., str]
    is_number: bool = True


def text(column: str, heading: str = "", worded: Callable[[Any], str] = str) -> Shown:
    return Shown(heading or column, (column,), worded, is_number=False)


def yes_or_blank(column: str, heading: str) -> Shown:
    return text(column, heading, lambda is_so: "yes" if is_so else "")


def number(column: str, heading: str = "", format: str = ",") -> Shown:
    return Shown(heading or column, (column,), lambda value: f"{value:{format}}")


def share(column: str, heading: str) -> Shown:
    return Shown(heading, (column,), chances.percent)


def chance(column: str, heading: str) -> Shown:
    """A share that may be tiny, and then reads as "1 in 2,500"."""
    return Shown(heading, (column,), chances.chance)


def chance_or_blank(column: str, heading: str) -> Shown:
    return Shown(heading, (column,), lambda value: chances.chance(value) if value else "")


def interval(format: str, low: str = "ci_low", high: str = "ci_high") -> Shown:
    return Shown("95% interval", (low, high), lambda a, b: f"{a:{format}} to {b:{format}}")


def chance_interval(column: str) -> Shown:
    return Shown("95% interval", (column, "ci_low", "ci_high"), chances.chance_range)


def short_table(rows: Rows, table: Sequence[Shown], max_rows: int) -> list[Column]:
    """Leaves out a column that this result lacks, or that would be empty in every row."""
    shown_rows = records(first(rows, max_rows))
    columns = []
    for shown in table:
        if set(shown.sources) <= set(rows.columns):
            cells = [_cell(shown, [row[name] for name in shown.sources]) for row in shown_rows]
            if set(cells) - {"", MISSING}:
                columns.append(Column([shown.heading, *cells], shown.is_number))
    return columns


def _cell(shown: Shown, values: list[Any]) -> str:
    return MISSING if None in values else printable(shown.worded(*values))
