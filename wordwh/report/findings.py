"""What a section of the report hands to the page."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from wordwh.files import sql_file
from wordwh.quoting import literal
from wordwh.warehouse.connection import Warehouse

Rows = list[Any]

BOLD_MARK = "\N{INVISIBLE SEPARATOR}"


class Scope(NamedTuple):
    """The list and run to report on. Either is None if the warehouse has none."""

    list_name: str | None
    run_name: str | None
    hides_study_lists: bool = False


class Query(NamedTuple):
    """SQL that a reader can paste as it stands, and its rows."""

    sql: str
    rows: Rows

    def table_rows(self) -> list[dict[str, Any]]:
        """The rows to show. Columns named overall_… sum up all rows, and are for the text only."""
        return [
            {name: cell for name, cell in row._asdict().items() if not name.startswith("overall_")}
            for row in self.rows
        ]


# `ask`, with the warehouse and a section's usual values filled in.
Ask = Callable[..., Query]


def ask(warehouse: Warehouse, name: str, /, **values: object) -> Query:
    """Run sql/report/queries/NAME.sql, with each $name written out as a literal."""
    # The opening comment is left off: `wordwh sql` would take its -- for an option.
    _, _, sql = sql_file(f"report/{name}").partition("\n")
    text = re.sub(r"\$(\w+)", lambda found: _as_sql(values[found[1]]), sql)
    return Query(text, warehouse.rows(text))


def _as_sql(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_as_sql, value))}]"
    return literal(value) if isinstance(value, str) else str(value)


def bold(word: str) -> str:
    """Set off a word or letter that a sentence is about, such as "a" or "ate"."""
    return f"{BOLD_MARK}{word}{BOLD_MARK}"


class Picture(NamedTuple):
    name: str  # The stem of its SVG and PNG files.
    figure: Figure
    caption: str


@dataclass(frozen=True)
class Finding:
    title: str
    text: str  # Computed from the rows of the queries.
    queries: Sequence[Query]
    picture: Picture | None = None
    table: Query | None = None  # One of the queries, with few enough rows to show.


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
    # What could not be reported, each with the `command` that would load it.
    missing: list[str] = field(default_factory=list)
