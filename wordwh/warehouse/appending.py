"""Appending a long stream of rows, so that DuckDB compresses them on all its threads."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from wordwh.warehouse.connection import ROW_GROUP_ROWS, Warehouse

# A statement's row groups go to different threads, so each statement should have many.
STATEMENT_BYTES = 32_000_000


@contextmanager
def appending(
    warehouse: Warehouse, table: str, /, **constants: Any
) -> Iterator[Callable[[Mapping[str, Any]], None]]:
    """Gives a function like `Warehouse.insert`, whose rows are all in by the end of the block."""
    import pyarrow as pa

    held: list[pa.Table] = []

    def flush() -> None:
        rows = pa.concat_tables(held)
        if len(held[0]) < ROW_GROUP_ROWS:  # Or one thread would be left to merge the pieces.
            rows = rows.combine_chunks()
        held.clear()
        warehouse.insert(table, {name: rows[name] for name in rows.column_names}, **constants)

    def append(columns: Mapping[str, Any]) -> None:
        held.append(pa.table(dict(columns)))
        if sum(it.nbytes for it in held) >= STATEMENT_BYTES:
            flush()

    # By default each thread holds several row groups back, and one thread writes all that are left.
    warehouse.execute("set write_buffer_row_group_count = 1")
    yield append
    if held:
        flush()
