"""Any query as a picture."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, BinaryIO

from wordwh.errors import UsageError, UserError
from wordwh.mentions import flag
from wordwh.options import File, Option, Parameters
from wordwh.output.charts.chart import Chart, PictureFormat, picture_format
from wordwh.output.charts.plan import MAX_ROWS, Kind, Plan
from wordwh.output.columns import recast, unique_names
from wordwh.output.formats import Part
from wordwh.output.rows import Rows, delivered
from wordwh.querying import hints
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.user_sql import interruptibly, is_named_in, last_result

SYNTHETIC = "SYNTHETIC: it includes simulated players, and says nothing about people."


def chart(
    job: Job,
    query: Annotated[str, Option("The SQL whose rows to draw.", "QUERY")],
    /,
    *,
    x: Annotated[str, Option("The column along the bottom.", "COLUMN")],
    y: Annotated[str, Option("The column up the side.", "COLUMN")],
    by: Annotated[
        str | None, Option("A series for each value; a heat map's colours.", "COLUMN")
    ] = None,
    low: Annotated[str | None, Option("The lower end of each value's interval.", "COLUMN")] = None,
    high: Annotated[str | None, Option("Its upper end.", "COLUMN")] = None,
    kind: Annotated[Kind | None, Option("By default what suits the columns.")] = None,
    log: Annotated[bool, Option("Put the values on a log scale.")] = False,
    title: Annotated[str | None, Option("A heading for the picture.", "TEXT")] = None,
    param: Parameters = None,
    format: Annotated[PictureFormat | None, Option("By default the file's ending.")] = None,
    output: Annotated[File | BinaryIO | None, Option("A .png or .svg file.", "FILE")] = None,
    **values: Any,
) -> Chart:
    """Draw a query as bars, lines, points or a heat map.

    Example: wordwh chart "from letter_frequency_v1 where list_name = 'wordle'" --x letter
    --y word_share --output letters.png
    """
    if output is not None and picture_format(output, format) is None:
        raise UsageError(f"name a .png or .svg file with {flag('--output')}.")
    values = {**(param or {}), **values}

    def fetched() -> Rows:
        rows, bound = last_result(warehouse, query, values, may_write=False)
        if rows is None:
            raise UserError("the query gives no rows. End it with a select.")
        rows = recast(rows, unique_names(rows.columns), list(map(str, rows.types)))
        part = Part(warehouse.driver, rows.limit(MAX_ROWS + 1), bound)
        return delivered([part], None, None, MAX_ROWS, query)

    with job.reading() as warehouse:
        job.note(*hints.on_query(warehouse, query, values))
        is_synthetic = _reads_a_rehearsal(warehouse, query, values)
        rows = interruptibly(warehouse, fetched)
    if len(rows) > MAX_ROWS:
        raise UserError(
            f"the query gives more than the {MAX_ROWS:,} rows that a chart can hold. Group them, "
            "or add a limit or `using sample`."
        )
    if "is_synthetic" in rows.columns:
        is_synthetic = any(rows.arrow()["is_synthetic"].to_pylist())
    warnings = [SYNTHETIC] if is_synthetic else []
    drawn = Chart(rows, Plan(x, y, by, low, high, kind, log, title), warnings)
    if output is not None:
        drawn.notes += drawn.save(output, format)
    return drawn


def _reads_a_rehearsal(warehouse: Warehouse, query: str, values: Mapping[str, Any]) -> bool:
    """Whether it reads a study's views, and names a synthetic study or does not exclude one."""
    if not re.search(r"\bstud(y|ies)_|\bfindability_", query, re.IGNORECASE):
        return False
    studies = warehouse.rows("select study_name, is_synthetic from _store.studies")
    named = [it for it in studies if is_named_in(it.study_name, query, values)]
    return any(it.is_synthetic for it in named or studies)
