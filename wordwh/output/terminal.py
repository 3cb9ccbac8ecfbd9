"""Rows as a table for a person to read."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, TextIO

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_UNLIMITED_WIDTH = 100_000
_NARROWEST_PROSE = 20
_GAP = 2


class _Column(NamedTuple):
    texts: list[str]  # Its name, then its cells.
    is_number: bool

    @property
    def least_width(self) -> int:
        """Prose may wrap between words. A number or a name is never cut."""
        from rich.cells import cell_len

        longest = max((cell_len(word) for text in self.texts for word in text.split()), default=1)
        return max(longest, min(_NARROWEST_PROSE, max(map(cell_len, self.texts))))


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would obey."""
    return _CONTROLS.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def _rounded(number: float) -> str:
    return f"{number:.1f}" if 1e5 <= abs(number) < 1e15 else f"{number:.6g}"


def write_table(pages: Sequence["DuckDBPyRelation"], file: TextIO, max_rows: int) -> int:
    """Write the first rows, and return how many more there are."""
    from wordwh.output.formats import FLOAT_TYPES, NUMBER_TYPES

    first = pages[0]
    as_text = ", ".join(f"#{number + 1}::varchar" for number in range(len(first.columns)))
    rows = first.limit(max_rows + 1).project(as_text).fetchall()
    shown = rows[:max_rows]
    columns = [
        _Column(
            [printable(name), *(_cell(row[index], kind.id in FLOAT_TYPES) for row in shown)],
            kind.id in NUMBER_TYPES,
        )
        for index, (name, kind) in enumerate(zip(first.columns, first.types, strict=True))
    ]
    _draw(file, columns)
    if len(pages) == 1 and len(rows) <= max_rows:
        return 0
    row_count: int = sum(page.aggregate("count(*)").fetchall()[0][0] for page in pages)
    return row_count - len(shown)


def _cell(text: str | None, is_float: bool) -> str:
    if text is None:
        return "NULL"
    return _rounded(float(text)) if is_float else printable(text)


def _draw(file: TextIO, columns: list[_Column]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console(file=file)
    room = console.width if file.isatty() else _UNLIMITED_WIDTH
    for number, part in enumerate(_parts(columns, room)):
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for column in part:
            table.add_column(
                Text(column.texts[0]),
                justify="right" if column.is_number else "left",
                min_width=column.least_width,
            )
        for row in zip(*(column.texts[1:] for column in part), strict=True):
            table.add_row(*map(Text, row))
        console.width = max(room, _width(part))
        with console.capture() as drawn:
            console.print(table)
        lines = [""] * bool(number) + drawn.get().splitlines()
        file.writelines(line.rstrip() + "\n" for line in lines)


def _parts(columns: list[_Column], room: int) -> Iterator[list[_Column]]:
    """A table too wide for the terminal goes on in parts below, whose rows are numbered."""
    if _width(columns) <= room or len(columns) == 1:
        yield columns
        return
    numbers = _Column(["", *map(str, range(1, len(columns[0].texts)))], is_number=True)
    part = [numbers]
    for column in columns:
        if len(part) > 1 and _width([*part, column]) > room:
            yield part
            part = [numbers]
        part.append(column)
    yield part


def _width(columns: list[_Column]) -> int:
    return sum(column.least_width + _GAP for column in columns) - _GAP
