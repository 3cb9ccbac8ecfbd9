"""Rows as a table for a person to read."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from wordwh.output.cells import NUMBER_TYPES, cell
from wordwh.output.formats import Parts

MOST_COUNTED = 1_000_000
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_UNLIMITED_WIDTH = 100_000
_NARROWEST_PROSE = 20
_GAP = 2


class Column(NamedTuple):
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


def first_rows(parts: Parts, max_rows: int) -> tuple[list[Column], int]:
    """The first rows as text, and how many more there are, up to one past MOST_COUNTED."""
    names, types = parts[0].rows.columns, [kind.id for kind in parts[0].rows.types]
    as_text = ", ".join(f"#{number + 1}::varchar" for number in range(len(names)))
    shown: list[tuple[str | None, ...]] = []
    count, most = 0, max_rows + MOST_COUNTED + 1
    for part in parts:
        # Held in memory, so that showing and counting do not run the query twice.
        rows = part.rows.limit(most - count).materialize()
        shown += rows.limit(max_rows - len(shown)).project(as_text).fetchall()
        if (count := count + len(rows)) == most:
            break
    columns = [
        Column(
            [printable(name), *(_shown(row[index], kind) for row in shown)],
            kind in NUMBER_TYPES,
        )
        for index, (name, kind) in enumerate(zip(names, types, strict=True))
    ]
    return columns, count - len(shown)


def _shown(text: str | None, type_id: str) -> str:
    return "NULL" if text is None else printable(cell(text, type_id))


def drawn(columns: list[Column], *, for_terminal: bool) -> str:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console(file=io.StringIO(), force_terminal=for_terminal, force_jupyter=False)
    room = console.width if for_terminal else _UNLIMITED_WIDTH
    bands = []
    for band in _bands(columns, room):
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for column in band:
            table.add_column(
                Text(column.texts[0]),
                justify="right" if column.is_number else "left",
                min_width=column.least_width,
            )
        for row in zip(*(column.texts[1:] for column in band), strict=True):
            table.add_row(*map(Text, row))
        console.width = max(room, _width(band))
        with console.capture() as captured:
            console.print(table)
        bands.append("".join(line.rstrip() + "\n" for line in captured.get().splitlines()))
    return "\n".join(bands)


def _bands(columns: list[Column], room: int) -> Iterator[list[Column]]:
    """A table too wide for the terminal goes on in bands below, whose rows are numbered."""
    if _width(columns) <= room or len(columns) == 1:
        yield columns
        return
    numbers = Column(["", *map(str, range(1, len(columns[0].texts)))], is_number=True)
    band = [numbers]
    for column in columns:
        if len(band) > 1 and _width([*band, column]) > room:
            yield band
            band = [numbers]
        band.append(column)
    yield band


def _width(columns: list[Column]) -> int:
    return sum(column.least_width + _GAP for column in columns) - _GAP
