"""Auditing and upgrading the warehouse."""

from wordwh.output.rows import Receipt, Rows, typed_rows
from wordwh.overview.audits import failures
from wordwh.text import counted
from wordwh.warehouse.job import Job
from wordwh.warehouse.migrate import is_current, stored_revision


def check(job: Job) -> Rows:
    """Audit totals against rows, orphans and unique keys, and print the bad rows.

    Example: wordwh check
    """
    with job.reading() as warehouse:
        failed = failures(warehouse)
    if not failed:
        verdict = f"{job.path} passes every audit."
    elif all(failure.is_of_spelling for failure in failed):
        verdict = (
            f"{job.path} has results from an older spelling rule, which took two forms of a letter "
            "for two letters. Each row says how to redo one."
        )
    else:
        verdict = (
            f"{job.path} fails {counted(len(failed), 'audit')}. Drop the lists or runs that are "
            "named, and load them again."
        )
    rows = [(it.audit, it.bad_row_count, row) for it in failed for row in it.first_bad_rows]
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
