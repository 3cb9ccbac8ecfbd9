"""Running the audits. Tables have no keys, so each audit_… in sql/ tests what keys would."""

from collections.abc import Iterator
from typing import NamedTuple

from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.memory import rows_within
from wordwh.warehouse.sql_objects import sql_objects

MOST_SHOWN = 20
SLICE_ROWS = 3_000_000
# The audits of runs get this much memory, and more for each word of each run's list.
RUN_BYTES, BYTES_PER_WORD = 200_000_000, 200

_FIRST_BAD_ROWS = (
    "select audit, count(*), min(bad_row::varchar, $most) from _store.{} group by all order by all"
)


class Failure(NamedTuple):
    audit: str
    bad_row_count: int
    first_bad_rows: list[str]
    is_of_spelling: bool = False  # Such rows are outdated, not damaged, and say how to redo them.


def failures(warehouse: Warehouse) -> list[Failure]:
    names = sorted(it.name for it in sql_objects() if it.name.startswith("audit_"))
    return [
        failure._replace(is_of_spelling=name.endswith("_spelling"))
        for name in names
        for failure in _failures_of(warehouse, name)
    ]


def _failures_of(warehouse: Warehouse, name: str) -> list[Failure]:
    query = _FIRST_BAD_ROWS.format(name)
    if not name.startswith("audit_run_"):
        return [Failure(*row) for row in warehouse.rows(query, most=MOST_SHOWN)]
    word_count = warehouse.value("select count(*) from _store.run_word_totals")
    memory = RUN_BYTES + BYTES_PER_WORD * word_count
    if name == "audit_run_boards":
        return _merged(_bad_boards_by_slice(warehouse, memory))
    return [Failure(*row) for row in rows_within(warehouse, memory, query, most=MOST_SHOWN)]


def _bad_boards_by_slice(warehouse: Warehouse, memory: int) -> Iterator[Failure]:
    # Each slice reads its run's whole list, so a very long list gets larger slices.
    size = max(SLICE_ROWS, warehouse.value("select max(word_count) from _store.lists") or 0)
    query = _FIRST_BAD_ROWS.format("audit_run_boards($run_id, $first_number, $last_number)")
    for part in rows_within(warehouse, memory, "from _store.run_slices($size)", size=size):
        for row in rows_within(warehouse, memory, query, most=MOST_SHOWN, **part._asdict()):
            yield Failure(*row)


def _merged(by_slice: Iterator[Failure]) -> list[Failure]:
    by_audit: dict[str, Failure] = {}
    for audit, count, rows, _ in by_slice:
        before = by_audit.get(audit, Failure(audit, 0, []))
        first_rows = sorted(before.first_bad_rows + rows)[:MOST_SHOWN]
        by_audit[audit] = Failure(audit, before.bad_row_count + count, first_rows)
    return sorted(by_audit.values())
