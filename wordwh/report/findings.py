"""What a section of the report hands to the page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from textwrap import dedent
from typing import Any, NamedTuple

from matplotlib.figure import Figure
from sqlalchemy import Row

from wordwh.quoting import literal
from wordwh.warehouse.connection import Warehouse

Rows = list[Row[*tuple[Any, ...]]]

BOLD_MARK = "\N{INVISIBLE SEPARATOR}"


class Scope(NamedTuple):
    """The list and run to report on. Either is None if the warehouse has none."""

    list_name: str | None
    run_name: str | None


class Query(NamedTuple):
    """SQL that a reader can paste as it stands, and its rows."""

    sql: str
    rows: Rows


def ask(warehouse: Warehouse, sql: str, **names: str) -> Query:
    """Run the SQL with each {name} written out as a quoted literal."""
    text = dedent(sql).strip().format(**{key: literal(name) for key, name in names.items()})
    return Query(text, warehouse.rows(text))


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
