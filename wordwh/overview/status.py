"""What the warehouse holds."""

from wordwh.bundled import sql_file
from wordwh.kinds import CONTENTS
from wordwh.mentions import command
from wordwh.output.rows import Rows, typed_rows
from wordwh.warehouse.job import Job
from wordwh.warehouse.migrate import is_current, stored_revision


def status(job: Job) -> Rows:
    """Show what the warehouse holds.

    Example: wordwh status
    """
    with job.reading() as warehouse:
        megabytes = job.path.stat().st_size / 1e6
        job.note(f"{job.path}: {megabytes:,.1f} MB, format {stored_revision(warehouse)}.")
        if not is_current(warehouse):
            job.note(
                f"Another version of wordwh installed its views. {command('upgrade')} renews them."
            )
        queries = [sql_file(content.status) for content in CONTENTS if content.status]
        rows = [row for query in queries for row in warehouse.rows(query)]
    return typed_rows({"kind": str, "name": str, "count": int, "unit": str, "detail": str}, rows)
