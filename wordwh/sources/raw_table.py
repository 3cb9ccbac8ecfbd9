"""The form that every file is first read into: numbered rows of text cells, not yet interpreted.

From a RawTable, table.py finds named columns. For a word list, table_profile.py gathers evidence
from the first rows, and word_location.py decides from it which cells are the words.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import IO, Any

Cells = list[str]
Line = tuple[int, Cells]

SAMPLE_ROWS = 1000
SAMPLE_CELLS = 50_000
MAX_TITLE_ROWS = 50
# A separator that no file has, so that the whole line is the cell.
WHOLE_LINE = "\uffff"
SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", ":": "colons"}


@dataclass(frozen=True)
class RawTable:
    """A worksheet, an array, a Parquet file, or a text file as one separator would split it."""

    rows: Callable[[], Iterator[Line]]  # Starts afresh at each call, and leaves out empty rows.
    name: str = ""
    unit: str = "line"  # What messages call a row: line, row or item.
    separator: str = ""  # Of a text file only.
    header: Cells | None = None  # Where the format itself names the columns.
    is_plain: bool = False  # Not declared a table, so a first entry `word` is no header.
    # For reading in bulk: opens a text file's text, or a Parquet file's bytes.
    open_file: Callable[[], AbstractContextManager[IO[Any]]] | None = None
    document: Any = None  # The parsed JSON that it is a part of.

    @cached_property
    def sample(self) -> list[Line]:
        """The first rows, from which the structure of the whole file is guessed."""
        sample: list[Line] = []
        cell_count = 0
        for row in islice(self.rows(), SAMPLE_ROWS):
            sample.append(row)
            if (cell_count := cell_count + len(row[1])) > SAMPLE_CELLS:
                break
        return sample

    @property
    def thousands_mark(self) -> str:
        """Where semicolons separate, the comma is the decimal mark and the point groups digits."""
        return "." if self.separator == ";" else ","

    def describe(self, titles: Sequence[Line], header_line: int | None) -> list[str]:
        """Phrases that tell the user how the table was read."""
        phrases = [f'took "{self.name}"'] if self.name else []
        if self.separator not in ("", WHOLE_LINE):
            phrases.append(f"split at {SEPARATORS.get(self.separator, 'spaces')}")
        if titles:
            (first, cells), (last, _) = titles[0], titles[-1]
            where = (
                f"{self.unit} {first} is"
                if first == last
                else f"{self.unit}s {first} to {last} are"
            )
            phrases.append(f'{where} a title ("{shortened(" ".join(cells).strip())}")')
        if header_line is not None:
            phrases.append(f"{self.unit} {header_line} is the header")
        # Two stray quotes make one cell of all the rows between them.
        spans = ((line, it.count("\n") + 1) for line, cells in self.sample for it in cells)
        if self.separator and (span := next((it for it in spans if it[1] > 1), None)):
            phrases.append(f"a quoted cell on line {span[0]} spans {span[1]} lines")
        return phrases


def cell_at(cells: Cells, index: int) -> str:
    return cells[index] if index < len(cells) else ""


def filled(cells: Cells) -> int:
    return sum(map(bool, cells))


def cell_text(value: object) -> str:
    """A typed cell as it was written: a spreadsheet makes `true` a Boolean and 7 a float."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, bytes):
        return value.decode(errors="replace").strip()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()


def numbered_rows(rows: Iterable[Sequence[object]]) -> Iterator[Line]:
    for number, row in enumerate(rows, 1):
        if any(cells := [cell_text(value) for value in row]):
            yield number, cells


def name_key(name: str) -> str:
    """What is left of a column's name without its case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", name.lower())


def column_number(column: str | None) -> int | None:
    """The number, from 1, if the user gave a column by its number and not by its name."""
    return int(column) if column and re.fullmatch("[1-9][0-9]{0,2}", column) else None


def given_column(header: Cells, column: str) -> int | None:
    """The index of a column that the user gave by its number or its name."""
    if number := column_number(column):
        return number - 1
    return next((at for at, name in enumerate(header) if is_named(name, column)), None)


def is_named(cell: str, name: str) -> bool:
    return name_key(cell) == name_key(name) if name_key(name) else cell == name


def column_label(header: Cells, at: int) -> str:
    name = cell_at(header, at)
    return f'{at + 1} ("{shortened(name, 30)}")' if name else str(at + 1)


def shortened(text: str, most: int = 60) -> str:
    """Text that is fit to quote or store: of bounded length, with no lone surrogate."""
    cut = text if len(text) <= most else text[: most - 1] + "…"
    return cut.encode(errors="replace").decode()
