"""Tables with named columns: boards, occurrence rows, prevalence norms and observations."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wordwh.errors import UserError, some_of
from wordwh.limits import MAX_TABLE_ROWS
from wordwh.mentions import flag
from wordwh.sources.formats import read_raw_tables
from wordwh.sources.raw_table import (
    MAX_TITLE_ROWS,
    WHOLE_LINE,
    Cells,
    Line,
    RawTable,
    cell_at,
    column_number,
    filled,
    given_column,
    name_key,
    shortened,
)
from wordwh.sources.source import Source
from wordwh.sources.table_profile import TableProfile
from wordwh.text import listed

# How R, pandas, SQL and spreadsheets write a number that is missing.
_MISSING = {"na", "n/a", "#n/a", "nan", "null"}
# What a CSV export puts before text that a spreadsheet would run.
_FORMULA_GUARD = re.compile(r"'(?='*[-=+@\t\r])")
_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    name: str
    aliases: Sequence[str] = ()
    required: bool = True
    option: str = ""  # The flag with which the user can pick it.
    is_given: bool = False  # The user picked it, so `aliases` is its one name or number.

    def given(self, column: str | int | None, option: str = "--column") -> "Column":
        """This column as the user picked it, by its name or number, with this flag if at all."""
        if column is None:
            return replace(self, option=option)
        return Column(self.name, [str(column)], option=option, is_given=True)

    def position(self, header: Cells) -> int | None:
        """A column's own name comes before its aliases, and those in their order."""
        names = self.aliases if self.is_given else (self.name, *self.aliases)
        found = (given_column(header, name) for name in names)
        return next((at for at in found if at is not None and at < len(header)), None)

    @property
    def number(self) -> int | None:
        return column_number(self.aliases[0]) if self.is_given else None


@dataclass(frozen=True)
class Table:
    """Iterates over its rows, while its source is open."""

    origin: str
    raw: RawTable
    header: Cells
    header_line: int
    positions: dict[str, int]  # Of the wanted columns that are present.
    notes: list[str]
    may_run_on: bool = False  # A row may have more cells than the header.

    def __iter__(self) -> Iterator["Row"]:
        return self.rows_after(self.header_line)

    def rows_after(self, last_line: int) -> Iterator["Row"]:
        for line, cells in self.raw.rows():
            # Files that were joined end to end repeat their header.
            if line <= last_line or cells == self.header:
                continue
            if self.raw.separator and not self.may_run_on and any(cells[len(self.header) :]):
                raise UserError(
                    f"{self.origin}, line {line} has more cells than the header. "
                    "Put quotes round any value that holds the separator, or name the column."
                )
            yield Row(self, line, cells)

    def has(self, name: str) -> bool:
        return name in self.positions

    def row_of(self, line: int, name: str, text: str) -> "Row":
        """A row with just this cell, for reading it as a number."""
        return Row(self, line, [text] * (self.positions[name] + 1))

    def error(self, line: int, name: str, why: str) -> UserError:
        label = cell_at(self.header, self.positions[name]) if self.has(name) else name
        return UserError(f'{self.origin}, {self.raw.unit} {line}, column "{label or name}": {why}')


@dataclass(slots=True)
class Row:
    """Each getter gives None for a cell that is empty or in an absent column."""

    table: Table
    line: int
    cells: Cells

    def text(self, name: str) -> str | None:
        position = self.table.positions.get(name)
        cell = "" if position is None else cell_at(self.cells, position)
        return unguarded(cell) or None

    def number(self, name: str) -> float | None:
        text = self.text(name)
        if text is None or text.lower() in _MISSING:
            return None
        if (value := finite_number(text.removesuffix("%"))) is None:
            raise self.error(name, f'"{shortened(text)}" is not a number. Correct or empty it.')
        return value / 100 if text.endswith("%") else value

    def integer(self, name: str) -> int | None:
        text = self.text(name) or ""
        mark = self.table.raw.thousands_mark
        if re.fullmatch(rf"[0-9]{{1,18}}|[1-9][0-9]{{0,2}}([{mark}][0-9]{{3}}){{1,5}}", text):
            return int(text.replace(mark, ""))
        value = self.number(name)
        if value is not None and not (value.is_integer() and abs(value) < 2**53):
            raise self.error(name, f'"{shortened(text)}" is not a whole number. Correct it.')
        return None if value is None else int(value)

    def error(self, name: str, why: str) -> UserError:
        return self.table.error(self.line, name, why)


def read_table(
    source: Source,
    columns: Sequence[Column],
    encoding: str | None = None,
    *,
    may_lack_header: bool = False,
) -> Table:
    """Find the header that has these columns, whatever their order, case and spacing.

    With `may_lack_header`, a file with no such header is read as values of the first column.
    """
    raw_tables, phrases = read_raw_tables(source, encoding, MAX_TABLE_ROWS)
    found = [table for raw in raw_tables if (table := _table(source.origin, raw, columns, phrases))]
    needed = [it for it in columns if it.required]
    is_numbered = all(it.number for it in needed)
    if not found and (is_numbered or (may_lack_header and not needed[0].is_given)):
        tables = (_unnamed_table(source.origin, raw, needed, phrases) for raw in raw_tables)
        found = [table for table in tables if table]
    if not found:
        raise _no_header(source.origin, raw_tables, columns)
    if len(found) > 1 and not found[0].raw.separator:
        raise UserError(
            f"{source.origin} has such a table in more than one sheet: "
            f"{some_of([table.raw.name for table in found])}. Save each as a file of its own."
        )
    return max(found, key=lambda table: len(table.positions))


