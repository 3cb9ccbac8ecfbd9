"""SQL: a query's rows, its chart and its download."""

from typing import get_args

from wordwh.errors import UserError
from wordwh.output.charts.chart import Chart
from wordwh.output.charts.plan import NARROW, WIDE, Kind
from wordwh.output.rows import part_of
from wordwh.warehouse.sharing import InUseError
from wordwh.web import cookbook, downloads, queries
from wordwh.web.form import Form
from wordwh.web.holdings import Holdings
from wordwh.web.limits import SQL_ROWS
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob
from wordwh.web.tables import Table, table_of

_CHART_COLUMNS = ("x", "y", "by", "low", "high")


def _query(form: Form) -> str:
    return next(iter(form.all("query")), "").replace("\r\n", "\n")


def _editor(form: Form, holdings: Holdings) -> Context:
    return {
        "query": _query(form),
        "recipes": [(name, cookbook.fitted(sql, holdings)) for name, sql in cookbook.recipes()],
        "kinds": get_args(Kind),
        "chart_fields": [*_CHART_COLUMNS, "kind", "log"],
    }


def _result(job: SealedJob, request: Request) -> Context:
    form, holdings, folder = request.form, request.holdings, request.folder
    query = _query(form)
    if folder:
        with job.reading() as warehouse:
            queries.check_query(warehouse, query)
        path = folder / f"query.{form.choice('download', downloads.FORMATS)}"
        return {"file": downloads.written(path, lambda it: job.run("sql", query, output=it))}
    job.note(*cookbook.on_missing_names(query, holdings))
    try:
        table = queries.first_rows(job, query, SQL_ROWS)
    except InUseError:
        raise
    except UserError as error:
        return {"error": error.marked, "place": queries.error_place(str(error), query)}
    if form.has("draw"):
        return {"redirect": _chart_address(form, table)}
    if form.has("x") and form.has("y"):
        return {"table": table} | _charted(job, query, form)
    return {"table": table}


def _chart_address(form: Form, table: Table) -> str:
    """The query may have been edited since its columns were chosen, and lost some of them."""
    chosen = {
        it: form.text(it) if form.text(it) in table.columns else None for it in _CHART_COLUMNS
    }
    chosen |= {"x": chosen["x"] or table.columns[0], "y": chosen["y"] or table.columns[-1]}
    return form.changed(**chosen)


def _charted(job: SealedJob, query: str, form: Form) -> Context:
    """The chart, for a wide screen and for a phone, with a table of the very rows that it drew."""
    chosen = {name: form.text(name) for name in (*_CHART_COLUMNS, "kind")}
    try:
        chart = job.run("chart", query, log=form.has("log"), **chosen)
        assert isinstance(chart, Chart)
        pictures = [chart.svg(width) for width in (WIDE, NARROW)]
    except InUseError:
        raise
    except UserError as error:
        return {"error": error.marked}
    with part_of(chart) as part:
        return {"pictures": pictures, "table": table_of(part.rows, SQL_ROWS).trimmed()}


PAGES = {
    "/sql": Page("sql.html", _result, ("query",), "type a query.", prepare=_editor, is_slow=True)
}
