"""An open warehouse. Values always travel as `$name` parameters or as Arrow, never in SQL text."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from wordwh.quoting import quoted

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection, DuckDBPyRelation
    from sqlalchemy import Connection, Row

    AnyRow = Row[*tuple[Any, ...]]

# The connections that Ctrl-C has to interrupt.
OPEN_DRIVERS: list[DuckDBPyConnection] = []


def as_columns(rows: Sequence[Any]) -> dict[str, Any]:
    """One or more named tuples, as the columns that `insert` takes."""
    return dict(zip(rows[0]._fields, zip(*rows, strict=True), strict=True))


class Warehouse:
    def __init__(self, path: Path, connection: Connection) -> None:
        self.path = path
        self.connection = connection
        self.driver = cast("DuckDBPyConnection", connection.connection.dbapi_connection)
        self._is_in_transaction = False

    def rows(self, sql: str, /, **parameters: Any) -> list[AnyRow]:
        # Not text(), which would rewrite :name inside the SQL.
        result = self.connection.exec_driver_sql(sql, parameters or None)
        # Always read to the end: DuckDB takes no other query while a result is open.
        return list(result.all()) if result.returns_rows else []

    def execute(self, sql: str, /, **parameters: Any) -> None:
        self.rows(sql, **parameters)

    def row(self, sql: str, /, **parameters: Any) -> AnyRow | None:
        return next(iter(self.rows(sql, **parameters)), None)

    def column(self, sql: str, /, **parameters: Any) -> list[Any]:
        return [row[0] for row in self.relation(sql, **parameters).fetchall()]

    def value(self, sql: str, /, **parameters: Any) -> Any:
        row = self.row(sql, **parameters)
        return row[0] if row else None

    def relation(self, sql: str, /, **parameters: Any) -> DuckDBPyRelation:
        """A query that runs each time it is read, and can stream."""
        return self.driver.sql(sql, params=parameters or None)

    def relation_of(self, columns: Mapping[str, Any]) -> DuckDBPyRelation:
        """Lists or arrays as rows, for printing."""
        import pyarrow as pa

        return self.driver.from_arrow(pa.table(dict(columns)))

    def relation_of_rows(
        self, types: Mapping[str, type], rows: Sequence[Sequence[Any]]
    ) -> DuckDBPyRelation:
        """A few rows, for printing. `types` gives str, int, float or bool for each column."""
        names = {str: "varchar", int: "bigint", float: "double", bool: "boolean"}
        selected = ", ".join(
            f"unnest($c{number}::{names[kind]}[]) as {quoted(name)}"
            for number, (name, kind) in enumerate(types.items())
        )
        values = {f"c{number}": [row[number] for row in rows] for number in range(len(types))}
        return self.relation(f"select {selected}", **values)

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

        # DuckDB keeps what was registered until the commit. A spent stream holds no rows.
        rows = pa.table(dict(columns))
        stream = pa.RecordBatchReader.from_batches(rows.schema, (it for it in rows.to_batches()))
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
        """Commit all of the block or none. An inner block joins the outer; no other write lasts."""
        if self._is_in_transaction:
            yield
            return
        self.connection.rollback()
        self._is_in_transaction = True
        try:
            with self.connection.begin():
                yield
        finally:
            self._is_in_transaction = False
