"""Auditing and upgrading the warehouse."""

from wordwh.output.rows import Receipt, Rows, typed_rows
from wordwh.text import counted
from wordwh.warehouse.definitions import definitions
from wordwh.warehouse.job import Job
from wordwh.warehouse.migrate import is_current, stored_revision

MOST_SHOWN = 20
# Tables have no keys, so each view named audit_… tests what keys would, and returns the bad rows.
_FIRST_BAD_ROWS = "select audit, count(*), unnest(min(bad_row::varchar, $most)) from _store."


def check(job: Job) -> Rows:
    """Audit totals against rows, orphans and unique keys, and print the bad rows.

    Example: wordwh check
    """
    audits = sorted(it.name for it in definitions() if it.name.startswith("audit_"))
    with job.reading() as warehouse:
        queries = (f"{_FIRST_BAD_ROWS}{name} group by audit order by all" for name in audits)
        rows = [row for query in queries for row in warehouse.rows(query, most=MOST_SHOWN)]
    verdict = (
        f"{job.path} fails {counted(len({row.audit for row in rows}), 'audit')}. Drop the lists or "
        "runs that are named, and load them again."
        if rows
        else f"{job.path} passes every audit."
    )
    return typed_rows({"audit": str, "bad_row_count": int, "bad_row": str}, rows, verdict)


def upgrade(job: Job) -> Receipt:
    """Bring an older warehouse up to this version. Your own tables and views are kept.

    Example: wordwh upgrade --db old.duckdb
    """
    with job.reading() as warehouse:
        revision, note = stored_revision(warehouse), f"{job.path} is up to date. Nothing changed."
        is_old = not is_current(warehouse)
    if is_old:
        with job.writing() as warehouse:
            revision = stored_revision(warehouse)
        note = f"{job.path} now has format {revision} and this version's views."
    return typed_rows({"format": str}, [(revision,)], note)
