"""SQLAlchemy on top of our own DuckDB connections, for the two things that need it.

Those are Alembic and `wordwh.connect`. Nothing else imports it, since that takes 0.4 s.
"""

from functools import partial
from pathlib import Path

from duckdb import DuckDBPyConnection
from duckdb_sqlalchemy import ConnectionWrapper
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine

from wordwh.warehouse.sharing import close, connect


class _Borrowed(ConnectionWrapper):
    """Runs statements, and leaves the transaction and the closing to the connection's owner."""

    def begin(self) -> None: ...
    def commit(self) -> None: ...
    def rollback(self) -> None: ...
    def close(self) -> None: ...


class _Reader(ConnectionWrapper):
    """It opens and closes as wordwh's own readers do."""

    def __init__(self, path: Path, wait: float) -> None:
        driver = connect(path, read_only=True, wait=wait)
        super().__init__(driver)
        self._close = partial(close, driver, path)

    def close(self) -> None:
        self._close()
        super().close()


def borrowed_connection(driver: DuckDBPyConnection) -> Connection:
    return create_engine("duckdb://", creator=lambda: _Borrowed(driver)).connect()


def read_only_engine(path: Path, wait: float) -> Engine:
    return create_engine(
        URL.create("duckdb", database=str(path)),
        creator=lambda: _Reader(path, wait),
        poolclass=NullPool,  # So that the file is free between connections.
    )
