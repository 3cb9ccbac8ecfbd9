"""An open warehouse. Values always travel as `$name` parameters or as Arrow, never in SQL text."""

from __future__ import annotations

from collections import namedtuple
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordwh.quoting import quoted

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection, DuckDBPyRelation

# DuckDB compresses this many rows at a time. A thread that is handed that many needs no other's.
ROW_GROUP_ROWS = 122_880


def as_columns(rows: Sequence[Any]) -> dict[str, Any]:
    """One or more named tuples, as the columns that `insert` takes."""
    return dict(zip(rows[0]._fields, zip(*rows, strict=True), strict=True))


@cache
def _row_type(columns: tuple[str, ...]) -> Any:
    return namedtuple("Row", columns, rename=True)


def ignore(event: object) -> None:
    """For a caller who does not want to be told."""


class Warehouse:
    def __init__(
        self, path: Path, driver: DuckDBPyConnection, note: Callable[[str], object] = ignore
    ) -> None:
        self.path = path
        self.driver = driver
        self.note = note  # Tells the user of a choice that was made for them.
        self._is_in_transaction = False

    def rows(self, sql: str, /, **parameters: Any) -> list[Any]:
        """The result as named tuples."""
        result = self.driver.execute(self._runnable(sql), parameters or None)
        row_type = _row_type(tuple(column[0] for column in result.description or ()))
        return list(map(row_type._make, result.fetchall()))

    def execute(self, sql: str, /, **parameters: Any) -> None:
        self.rows(sql, **parameters)

    def row(self, sql: str, /, **parameters: Any) -> Any:
        """The first row, or None."""
        return next(iter(self.rows(sql, **parameters)), None)

    def column(self, sql: str, /, **parameters: Any) -> list[Any]:
        result = self.driver.execute(self._runnable(sql), parameters or None)
        return [row[0] for row in result.fetchall()]

    def value(self, sql: str, /, **parameters: Any) -> Any:
        return next(iter(self.column(sql, **parameters)), None)

    def relation(self, sql: str, /, **parameters: Any) -> DuckDBPyRelation:
        """A query that runs each time it is read, and can stream."""
        return self.driver.sql(self._runnable(sql), params=parameters or None)

    def _runnable(self, sql: str) -> str:
        """Where lending.py steps in for an older file."""
        return sql

    def staged(self, name: str, columns: Mapping[str, Any]) -> AbstractContextManager[None]:
        """Let SQL read lists or arrays as the table `name`."""
        import pyarrow as pa

        return self._registered(name, pa.table(dict(columns)))

    @contextmanager
    def _registered(self, name: str, rows: Any) -> Iterator[None]:
        self.driver.register(name, rows)
        yield
        # After an error the transaction takes no more statements, and its rollback does this.
        self.driver.unregister(name)

    def insert(self, table: str, columns: Mapping[str, Any], /, **constants: Any) -> None:
        """Append lists or arrays to a `_store` table, with the constants in every row."""
        import pyarrow as pa

        # DuckDB keeps what was registered until the commit, but a stream lets go of rows once read.
        rows = pa.table(dict(columns))
        batches = rows.to_batches(ROW_GROUP_ROWS)
        stream = pa.RecordBatchReader.from_batches(rows.schema, (it for it in batches))
        selected = ", ".join(["*", *(f"${name} as {name}" for name in constants)])
        with self._registered("_new_rows", stream):
            self.execute(
                f"insert into _store.{table} by name select {selected} from _new_rows", **constants
            )

    def insert_row(self, table: str, /, **values: Any) -> None:
        selected = ", ".join(f"${name} as {quoted(name)}" for name in values)
        self.execute(f"insert into _store.{table} by name select {selected}", **values)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit all of the block or none. An inner block joins the outer one."""
        if self._is_in_transaction:
            yield
            return
        self.driver.begin()
        self._is_in_transaction = True
        try:
            yield
        except BaseException:
            with suppress(Exception):  # A fatal error has ended the transaction already.
                self.driver.abort()
                self.driver.rollback()
            raise
        else:
            self.driver.commit()
        finally:
            self._is_in_transaction = False
