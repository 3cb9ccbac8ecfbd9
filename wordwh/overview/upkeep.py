"""Auditing and upgrading the warehouse."""

from wordwh.output.rows import Receipt, Rows, typed_rows
from wordwh.overview.audits import bad_rows
from wordwh.text import counted
from wordwh.warehouse.job import Job
from wordwh.warehouse.migrate import is_current, stored_revision


def check(job: Job) -> Rows:
    """Audit totals against rows, orphans and unique keys, and print the bad rows.

    Example: wordwh check
    """
    with job.reading() as warehouse:
        rows = bad_rows(warehouse)
    verdict = (
        f"{job.path} fails {counted(len({row.audit for row in rows}), 'audit')}. Drop the lists or "
        "runs that are named, and load them again."
        if rows
        else f"{job.path} passes every audit."
    )
    if rows and all('"redo_with"' in bad_row for _, _, bad_row in rows):
        verdict = (
            f"{job.path} has results from an older spelling rule, which took two forms of a letter "
            "for two letters. Each row says how to redo one."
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
