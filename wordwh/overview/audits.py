"""Running the audits. Tables have no keys, so each audit_… in sql/ tests what keys would."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.memory import rows_within
from wordwh.warehouse.migrate import is_current
from wordwh.warehouse.sql_objects import SqlObject, in_order, installed, sql_objects

MOST_SHOWN = 20
SLICE_ROWS = 3_000_000
# The audits of runs get this much memory, and more for each word of each run's list.
RUN_BYTES, BYTES_PER_WORD = 200_000_000, 200

# The one audit that is a macro, and the macro that gives its arguments.
_SLICED, _SLICES = "audit_run_boards", "run_slices"
_FIRST_BAD_ROWS = (
    "select audit, count(*), min(bad_row::varchar, $most) from {} group by audit order by audit"
)


class BadRow(NamedTuple):
    audit: str
    bad_row_count: int
    bad_row: str


Failure = tuple[str, int, list[str]]  # An audit, its number of bad rows, and the first of them.


def bad_rows(warehouse: Warehouse) -> list[BadRow]:
    """The first few of each audit that fails."""
    return [
        BadRow(audit, count, row)
        for name, schema in _audits(warehouse).items()
        for audit, count, rows in _failures(warehouse, name, schema)
        for row in rows
    ]


def _failures(warehouse: Warehouse, name: str, schema: str) -> list[Failure]:
    query = _FIRST_BAD_ROWS.format(f"{schema}.{name}")
    if not name.startswith("audit_run_"):
        return warehouse.rows(query, most=MOST_SHOWN)
    word_count = warehouse.value("select count(*) from _store.run_word_totals")
    memory = RUN_BYTES + BYTES_PER_WORD * word_count
    if name == _SLICED:
        return _merged(_failures_by_slice(warehouse, schema, memory))
    return rows_within(warehouse, memory, query, most=MOST_SHOWN)


def _failures_by_slice(warehouse: Warehouse, schema: str, memory: int) -> Iterator[Failure]:
    # Each slice reads its run's whole list, so a very long list gets larger slices.
    size = max(SLICE_ROWS, warehouse.value("select max(word_count) from _store.lists") or 0)
    query = _FIRST_BAD_ROWS.format(f"{schema}.{_SLICED}($run_id, $first_number, $last_number)")
    for part in rows_within(warehouse, memory, f"from {schema}.{_SLICES}($size)", size=size):
        yield from rows_within(warehouse, memory, query, most=MOST_SHOWN, **part._asdict())


def _merged(failures: Iterator[Failure]) -> list[Failure]:
    by_audit: dict[str, Failure] = {}
    for audit, count, rows in failures:
        _, count_before, rows_before = by_audit.get(audit, (audit, 0, []))
        by_audit[audit] = (audit, count_before + count, sorted(rows_before + rows)[:MOST_SHOWN])
    return sorted(by_audit.values())


def _audits(warehouse: Warehouse) -> dict[str, str]:
    """This version's audits, wherever the file has the tables that they read, with their schemas.

    An older file is not upgraded. Where it lacks a table or column, its own audit runs, if any.
    """
    import duckdb

    names = sorted(it.name for it in sql_objects() if it.name.startswith("audit_"))
    if is_current(warehouse):
        return dict.fromkeys(names, "_store")
    schemas, its_own = {}, installed(warehouse)
    lent: set[str] = set()
    for name in names:
        try:
            for sql_object in in_order([name, _SLICES] if name == _SLICED else [name]):
                if sql_object.name not in lent:
                    warehouse.execute(_as_temporary(sql_object))
                    lent.add(sql_object.name)
            schemas[name] = "temp.main"
        except (duckdb.CatalogException, duckdb.BinderException):
            schemas |= {name: "_store"} if name in its_own else {}
    return schemas


def _as_temporary(sql_object: SqlObject) -> str:
    """Its statement for this connection alone. Temporary names have no schema, and come first."""
    names = {it.name for it in sql_objects()}
    statement = re.sub(
        r"_store\.(\w+)", lambda it: it[1] if it[1] in names else it[0], sql_object.statement
    )
    return statement.replace("create or replace ", "create or replace temp ", 1)
