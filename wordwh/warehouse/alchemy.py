"""SQLAlchemy on top of our own DuckDB connections, for the two things that need it.

Those are Alembic and `wordwh.connect`. Nothing else imports it, since that takes 0.4 s.
"""

from pathlib import Path

from duckdb import DuckDBPyConnection
from duckdb_sqlalchemy import ConnectionWrapper
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine

from wordwh.warehouse.sharing import connect


class _Borrowed(ConnectionWrapper):
    """Runs statements, and leaves the transaction and the closing to the connection's owner."""

    def begin(self) -> None: ...
    def commit(self) -> None: ...
    def rollback(self) -> None: ...
    def close(self) -> None: ...


def borrowed_connection(driver: DuckDBPyConnection) -> Connection:
    return create_engine("duckdb://", creator=lambda: _Borrowed(driver)).connect()


def read_only_engine(path: Path, wait: float) -> Engine:
    return create_engine(
        URL.create("duckdb", database=str(path)),
        creator=lambda: ConnectionWrapper(connect(path, read_only=True, wait=wait)),
        poolclass=NullPool,  # So that the file is free between connections.
    )
