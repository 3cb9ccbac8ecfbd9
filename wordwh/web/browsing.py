"""A view's rows, filtered and sorted: one page of them, all of them, or the SQL that gives them."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from wordwh.errors import UserError, unknown_name
from wordwh.lists.stored import list_spelling
from wordwh.output.formats import Part, Parts
from wordwh.querying.export import view_parts
from wordwh.quoting import literal, quoted
from wordwh.spelling import PLAIN
from wordwh.warehouse.catalog import Entry, columns_of
from wordwh.warehouse.connection import Warehouse
from wordwh.web.filters import TESTS, Filter, condition
from wordwh.web.limits import PAGE_ROWS
from wordwh.web.tables import Table, table_of

FIRST_BOARDS = 1000


class Selection(NamedTuple):
    view: Entry
    list_name: str | None
    run_name: str | None
    filters: Sequence[Filter]
    sort: str | None
    is_descending: bool


class SelectedRows:
    def __init__(self, warehouse: Warehouse, asked: Selection) -> None:
        self._warehouse, self._asked = warehouse, asked
        self._types = {it.name: it.type for it in columns_of(warehouse, asked.view)}
        self._reserved = warehouse.column(
            "select keyword_name from duckdb_keywords() where keyword_category != 'unreserved'"
        )
        for name in filter(None, [asked.sort, *(it.column for it in asked.filters)]):
            if name not in self._types:
                raise unknown_name("column", name, self._types)
        for it in asked.filters:
            if it.test not in TESTS:
                raise unknown_name("test", it.test, TESTS)
        self.notes: list[str] = []
        self._conditions = [self._condition(self._as_meant(it)) for it in asked.filters]

    @property
    def query(self) -> str:
        """With its values written in, so that a user can read it and edit it."""
        return self._select(self._conditions, self._order)

    def page(self, number: int, runs: Sequence[str]) -> Table:
        """`runs` are those that have rows for each board, in order."""

        def rows_of(query: str) -> Table:
            return table_of(self._warehouse.relation(query), PAGE_ROWS, (number - 1) * PAGE_ROWS)

        if runs and self._asked.view.is_by_board and not self._asked.sort:
            # If the first boards of the first run fill the page, no others need be read.
            run = literal(self._asked.run_name or runs[0])
            early = [*self._conditions, f"run_name = {run}", f"board_number <= {FIRST_BOARDS}"]
            if (table := rows_of(self._select(early, self._order))).has_more:
                return table
        return rows_of(self.query)

    def parts(self) -> Parts:
        """All the rows. In the order of their key they are sorted a part at a time."""
        view, list_name, run_name, _, sort, _ = self._asked
        if sort:
            return [Part(self._warehouse.driver, self._warehouse.relation(self.query))]
        wanted = " and ".join(["true", *self._conditions])
        parts = view_parts(self._warehouse, view, list_name, run_name)
        return [it._replace(rows=it.rows.filter(wanted)) for it in parts]

    def _select(self, conditions: list[str], order: Sequence[str] = ()) -> str:
        view = self._asked.view
        source = self._named(view.own_name)
        if view.schema != "main":
            source = f"{self._named(view.schema)}.{source}"
        where = "\n    and ".join([*self._owners, *conditions])
        clauses = {"select": "*", "from": source, "where": where, "order by": ", ".join(order)}
        return "\n".join(f"{word} {text}" for word, text in clauses.items() if text)

    @cached_property
    def _order(self) -> list[str]:
        """The key settles ties, so that no row is on two pages. With no key, every column does."""
        view, sort = self._asked.view, self._asked.sort
        if sort is None:
            return list(map(self._named, view.key))
        first = f"{self._named(sort)} desc" if self._asked.is_descending else self._named(sort)
        return [first, *(self._named(it) for it in view.key or self._types if it != sort)]

    @cached_property
    def _owners(self) -> list[str]:
        """The conditions for the chosen list and run."""
        chosen = {"list_name": self._asked.list_name, "run_name": self._asked.run_name}
        return [self._owned_by(name, value) for name, value in chosen.items() if value]

    def _owned_by(self, name: str, value: str) -> str:
        if name in self._types:
            return f"{name} = {literal(value)}"
        other = "run_name" if name == "list_name" else "list_name"
        if other not in self._types:
            raise UserError(f"this view has no column {name}.")
        return f"{other} in (select {other} from runs_v1 where {name} = {literal(value)})"

    def _condition(self, asked: Filter) -> str:
        return condition(
            self._warehouse, asked, self._named(asked.column), self._types[asked.column]
        )

    def _as_meant(self, asked: Filter) -> Filter:
        """Text that no row has as it was typed is read without its capitals and outer spaces."""
        if self._types[asked.column] != "VARCHAR" or asked.test in ("is missing", "is present"):
            return asked._replace(value=asked.value.strip())
        list_name = self._asked.list_name
        spelling = list_spelling(self._warehouse, list_name) if list_name else PLAIN
        typed = asked.value
        *closer, plainest = dict.fromkeys([typed, typed.strip(), spelling.stored(typed.strip())])
        value = next((it for it in closer if self._has(asked._replace(value=it))), plainest)
        if value != typed:
            self.notes.append(f'No row has "{typed}" as typed, so it was read as "{value}".')
        return asked._replace(value=value)

    def _has(self, asked: Filter) -> bool:
        test = "is" if asked.compares else asked.test
        found = self._condition(asked._replace(test=test))
        return bool(self._warehouse.row(f"{self._select([found])} limit 1"))

    def _named(self, name: str) -> str:
        is_plain = re.fullmatch(r"[a-z_][a-z0-9_]*", name) and name not in self._reserved
        return name if is_plain else quoted(name)
