"""What a section of the report hands to the page."""

import io
import re
from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pyarrow
from matplotlib.figure import Figure

from wordwh.boggle.drawing import Grid
from wordwh.bundled import sql_file
from wordwh.output.chances import chance_range, chance_within
from wordwh.output.charts.drawing import draw
from wordwh.output.charts.plan import Plan, completed
from wordwh.output.columns import recast
from wordwh.output.formats import Part, write_csv
from wordwh.quoting import literal
from wordwh.warehouse.connection import Warehouse

Rows = list[Any]
BOLD_MARK = "\N{INVISIBLE SEPARATOR}"


def bold(word: str) -> str:
    """Set off a word or letter that a sentence is about, such as "a" or "ate"."""
    return f"{BOLD_MARK}{word}{BOLD_MARK}"


class Scope(NamedTuple):
    """The list and run to report on. Either is None if the warehouse has none."""

    list_name: str | None
    run_name: str | None
    is_list_named: bool = False  # Then no other list's results are reported.
    hides_study_lists: bool = False
    shows_players: bool = False

    @property
    def named_list(self) -> str | None:
        return self.list_name if self.is_list_named else None


class Query(NamedTuple):
    """SQL that a reader can paste as it stands, and its result."""

    name: str  # Of its file, unless it is a finding's first query.
    sql: str
    result: pyarrow.Table
    csv: bytes
    rows: Rows  # As named tuples.

    def showing(self, rows: Rows) -> "Query":
        """With the rows as the page shows them. The CSV keeps the whole result."""
        return self._replace(rows=rows)


def answered(warehouse: Warehouse, name: str, sql: str) -> Query:
    asked = warehouse.relation(sql)
    result = asked.to_arrow_table()
    held = recast(warehouse.driver.from_arrow(result), asked.columns, list(map(str, asked.types)))
    write_csv([Part(warehouse.driver, held)], csv := io.BytesIO())
    row_type: Any = namedtuple("Row", asked.columns, rename=True)  # type: ignore[misc]
    return Query(name, sql, result, csv.getvalue(), list(map(row_type._make, held.fetchall())))


def ask(warehouse: Warehouse, name: str, /, **values: object) -> Query:
    """Run sql/report/queries/NAME.sql, with each $name written out as a literal."""
    _, _, sql = sql_file(f"report/{name}").partition("\n")
    return answered(warehouse, name, re.sub(r"\$(\w+)", lambda it: as_sql(values[it[1]]), sql))


# `ask`, with the warehouse and a section's usual values filled in.
Ask = Callable[..., Query]


def as_sql(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(as_sql, value))}]"
    return literal(value) if isinstance(value, str) else "null" if value is None else str(value)


class Picture(NamedTuple):
    draw: Callable[[], Figure]  # Called once for each width of screen.
    caption: str


def charted(rows: Rows, plan: Plan, caption: str, footer: Sequence[str] = ()) -> Picture:
    """A plain figure, drawn as `wordwh chart` draws it."""
    columns = dict(zip(rows[0]._fields, zip(*rows, strict=True), strict=True))
    return Picture(lambda: draw(completed(plan, columns), columns, footer), caption)


def times_100(rows: Rows, *columns: str) -> Rows:
    return [it._replace(**{name: 100 * getattr(it, name) for name in columns}) for it in rows]


class Ranged(NamedTuple):
    """A table's figure, with its 95% range to go under it."""

    figure: str
    range: str


def ranged_chance(probability: float, low: float, high: float) -> Ranged:
    return Ranged(chance_within(probability, low, high), chance_range(probability, low, high))


def ranged_points(row: Any) -> Ranged:
    """The row's opportunity, in 100 boards."""
    low, high = 100 * row.opportunity_low, 100 * row.opportunity_high
    form = ".1f" if high - low >= 0.5 else ".2f"
    return Ranged(f"{100 * row.opportunity:{form}}", f"{low:{form}} to {high:{form}}")


# By heading. Four columns are all that a phone fits.
Cells = Mapping[str, Callable[[Any], str | Ranged]]


class Table(NamedTuple):
    query: Query  # One of its finding's, so that the table's rows are in a CSV.
    cells: Cells

    def is_numeric(self, heading: str) -> bool:
        cells = map(self.cells[heading], self.query.rows)
        return any(isinstance(it, Ranged) or re.match(r"[-+−]?\d", it) for it in cells)

    def has_ranges(self) -> bool:
        cells = (cell(row) for cell in self.cells.values() for row in self.query.rows)
        return any(isinstance(it, Ranged) for it in cells)


@dataclass(frozen=True)
class Finding:
    name: str  # The stem of its CSV, SVG and PNG files.
    title: str
    paragraphs: Sequence[str]  # Computed from the rows of the queries.
    queries: Sequence[Query]  # Each is saved as a CSV.
    source: str  # The list, the sample and the seed.
    views: Sequence[str] = ()  # Whose CSV files have the rest of its rows.
    method: str = ""
    table: Table | None = None
    picture: Picture | None = None
    board: Grid = ()
    answer: str = ""  # One sentence for the top of the page.

    def csv_name(self, query: Query) -> str:
        return f"{self.name if query.name == self.queries[0].name else query.name}.csv"


class Export(NamedTuple):
    """A view to save as CSV."""

    view: str
    list_name: str | None = None
    run_name: str | None = None


class Section(NamedTuple):
    title: str
    # Each is a finding, a sentence on why one is missing and how to add it, or None.
    parts: Sequence[Finding | str | None] = ()
    exports: Sequence[Export] = ()

    @property
    def findings(self) -> list[Finding]:
        return [part for part in self.parts if isinstance(part, Finding)]

    @property
    def missing(self) -> list[str]:
        return [part for part in self.parts if isinstance(part, str)]
