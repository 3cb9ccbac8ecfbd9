"""What one request may use. docs/limits.md lists these."""

from dataclasses import dataclass

from wordwh.limits import MEGABYTE
from wordwh.mentions import command

PAGE_ROWS = 50
WORD_ROWS = 200
SIMILAR_WORDS = 15
SQL_ROWS = 1000
CELL_CHARACTERS = 2000
TABLE_CHARACTERS = 2_000_000
MAX_FILTERS = 20
MAX_MADE_BOARDS = 100
MAX_MAKING_SECONDS = 120
MAX_POSTED_BYTES = 10 * MEGABYTE
# A page says that the warehouse is busy after this long, even if --wait allows more.
BUSY_SECONDS = 5


@dataclass(frozen=True)
class Limits:
    query_seconds: float = 30
    job_seconds: float = 600  # For a download, or a search that may have to compile first.
    # DuckDB may take half of this, and refuses a query that needs more. It does not count all
    # that it takes, so a worker that still passes the whole of it is ended.
    memory_bytes: int = 2000 * MEGABYTE
    download_bytes: int = 5000 * MEGABYTE


def past_limit(limit: str) -> str:
    return (
        f"this was stopped at the site's limit of {limit}. Ask for less, or use the command line, "
        f"where {command('sql')} and the other commands have no such limit."
    )


def megabytes(byte_count: int) -> str:
    return f"{byte_count / MEGABYTE:,.0f} MB"
