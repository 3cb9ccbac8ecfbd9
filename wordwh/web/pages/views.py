"""Views: the catalog, and each view's rows."""

from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from wordwh.errors import UserError, unknown_name
from wordwh.output.credits import credits_for
from wordwh.output.rows import delivered
from wordwh.querying import hints
from wordwh.warehouse.catalog import Entry
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.sql_objects import sql_objects
from wordwh.web import downloads
from wordwh.web.browsing import SelectedRows, Selection
from wordwh.web.cookbook import fitted
from wordwh.web.filters import TESTS, Filter
from wordwh.web.form import Form, address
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
        topic = topic_of.get(entry.name, "your own")
        columns = [
            f"{it.name} {it.description or ''}" for it in holdings.columns.get(entry.name, [])
        ]
        about = " ".join([entry.name, topic, entry.description, *columns]).lower()
        if all(word in about for word in wanted):
            topics.setdefault(topic, []).append(entry)
    return {"topics": dict(sorted(topics.items()))}


def _filters(form: Form) -> list[Filter]:
    typed = zip_longest(*map(form.all, ("column", "test", "value")), fillvalue="")
    return [Filter(*it) for it in typed if it[0]]


def _described(form: Form, holdings: Holdings) -> Context:
    entry = holdings.entries.get(form.text("name") or "")
    return {
        "entry": entry,
        "columns": holdings.columns.get(entry.name, []) if entry else [],
        "example": entry and fitted(entry.example, holdings),
        "filters": _filters(form)[:MAX_FILTERS],
        "tests": list(TESTS),
    }


def _rows(job: SealedJob, request: Request) -> Context:
    form, holdings, folder = request.form, request.holdings, request.folder
    if (entry := holdings.entries.get(name := form.text("name") or "")) is None:
        raise unknown_name("view", name, holdings.entries)
    if entry.is_macro:
        return {}
    if len(filters := _filters(form)) > MAX_FILTERS:
        raise UserError(f"the limit is {MAX_FILTERS} filters. For more, open the view as SQL.")
    chosen = form.choice("list", holdings.lists), form.choice("run", holdings.runs)
    selection = Selection(entry, *chosen, filters, form.text("sort"), form.has("descending"))
    if folder:
        return {"file": _downloaded(job, selection, folder, form)}
    page = form.number("page", 1, _MAX_PAGE) or 1
    with job.reading() as warehouse:
        rows = SelectedRows(warehouse, selection)
        if form.has("as-sql"):
            return {"redirect": address("/sql", query=rows.query)}
        table = rows.page(page, holdings.runs_with_rows)
        job.note(*rows.notes)
        if not table.rows and page == 1:
            job.note(*_why_empty(warehouse, selection, holdings))
        names = {"list": selection.list_name, "run": selection.run_name}
        job.note(*hints.on_missing_scores(warehouse, " ".join(table.columns), names))
    job.credits.extend(credits_for(table.columns))
    return {"table": table, "page": page, "skipped": (page - 1) * PAGE_ROWS}


def _why_empty(warehouse: Warehouse, selection: Selection, holdings: Holdings) -> list[str]:
    view, run_name = selection.view, selection.run_name
    if view.is_by_board and run_name not in (None, *holdings.runs_with_rows):
        return [f'Run "{run_name}" keeps totals only, so it has no rows here.']
    if not selection.filters:
        return hints.on_no_rows(view.name)
    return hints.on_unfilled(warehouse, [view.name]) or [
        "No row passes every filter. “is” needs the whole value, and “contains” only a part."
    ]


def _downloaded(job: SealedJob, selection: Selection, folder: Path, form: Form) -> Path:
    view = selection.view
    stem = view.own_name if view.own_name.isidentifier() else "rows"
    path = folder / f"{stem}.{form.choice('download', downloads.FORMATS)}"

    def write(path: Path) -> None:
        with replace(job, spill_folder=folder / "sorting").reading() as warehouse:
            delivered(SelectedRows(warehouse, selection).parts(), path, None, 0, view.name)

    return downloads.written(path, write)


PAGES = {
    "/views": Page("views.html", prepare=_catalog),
    "/view": Page("view.html", _rows, prepare=_described, is_slow=True),
}
