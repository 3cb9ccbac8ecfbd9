"""One page of a view, filtered and sorted, and the SQL that gives those rows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordwh.errors import UserError, unknown_name
from wordwh.output.credits import credits_for
from wordwh.querying import hints
from wordwh.quoting import literal, quoted
from wordwh.warehouse.catalog import Entry, columns_of
from wordwh.warehouse.connection import Warehouse
from wordwh.web.limits import PAGE_ROWS
from wordwh.web.sealing import SealedJob
from wordwh.web.tables import Table, table_of

TESTS = {
    "is": "{column} = {value}",
    "is not": "{column} is distinct from {value}",
    "at least": "{column} >= {value}",
    "at most": "{column} <= {value}",
    "over": "{column} > {value}",
    "under": "{column} < {value}",
    "contains": "contains({column}::varchar, {text})",
    "starts with": "starts_with({column}::varchar, {text})",
    "ends with": "ends_with({column}::varchar, {text})",
    "is missing": "{column} is null",
    "is present": "{column} is not null",
}
_NUMBER_TYPE = re.compile(r"\w*INT(EGER)?|FLOAT|DOUBLE|DECIMAL\([\d, ]+\)")
_NUMBER = re.compile(r"-?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?", re.IGNORECASE)
FIRST_BOARDS = 1000


class Filter(NamedTuple):
    column: str
    test: str
    value: str


class Selection(NamedTuple):
    view: Entry
    list_name: str | None
    run_name: str | None
    filters: Sequence[Filter]
    sort: str | None
    is_descending: bool


def browse(
    job: SealedJob, selection: Selection, page: int, runs: Sequence[str]
) -> tuple[str, Table]:
    """The query, and a page of its rows. `runs` are those that have rows for each board."""
    with job.reading() as warehouse:
        query = query_of(warehouse, selection)
        table = _early_page(warehouse, selection, page, runs) or _page(warehouse, query, page)
        names = {"list": selection.list_name, "run": selection.run_name}
        job.note(*hints.on_missing_scores(warehouse, " ".join(table.columns), names))
    if not table.rows and not selection.filters and page == 1:
        job.note(*hints.on_no_rows(selection.view.name))
    if selection.view.is_by_board and selection.run_name not in (None, *runs):
        job.note(f'Run "{selection.run_name}" keeps totals only, so it has no rows here.')
    job.note(*credits_for(table.columns))
    return query, table


def query_of(warehouse: Warehouse, selection: Selection) -> str:
    """With its values written in, so that a user can read it and edit it."""
    view = selection.view
    types = {it.name: it.type for it in columns_of(warehouse, view)}
    for name in filter(None, [selection.sort, *(it.column for it in selection.filters)]):
        if name not in types:
            raise unknown_name("column", name, types)
    reserved = warehouse.column(
        "select keyword_name from duckdb_keywords() where keyword_category != 'unreserved'"
    )

    def named(name: str) -> str:
        is_plain = re.fullmatch(r"[a-z_][a-z0-9_]*", name) and name not in reserved
        return name if is_plain else quoted(name)

    chosen = {"list_name": selection.list_name, "run_name": selection.run_name}
    conditions = [_owned_by(name, value, types) for name, value in chosen.items() if value]
    conditions += [_condition(it, named(it.column), types[it.column]) for it in selection.filters]
    # The key settles ties, so that no row is on two pages. A table without one has only its values.
    order = [named(name) for name in view.key if name != selection.sort]
    if selection.sort:
        rest = order if view.key else [named(name) for name in types if name != selection.sort]
        first = named(selection.sort)
        order = [f"{first} desc" if selection.is_descending else first, *rest]
    source = named(view.own_name)
    if view.schema != "main":
        source = f"{named(view.schema)}.{source}"
    clauses = {"from": source, "where": "\n    and ".join(conditions), "order by": ", ".join(order)}
    return "\n".join(["select *", *(f"{word} {text}" for word, text in clauses.items() if text)])


def _owned_by(name: str, value: str, types: dict[str, str]) -> str:
    if name in types:
        return f"{name} = {literal(value)}"
    other = "run_name" if name == "list_name" else "list_name"
    if other not in types:
        raise UserError(f"this view has no column {name}.")
    return f"{other} in (select {other} from runs_v1 where {name} = {literal(value)})"


def _condition(asked: Filter, column: str, kind: str) -> str:
    if asked.test not in TESTS:
        raise unknown_name("test", asked.test, TESTS)
    value = text = literal(asked.value)
    # As text, 2.5 would be rounded to the column's type before it was compared.
    if _NUMBER_TYPE.fullmatch(kind) and "{value}" in TESTS[asked.test]:
        value = asked.value.strip()
        if not _NUMBER.fullmatch(value):
            raise UserError(f'{asked.column} needs a number such as 12 or 0.05, not "{value}".')
    return TESTS[asked.test].format(column=column, value=value, text=text)


def _page(warehouse: Warehouse, query: str, page: int) -> Table:
    return table_of(warehouse.relation(query), PAGE_ROWS, (page - 1) * PAGE_ROWS)


def _early_page(
    warehouse: Warehouse, selection: Selection, page: int, runs: Sequence[str]
) -> Table | None:
    """The page, if the first boards of the first run fill it: then no others need be read."""
    if selection.sort or not runs or not selection.view.is_by_board:
        return None
    early = selection._replace(
        run_name=selection.run_name or runs[0],
        filters=[*selection.filters, Filter("board_number", "at most", str(FIRST_BOARDS))],
    )
    table = _page(warehouse, query_of(warehouse, early), page)
    return table if table.has_more else None