def unguarded(cell: str) -> str:
    return cell[1:] if _FORMULA_GUARD.match(cell) else cell


def finite_number(text: str) -> float | None:
    """None if the text is anything else."""
    digits = with_decimal_point(text)
    return value if _DECIMAL.fullmatch(digits) and math.isfinite(value := float(digits)) else None


def with_decimal_point(text: str) -> str:
    """1.234,5 and 1,234.5 and 1 234,5 as 1234.5. A comma on its own is a decimal mark."""
    text = re.sub(r"(?<=\d)[\s'’](?=\d{3}\b)", "", text.strip().replace("−", "-"))
    if re.fullmatch(r"[-+]?\d{1,3}(,\d{3})+\.\d*", text):
        return text.replace(",", "")
    if re.fullmatch(r"[-+]?\d{1,3}(\.\d{3})+,\d*", text):
        text = text.replace(".", "")
    return text.replace(",", ".")


def _header_candidates(raw: RawTable) -> list[tuple[int, Cells]]:
    return [(0, raw.header)] if raw.header else raw.sample[:MAX_TITLE_ROWS]


def _positions(header: Cells, columns: Sequence[Column]) -> dict[str, int]:
    return {it.name: at for it in columns if (at := it.position(header)) is not None}


def _table(
    origin: str, raw: RawTable, columns: Sequence[Column], phrases: list[str]
) -> Table | None:
    # Try the rows with most cells first, since a title such as `Words` can match a column too.
    for line, header in sorted(_header_candidates(raw), key=lambda row: -filled(row[1])):
        positions = _positions(header, columns)
        if any(it.required and it.name not in positions for it in columns):
            continue
        # Any row has a column of a given number, so only a name shows that a row is the header.
        if not (raw.header or any(it.name in positions and not it.number for it in columns)):
            continue
        below = [cells for number, cells in raw.sample if number > line]
        if raw.separator == " " and any(len(cells) != len(header) for cells in below[:5]):
            continue  # A title that mentions the columns.
        keys = [name_key(cell) for cell in header]
        by_name = [positions[it.name] for it in columns if it.name in positions and not it.number]
        if twice := [header[at] for at in by_name if keys.count(keys[at]) > 1]:
            raise UserError(f'{origin} has two columns named "{twice[0]}". Rename or remove one.')
        titles = [row for row in raw.sample if row[0] < line]
        taken = f"columns {', '.join(header[at] for at in dict.fromkeys(positions.values()))}"
        how = "; ".join([*phrases, *raw.describe(titles, line or None), taken])
        return Table(origin, raw, header, line, positions, [f"Read {origin}: {how}."])
    return None


def _unnamed_table(
    origin: str, raw: RawTable, columns: Sequence[Column], phrases: list[str]
) -> Table | None:
    """The columns that were given by number, or else one column that is all of each row."""
    numbers = [it.number for it in columns if it.number]
    wide = [row for row in raw.sample if len(row[1]) >= max(numbers, default=1)]
    if not wide or raw.header or not (numbers or raw.separator in ("", WHOLE_LINE)):
        return None

    def rows() -> Iterator[Line]:
        for line, cells in raw.rows():
            yield line, [cell_at(cells, it - 1) for it in numbers] or [" ".join(cells)]

    line = wide[0][0] if numbers and TableProfile(raw).has_text_for_numbers(wide[0][1]) else 0
    taken = f"took column {' and '.join(map(str, numbers))}" if numbers else "no header"
    note = f"Read {origin}: {'; '.join([*phrases, *raw.describe([], line or None), taken])}."
    names = [it.name for it in columns]
    narrowed = replace(raw, rows=rows, open_file=None)
    return Table(origin, narrowed, names, line, {it: at for at, it in enumerate(names)}, [note])


def _no_header(origin: str, raw_tables: Sequence[RawTable], columns: Sequence[Column]) -> UserError:
    needed = [column for column in columns if column.required]
    wanted = ", ".join(column.name for column in needed)
    headers = [header for raw in raw_tables for _, header in _header_candidates(raw)]
    if not headers:
        return UserError(f"{origin} is empty. It should be a table with the columns {wanted}.")
    nearest = max(headers, key=lambda header: len(_positions(header, columns)))
    missing = [
        it.aliases[0] if it.is_given else it.name for it in needed if it.position(nearest) is None
    ]
    options = [flag(it.option) for it in needed if it.option and it.position(nearest) is None]
    other_way = f", or use {listed(options)}" if options else ""
    return UserError(
        f"{origin} has no column named {' or '.join(missing) or wanted}: its top row has "
        f"{some_of([shortened(cell, 30) for cell in nearest if cell])}. "
        f"Give it a header that names {wanted}{other_way}."
    )
