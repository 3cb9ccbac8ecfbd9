"""The one type in which every operation returns its result."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from html import escape
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated, Any, BinaryIO

from wordwh.errors import UserError, from_os_error
from wordwh.options import File, Format
from wordwh.output.columns import NOT_IN_ARROW, carried_as, recast
from wordwh.output.credits import credits_for
from wordwh.output.formats import Part, Parts
from wordwh.output.saving import save
from wordwh.output.terminal import Column, drawn, first_rows
from wordwh.text import counted

if TYPE_CHECKING:
    import pandas
    import pyarrow
    from duckdb import DuckDBPyRelation

SHOWN_ROWS = 20
_TYPE_NAMES = {str: "VARCHAR", int: "BIGINT", float: "DOUBLE", bool: "BOOLEAN", date: "DATE"}


class Rows:
    """A result, held in memory, so that it outlives the connection that made it."""

    def __init__(
        self, columns: Sequence[str], types: Sequence[str], data: Any, notes: Sequence[str] = ()
    ) -> None:
        self.columns = list(columns)
        self.notes = list(notes)
        self.credits = credits_for(self.columns)
        self._types = list(types)
        # A list of tuples, which spares a small result the import of pyarrow, or an Arrow table.
        self._data = data

    def fetchall(self) -> list[tuple[Any, ...]]:
        """The rows as tuples. NULL is None."""
        if isinstance(self._data, list):
            return [tuple(row) for row in self._data]
        with part_of(self) as part:
            return part.rows.fetchall()

    def df(self) -> pandas.DataFrame:
        """The rows as a pandas DataFrame."""
        if find_spec("pandas") is None:
            raise UserError("df() needs pandas. Run: pip install pandas")
        with part_of(self) as part:
            return part.rows.df()

    def arrow(self) -> pyarrow.Table:
        """The rows as an Arrow table."""
        if not isinstance(self._data, list):
            return self._data
        with part_of(self) as part:
            return part.rows.to_arrow_table()

    def save(self, output: File | BinaryIO, format: Format | None = None) -> list[str]:
        """Write the rows as --output and --format do, and return any notes on their credits."""
        import duckdb

        try:
            with part_of(self) as part:
                return save([part], output, format, self.credits, max(len(self), 1))
        except BrokenPipeError:
            raise
        except OSError as error:
            raise from_os_error(error) from error
        except duckdb.Error as error:  # A value that the format cannot hold.
            raise UserError(str(error)) from error

    def __len__(self) -> int:
        return len(self._data)

    def __iter__(self) -> Iterator[tuple[Any, ...]]:
        return iter(self.fetchall())

    def __repr__(self) -> str:
        columns, footer = self._shown()
        return (drawn(columns, for_terminal=False) if columns else "") + "\n".join(footer)

    def _repr_html_(self) -> str:
        columns, footer = self._shown()
        sides = ["right" if column.is_number else "left" for column in columns]
        table = ""
        for number, row in enumerate(zip(*(column.texts for column in columns), strict=True)):
            tag = "td" if number else "th"
            cells = (
                f'<{tag} style="text-align: {side}">{escape(text)}</{tag}>'
                for text, side in zip(row, sides, strict=True)
            )
            table += f"<tr>{''.join(cells)}</tr>"
        below = "<br>".join(map(escape, footer))
        return f'<div class="tex2jax_ignore"><table>{table}</table><small>{below}</small></div>'

    def _shown(self) -> tuple[list[Column], list[str]]:
        """The first rows as text, and the lines that go under them."""
        if not self.columns:
            return [], self.notes
        with part_of(first(self, SHOWN_ROWS)) as part:
            columns, _ = first_rows([part], SHOWN_ROWS)
        count = counted(len(self), "row")
        if len(self) > SHOWN_ROWS:
            count += f", of which the first {SHOWN_ROWS} are shown"
        return columns, list(dict.fromkeys([f"{count}.", *self.notes, *self.credits]))


@contextmanager
def part_of(rows: Rows) -> Iterator[Part]:
    """The rows as a relation in a private database in memory, with their first names and types."""
    import duckdb

    with duckdb.connect() as connection:
        values = {}
        if isinstance(rows._data, list):
            values = {f"c{n}": [row[n] for row in rows._data] for n in range(len(rows.columns))}
            lists = ", ".join(f"unnest($c{n}::{kind}[])" for n, kind in enumerate(rows._types))
            relation = connection.sql(f"select {lists or 'null limit 0'}", params=values or None)
        else:
            relation = connection.from_arrow(rows._data)
        # Arrow lacks some of DuckDB's types, such as the HUGEINT that every sum has.
        yield Part(connection, recast(relation, rows.columns, rows._types), values)


# What an operation stored or wrote. Python returns it, and the command line prints only its notes.
Receipt = Annotated[Rows, "receipt"]


class PartialResultError(UserError):
    """Some of the work failed. `rows` has the rest, which the command line prints first."""

    def __init__(self, message: str, rows: Rows) -> None:
        super().__init__(message)
        self.rows = rows


def rows_of(relation: DuckDBPyRelation, *notes: str) -> Rows:
    """A small result. `notes` are read after the rows, as a total or a caveat is."""
    return Rows(relation.columns, list(map(str, relation.types)), relation.fetchall(), notes)


def typed_rows(types: Mapping[str, type], rows: Sequence[Sequence[Any]], *notes: str) -> Rows:
    """A small result made in Python. `types` gives str, int, float, bool or date by column."""
    return Rows(list(types), [_TYPE_NAMES[kind] for kind in types.values()], list(rows), notes)


def first(rows: Rows, count: int) -> Rows:
    return Rows(rows.columns, rows._types, rows._data[:count])


def records(rows: Rows) -> list[dict[str, Any]]:
    return [dict(zip(rows.columns, row, strict=True)) for row in rows]


def delivered(
    parts: Parts, output: File | BinaryIO | None, format: Format | None, max_rows: int, query: str
) -> Rows:
    """A result of any size. With an `output` it streams there, and no row is kept.

    `query` is read for the credits that the result needs.
    """
    columns, types = parts[0].rows.columns, list(map(str, parts[0].rows.types))
    credits = credits_for(columns, query)
    if output is None:
        import pyarrow

        rows = Rows(columns, types, pyarrow.concat_tables(_as_arrow(it.rows) for it in parts))
    else:
        rows = Rows(columns, types, [], save(parts, output, format, credits, max_rows))
    rows.credits = credits
    return rows


def _as_arrow(rows: DuckDBPyRelation) -> pyarrow.Table:
    types = [carried_as(kind, NOT_IN_ARROW) for kind in rows.types]
    if types != list(map(str, rows.types)):
        rows = recast(rows, rows.columns, types)
    return rows.to_arrow_table()
