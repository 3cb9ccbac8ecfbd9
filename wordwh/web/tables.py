"""Rows as the text that a page shows."""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from wordwh.output.cells import NUMBER_TYPES, cell
from wordwh.output.columns import unique_names
from wordwh.web.limits import CELL_CHARACTERS, TABLE_CHARACTERS

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

Cells = list[str | None]


class Table(NamedTuple):
    columns: list[str]
    is_number: list[bool]
    rows: list[Cells]
    has_more: bool

    def trimmed(self) -> Table:
        """Without the rows that would make the page too long for a browser."""
        sizes = accumulate(sum(len(text or "") + 1 for text in row) for row in self.rows)
        rows = self.rows[: sum(size <= TABLE_CHARACTERS for size in sizes) or 1]
        return self._replace(rows=rows, has_more=self.has_more or len(rows) < len(self.rows))

    def named(self, row: Cells) -> dict[str, str | None]:
        return dict(zip(self.columns, row, strict=True))


def table_of(relation: DuckDBPyRelation, count: int, skipped: int = 0) -> Table:
    """Some rows of any query. DuckDB writes each value, since Python lacks some of its types."""
    kinds = [kind.id for kind in relation.types]
    texts = ", ".join(
        f"left(#{at + 1}::varchar, {CELL_CHARACTERS + 1})" for at in range(len(kinds))
    )
    rows = relation.limit(count + 1, offset=skipped).project(texts).fetchall()
    return Table(
        unique_names(relation.columns),
        [kind in NUMBER_TYPES for kind in kinds],
        [list(map(_cell, row, kinds)) for row in rows[:count]],
        len(rows) > count,
    )


def _cell(text: str | None, kind: str) -> str | None:
    if text is None:
        return None
    return cell(text, kind) if len(text) <= CELL_CHARACTERS else f"{text[:CELL_CHARACTERS]}…"
