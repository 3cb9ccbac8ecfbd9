"""Reading or writing a large table in little memory.

DuckDB keeps every block that it has read or written until it reaches its memory limit, which by
default is most of the machine's memory.
"""

from contextlib import suppress
from typing import Any

from wordwh.bundled import sql_file
from wordwh.warehouse.connection import Warehouse


def rows_within(warehouse: Warehouse, byte_count: int, sql: str, /, **parameters: Any) -> list[Any]:
    """As `Warehouse.rows`, under a lower memory limit if the query fits into it.

    The limit belongs to all of this process's connections to the file, so it is left alone if there
    are others. One that opens during the query shares it until the query ends.
    """
    import duckdb

    if warehouse.value(sql_file("warehouse/may_lower_memory"), byte_count=byte_count):
        try:
            with suppress(duckdb.OutOfMemoryException):
                warehouse.execute("set memory_limit = $limit", limit=f"{byte_count} bytes")
                return warehouse.rows(sql, **parameters)
        finally:
            warehouse.execute("reset memory_limit")
    return warehouse.rows(sql, **parameters)


def trim_cache(warehouse: Warehouse, byte_count: int) -> None:
    """Lowering the limit for a moment evicts blocks. Call it between transactions."""
    rows_within(warehouse, byte_count, "select 1")
