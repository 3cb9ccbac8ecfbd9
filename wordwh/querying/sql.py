"""The user's own SQL."""

from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Annotated, Any

from wordwh.errors import UsageError, UserError
from wordwh.mentions import flag
from wordwh.options import File, Option, Output, Parameters, RowFormat
from wordwh.output.formats import Part
from wordwh.output.rows import Rows, delivered, typed_rows
from wordwh.output.saving import MAX_TABLE_ROWS, TABLE_ROWS, chosen_format
from wordwh.querying import hints
from wordwh.text import decoded
from wordwh.warehouse.job import Job
from wordwh.warehouse.user_sql import interruptibly, last_result
from wordwh.warehouse_file import is_duckdb_file


def query_in(file: File) -> str:
    if is_duckdb_file(Path(file)):  # Merely reading it would drop this program's locks on it.
        raise UserError(f"{file} is a warehouse, not a file of SQL. Name it with {flag('--db')}.")
    return decoded(Path(file).read_bytes())


def sql(
    job: Job,
    query: Annotated[str | None, Option("The SQL, or - to read it from stdin.", "[QUERY]")] = None,
    /,
    *,
    file: Annotated[File | None, Option("Read the SQL from a file.", "FILE")] = None,
    param: Parameters = None,
    write: Annotated[bool, Option("Allow changes, such as making a view of your own.")] = False,
    max_rows: Annotated[
        int, Option("Rows that a table shows.", "N", 1, MAX_TABLE_ROWS)
    ] = TABLE_ROWS,
    format: RowFormat = None,
    output: Output = None,
    **values: Any,
) -> Rows:
    """Run your own SQL, read-only unless --write.

    In Python, any other keyword is the value of that $name, or a DataFrame that the query can join.

    Example: wordwh sql 'select * from words_v1 where word = $w' --param w=toea
    """
    if (query is None) == (file is None):
        raise UsageError(f"give either a query or {flag('--file')}.")
    text = query_in(file) if file else query or ""
    values = {**(param or {}), **values}
    if output is not None:
        chosen_format(format, output)

    def run() -> Rows:
        rows, bound = last_result(warehouse, text, values, may_write=write)
        if rows is not None and rows.columns:
            with suppress(BrokenPipeError):  # A reader that has had enough must not undo writes.
                part = Part(warehouse.driver, rows, bound)
                return delivered([part], output, format, max_rows, text)
        return typed_rows({}, [])

    with (job.writing if write else job.reading)() as warehouse:
        job.note(*hints.on_query(warehouse, text, values))
        with warehouse.transaction() if write else nullcontext():
            return interruptibly(warehouse, run)
