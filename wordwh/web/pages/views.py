"""Views: the catalog, and each view's rows."""

from functools import partial
from itertools import zip_longest
from pathlib import Path

from wordwh.errors import UserError, unknown_name
from wordwh.warehouse.catalog import Entry
from wordwh.warehouse.sql_objects import sql_objects
from wordwh.web import browsing, downloads
from wordwh.web.browsing import Filter, Selection
from wordwh.web.cookbook import fitted
from wordwh.web.form import Form
from wordwh.web.holdings import Holdings
from wordwh.web.limits import MAX_FILTERS, PAGE_ROWS
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob

_MAX_PAGE = 10**9


def _catalog(form: Form, holdings: Holdings) -> Context:
    topic_of = {it.name: it.topic for it in sql_objects()}
    wanted = (form.text("about") or "").lower().split()
    topics: dict[str, list[Entry]] = {}
    for entry in holdings.entries.values():
        if all(word in f"{entry.name} {entry.description}".lower() for word in wanted):
            topics.setdefault(topic_of.get(entry.name, "your own"), []).append(entry)
    return {"topics": dict(sorted(topics.items()))}


def _filters(form: Form) -> list[Filter]:
    typed = zip_longest(*map(form.all, ("column", "test", "value")), fillvalue="")
    return [Filter(*it) for it in typed if it[0]]


def _described(form: Form, holdings: Holdings) -> Context:
    entry = holdings.entries.get(form.text("name") or "")
    return {
        "entry": entry,
        "columns": entry and holdings.columns.get(entry.name),
        "example": entry and fitted(entry.example, holdings),
        "filters": _filters(form)[:MAX_FILTERS],
        "tests": list(browsing.TESTS),
    }


def _rows(job: SealedJob, request: Request) -> Context:
    form, holdings, folder = request
    if (entry := holdings.entries.get(name := form.text("name") or "")) is None:
        raise unknown_name("view", name, holdings.entries)
    if entry.is_macro:
        return {}
    if len(filters := _filters(form)) > MAX_FILTERS:
        raise UserError(f"the limit is {MAX_FILTERS} filters. For more, open the view as SQL.")
    chosen = form.choice("list", holdings.lists), form.choice("run", holdings.runs)
    selection = Selection(entry, *chosen, filters, form.text("sort"), form.has("descending"))
    if folder:
        stem = entry.own_name if entry.own_name.isidentifier() else "rows"
        path = folder / f"{stem}.{form.choice('download', downloads.FORMATS)}"
        return {"file": downloads.written(path, partial(_write, job, selection))}
    page = form.number("page", 1, _MAX_PAGE) or 1
    query, table = browsing.browse(job, selection, page, holdings.runs_with_rows)
    return {"query": query, "table": table, "page": page, "skipped": (page - 1) * PAGE_ROWS}


def _write(job: SealedJob, selection: Selection, path: Path) -> None:
    view, list_name, run_name, filters, sort, _ = selection
    if filters or sort:
        with job.reading() as warehouse:
            query = browsing.query_of(warehouse, selection)
        job.run("sql", query, output=path)
    else:  # This sorts a part at a time, so the view can be of any size.
        job.run("export", view.name, list_name=list_name, run_name=run_name, output=path)


PAGES = {
    "/views": Page("views.html", prepare=_catalog),
    "/view": Page("view.html", _rows, prepare=_described, is_slow=True),
}
