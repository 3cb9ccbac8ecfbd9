"""What the warehouse holds."""

from wordwh.bundled import sql_file
from wordwh.output.rows import Rows, typed_rows
from wordwh.warehouse.job import Job
from wordwh.warehouse.migrate import is_current, stored_revision
from wordwh.warehouse.sql_objects import installed

# A query for each kind of stored thing, and the view that it needs, which an older file may lack.
_QUERIES = {
    "lists/status": "word_lists_v1",
    "boggle/status_of_runs": "runs_v1",
    "boggle/status_of_estimates": "planted_probability_v1",
    "boggle/status_of_sets": "puzzle_sets_v1",
    "wordle/status_of_ratings": "opener_information_v1",
    "wordle/status_of_strategies": "strategies_v1",
    "wordle/status_of_bounds": "opener_bounds_v1",
    "vocabulary/status_of_glossaries": "definitions_v1",
    "wordle/status_of_histories": "wordle_history_v1",
    "lists/status_of_weights": "word_weights_v1",
    "study/status_of_norms": "word_prevalence_v1",
    "study/status_of_studies": "studies_v1",
}


def status(job: Job) -> Rows:
    """Show what the warehouse holds.

    Example: wordwh status
    """
    with job.reading() as warehouse:
        megabytes = job.path.stat().st_size / 1e6
        job.note(f"{job.path}: {megabytes:,.1f} MB, format {stored_revision(warehouse)}.")
        if not is_current(warehouse):
            job.note("Another version of wordwh installed its views. `wordwh upgrade` renews them.")
        present = installed(warehouse)
        queries = [sql_file(query) for query, view in _QUERIES.items() if view in present]
        rows = [row for query in queries for row in warehouse.rows(query)]
    return typed_rows({"kind": str, "name": str, "count": int, "unit": str, "detail": str}, rows)
