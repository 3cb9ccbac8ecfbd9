"""What a section of the report hands to the page."""

import re
from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from wordwh.boggle.drawing import Grid
from wordwh.bundled import sql_file
from wordwh.output import rows as results
from wordwh.output.charts.drawing import draw
from wordwh.output.charts.plan import Plan, completed
from wordwh.quoting import literal
from wordwh.warehouse.connection import Warehouse

Rows = list[Any]


class Scope(NamedTuple):
    """The list and run to report on. Either is None if the warehouse has none."""

    list_name: str | None
    run_name: str | None
    is_list_named: bool = False  # Then no other list's results are reported.
    hides_study_lists: bool = False

    @property
    def named_list(self) -> str | None:
        return self.list_name if self.is_list_named else None


class Query(NamedTuple):
    """SQL that a reader can paste as it stands, and its result."""

    sql: str
    result: results.Rows
    rows: Rows  # The same, as named tuples.


def as_query(sql: str, result: results.Rows) -> Query:
    row_type: Any = namedtuple("Row", result.columns, rename=True)  # type: ignore[misc]
    return Query(sql, result, list(map(row_type._make, result)))


def ask(warehouse: Warehouse, name: str, /, **values: object) -> Query:
    """Run sql/report/queries/NAME.sql, with each $name written out as a literal."""
    _, _, sql = sql_file(f"report/{name}").partition("\n")
    text = re.sub(r"\$(\w+)", lambda found: _as_sql(values[found[1]]), sql)
    return as_query(text, results.rows_of(warehouse.relation(text)))


# `ask`, with the warehouse and a section's usual values filled in.
Ask = Callable[..., Query]


def _as_sql(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_as_sql, value))}]"
    return literal(value) if isinstance(value, str) else "null" if value is None else str(value)


class Picture(NamedTuple):
    draw: Callable[[], Figure]  # Called once for each width of screen.
    caption: str


def charted(rows: Rows, plan: Plan, caption: str, footer: Sequence[str] = ()) -> Picture:
    """A plain figure, drawn as `wordwh chart` draws it."""
    columns = dict(zip(rows[0]._fields, zip(*rows, strict=True), strict=True))
    return Picture(lambda: draw(completed(plan, columns), columns, footer), caption)


class Table(NamedTuple):
    headings: list[str]
    rows: list[list[str]]


def table(rows: Rows, cells: Mapping[str, Callable[[Any], str]]) -> Table:
    """`cells` gives each column's heading and its text. Four columns are all that a phone fits."""
    return Table(list(cells), [[cell(row) for cell in cells.values()] for row in rows])


@dataclass(frozen=True)
class Finding:
    name: str  # The stem of its CSV, SVG and PNG files.
    title: str
    paragraphs: Sequence[str]  # Computed from the rows of the queries.
    queries: Sequence[Query]  # The first is saved as its CSV.
    source: str  # The list, the sample and the seed.
    views: Sequence[str] = ()  # Whose CSV files have the rest of its rows.
    method: str = ""
    table: Table | None = None
    picture: Picture | None = None
    board: Grid = ()
    answer: str = ""  # One sentence for the top of the page.


class Export(NamedTuple):
    """A view to save as CSV."""

    view: str
    list_name: str | None = None
    run_name: str | None = None


@dataclass(frozen=True)
class Section:
    title: str
    findings: list[Finding] = field(default_factory=list)
    exports: list[Export] = field(default_factory=list)
    # What could not be reported, each with the command that would add it.
    missing: list[str] = field(default_factory=list)


def section_of(title: str, parts: Sequence[Finding | str | None], exports: list[Export]) -> Section:
    """Each part is a finding, a sentence on why one is missing, or None to say nothing."""
    findings = [part for part in parts if isinstance(part, Finding)]
    return Section(title, findings, exports, [part for part in parts if isinstance(part, str)])
