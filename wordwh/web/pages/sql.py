"""SQL: a query's rows, its chart and its download."""

from typing import get_args

from wordwh.errors import UserError
from wordwh.output.charts.chart import Chart
from wordwh.output.charts.plan import NARROW, WIDE, Kind
from wordwh.warehouse.sharing import InUseError
from wordwh.web import downloads, queries
from wordwh.web.cookbook import fitted, recipes
from wordwh.web.form import Form
from wordwh.web.holdings import Holdings
from wordwh.web.limits import SQL_ROWS
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob


def _query(form: Form) -> str:
    return next(iter(form.all("query")), "").replace("\r\n", "\n")


def _editor(form: Form, holdings: Holdings) -> Context:
    return {
        "query": _query(form),
        "recipes": [(question, fitted(sql, holdings)) for question, sql in recipes()],
        "kinds": get_args(Kind),
    }


def _result(job: SealedJob, request: Request) -> Context:
    form, _, folder = request
    query = _query(form)
    if folder:
        with job.reading() as warehouse:
            queries.check_query(warehouse, query)
        path = folder / f"query.{form.choice('download', downloads.FORMATS)}"
        return {"file": downloads.written(path, lambda it: job.run("sql", query, output=it))}
    context: Context = {}
    try:
        context["table"] = queries.first_rows(job, query, SQL_ROWS)
        if form.has("x") and form.has("y"):
            context["pictures"] = _pictures(job, query, form)
    except InUseError:
        raise
    except UserError as error:
        context |= {"error": error.marked, "place": queries.error_place(str(error), query)}
    return context


def _pictures(job: SealedJob, query: str, form: Form) -> list[str]:
    """The chart, laid out for a wide screen and for a phone."""
    columns = {name: form.text(name) for name in ("x", "y", "by", "low", "high", "kind")}
    chart = job.run("chart", query, log=form.has("log"), **columns)
    assert isinstance(chart, Chart)
    return [chart.svg(width) for width in (WIDE, NARROW)]


PAGES = {"/sql": Page("sql.html", _result, ("query",), _editor, is_slow=True)}
