"""Whole views, filtered and in the order of their keys."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

from wordwh.errors import UsageError, UserError
from wordwh.mentions import flag
from wordwh.options import File, Format, Option, Output, list_option, run_option, set_option
from wordwh.output.credits import credits_for, credits_for_sources
from wordwh.output.formats import Part, Parts
from wordwh.output.package import DESCRIPTOR, Table, write_package
from wordwh.output.rows import Rows, delivered, typed_rows
from wordwh.output.saving import TABLE_ROWS
from wordwh.querying.filters import Filters, applicable, chosen_filters, conditions, flag_of
from wordwh.querying.hints import on_missing_scores, on_no_rows
from wordwh.querying.lineage import as_source, loads_behind
from wordwh.quoting import quoted
from wordwh.text import counted, listed
from wordwh.warehouse.catalog import Entry, columns_of, find_view
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.user_sql import interruptibly

# A sort holds all its rows, so views with a row per board are sorted a range of boards at a time.
PART_ROWS = 500_000


def export(
    job: Job,
    *view: Annotated[str, Option("A view, or a table of your own.", "VIEW...")],
    list_name: Annotated[str | None, list_option("Only this list's rows.")] = None,
    run_name: Annotated[str | None, run_option("Only this run's rows.")] = None,
    set_name: Annotated[str | None, set_option("Only the rows of this set of boards.")] = None,
    study: Annotated[str | None, Option("Only this study's rows.", "NAME")] = None,
    edition: Annotated[str | None, Option("Only the rows of this edition.", "NAME")] = None,
    format: Annotated[Format | None, Option("CSV by default.")] = None,
    output: Output = None,
    folder: Annotated[
        File | None, Option("Write each view here, as CSV or Parquet, and describe them.", "DIR")
    ] = None,
) -> Rows:
    """Write a view as CSV, sorted by its key, or several as a data package.

    A folder gets a datapackage.json, with each column's type and description, and each view's key,
    sources and credits.

    Example: wordwh export letter_frequency_v1 --list wordle --output letters.csv

    Example: wordwh export words_v1 board_probability_v1 --folder data --format parquet
    """
    if folder is None and len(view) > 1:
        raise UsageError(f"several views need a file each. Add {flag('--folder', 'DIR')}.")
    if folder is not None and isinstance(output, str | PathLike):
        raise UsageError(f"give {flag('--output')} or {flag('--folder')}, not both.")
    with job.reading() as warehouse:
        entries = list(dict.fromkeys(find_view(warehouse, name) for name in view))
        filters = chosen_filters(warehouse, list_name, run_name, set_name, study, edition)
        _refuse_unused(warehouse, entries, filters)
        if folder is not None:
            return _packaged(job, warehouse, entries, filters, Path(folder), format or "csv")
        [entry] = entries
        parts = _noted_parts(job, warehouse, entry, filters)
        format = format or ("csv" if hasattr(output, "write") else None)
        rows = interruptibly(
            warehouse, lambda: delivered(parts, output, format, TABLE_ROWS, entry.name)
        )
        rows.notes += _if_empty(entry.name, parts)
    return rows


def view_parts(
    warehouse: Warehouse, view: Entry, list_name: str | None = None, run_name: str | None = None
) -> Parts:
    filters = chosen_filters(warehouse, list_name, run_name)
    _refuse_unused(warehouse, [view], filters)
    return _parts(warehouse, view, filters)


def _parts(warehouse: Warehouse, view: Entry, filters: Filters) -> Parts:
    def part(sql: str, **values: Any) -> Part:
        return Part(warehouse.driver, warehouse.relation(sql, **values), values)

    where = conditions(filters, _column_names(warehouse, view))
    query = f"select * from {view.sql_name} where {where}"
    order = " order by " + ", ".join(map(quoted, view.key)) if view.key else ""
    ranges = _board_ranges(warehouse, where, filters) if view.is_by_board else []
    if not ranges:
        return [part(query + order, **filters)]
    ranged = f"{query} and run_name = $run and board_number between $first and $last {order}"
    return [part(ranged, run=run, first=first, last=last, **filters) for run, first, last in ranges]


def _packaged(
    job: Job,
    warehouse: Warehouse,
    views: Sequence[Entry],
    filters: Filters,
    folder: Path,
    format: Format,
) -> Rows:
    if format not in ("csv", "parquet"):
        raise UsageError(f"{flag('--folder')} writes csv or parquet, not {format}.")
    tables = [_table(job, warehouse, view, filters) for view in views]
    paths = interruptibly(warehouse, lambda: write_package(folder, tables, format))
    credits = list(dict.fromkeys(credit for table in tables for credit in table.credits))
    rows = typed_rows(
        {"view_name": str, "path": str},
        [(table.name, str(path)) for table, path in zip(tables, paths, strict=True)],
        *(f"{it.name}: {note}" for it in tables for note in _if_empty(it.name, it.parts)),
        *credits,
        f"Wrote {counted(len(paths), 'file')}, described in {folder / DESCRIPTOR}.",
    )
    rows.credits = credits
    return rows


def _table(job: Job, warehouse: Warehouse, view: Entry, filters: Filters) -> Table:
    columns = columns_of(warehouse, view)
    names = [column.name for column in columns]
    used = applicable(filters, names)
    if unused := [flag_of(name) for name in filters if name not in used]:
        job.note(f"{view.name} is not filtered by {listed(unused, 'or')}: it has no such column.")
    loads = loads_behind(warehouse, view, used)
    credits = credits_for(names, view.name)
    credits += credits_for_sources([f"{it.command} {it.source} {it.sha256}" for it in loads])
    return Table(
        name=view.name,
        description=view.description,
        parts=_noted_parts(job, warehouse, view, used),
        column_descriptions=[column.description for column in columns],
        key=view.key,
        filters=used,
        sources=[as_source(load) for load in loads],
        credits=list(dict.fromkeys(credits)),
    )


def _refuse_unused(warehouse: Warehouse, views: Sequence[Entry], filters: Filters) -> None:
    used = {name for it in views for name in applicable(filters, _column_names(warehouse, it))}
    if name := next((it for it in filters if it not in used), None):
        lack = f"{views[0].name} has no" if len(views) == 1 else "none of these views has a"
        raise UserError(f"{lack} column {name}, so leave out {flag_of(name)}.")


def _noted_parts(job: Job, warehouse: Warehouse, view: Entry, filters: Filters) -> Parts:
    parts = _parts(warehouse, view, filters)
    for name in _runs_without_rows(warehouse, view, filters.get("run_name")):
        job.note(f'Run "{name}" keeps totals only, so it has no rows in {view.name}.')
    job.note(*on_missing_scores(warehouse, " ".join(parts[0].rows.columns), filters))
    return parts


def _if_empty(view: str, parts: Parts) -> list[str]:
    notes = on_no_rows(view)
    return [] if not notes or any(it.rows.limit(1).fetchall() for it in parts) else notes


def _column_names(warehouse: Warehouse, view: Entry) -> list[str]:
    return [column.name for column in columns_of(warehouse, view)]


def _runs_without_rows(warehouse: Warehouse, view: Entry, run_name: str | None) -> list[str]:
    """The runs that a view with rows for each board has to leave out."""
    if not view.is_by_board:
        return []
    return warehouse.column(
        "select run_name from runs_v1 where not has_rows and run_name = coalesce($run, run_name)",
        run=run_name,
    )


def _board_ranges(warehouse: Warehouse, where: str, filters: Filters) -> list[tuple[str, int, int]]:
    runs = warehouse.rows(f"from runs_v1 where has_rows and {where} order by run_name", **filters)
    return [
        (run.run_name, first, first + step - 1)
        for run in runs
        for step in [max(1, int(PART_ROWS / (run.mean_words + 1)))]
        for first in range(1, run.board_count + 1, step)
    ]
