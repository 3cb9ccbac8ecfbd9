"""A whole view, filtered and in the order of its key."""

from collections.abc import Mapping
from typing import Annotated, Any

from wordwh.boggle.editions import bundled_names
from wordwh.boggle.made.sets import chosen_set
from wordwh.boggle.runs import chosen_run
from wordwh.errors import UserError, chosen
from wordwh.lists.names import chosen_list
from wordwh.mentions import flag
from wordwh.options import Format, Option, Output, list_option, run_option, set_option
from wordwh.output.formats import Part, Parts
from wordwh.output.rows import Rows, delivered
from wordwh.output.saving import TABLE_ROWS
from wordwh.querying.hints import on_missing_scores, on_no_rows
from wordwh.quoting import quoted
from wordwh.study.kinds import STUDY
from wordwh.warehouse.catalog import Entry, columns_of, find_view
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.user_sql import interruptibly

# A sort holds all its rows, so views with a row per board are sorted a range of boards at a time.
PART_ROWS = 500_000
# A view that has one of these keys can be filtered by what the key's own view says of it.
_LOOKED_UP = {
    "set_name": ("puzzle_sets_v1", ("list_name", "edition")),
    "run_name": ("runs_v1", ("list_name", "edition")),
    "study_name": ("_store.studies", ("list_name", "run_name", "edition")),
}


def export(
    job: Job,
    view: Annotated[str, Option("A view, or a table of your own.", "VIEW")],
    *,
    list_name: Annotated[str | None, list_option("Only this list's rows.")] = None,
    run_name: Annotated[str | None, run_option("Only this run's rows.")] = None,
    set_name: Annotated[str | None, set_option("Only the rows of this set of boards.")] = None,
    study: Annotated[str | None, Option("Only this study's rows.", "NAME")] = None,
    edition: Annotated[str | None, Option("Only the rows of this edition.", "NAME")] = None,
    format: Annotated[Format | None, Option("CSV by default.")] = None,
    output: Output = None,
) -> Rows:
    """Write a view as CSV, sorted by its key.

    Example: wordwh export letter_frequency_v1 --list wordle --output letters.csv
    """
    format = format or ("csv" if hasattr(output, "write") else None)
    with job.reading() as warehouse:
        entry = find_view(warehouse, view)
        parts = view_parts(warehouse, entry, list_name, run_name, set_name, study, edition)
        for name in _runs_without_rows(warehouse, entry, run_name):
            job.note(f'Run "{name}" keeps totals only, so it has no rows here.')
        names = {"list": list_name, "run": run_name}
        job.note(*on_missing_scores(warehouse, " ".join(parts[0].rows.columns), names))
        rows = interruptibly(
            warehouse, lambda: delivered(parts, output, format, TABLE_ROWS, entry.name)
        )
        if on_no_rows(entry.name) and not any(it.rows.limit(1).fetchall() for it in parts):
            rows.notes += on_no_rows(entry.name)
    return rows


def view_parts(
    warehouse: Warehouse,
    view: Entry,
    list_name: str | None = None,
    run_name: str | None = None,
    set_name: str | None = None,
    study: str | None = None,
    edition: str | None = None,
) -> Parts:
    def part(sql: str, **values: Any) -> Part:
        return Part(warehouse.driver, warehouse.relation(sql, **values), values)

    filters = {}
    if list_name is not None:
        filters["list_name"] = chosen_list(warehouse, list_name)
    if run_name is not None:
        filters["run_name"] = chosen_run(warehouse, run_name)
    if set_name is not None:
        filters["set_name"] = chosen_set(warehouse, set_name)
    if study is not None:
        filters["study_name"] = chosen("study", study, STUDY.names(warehouse), "--study", "")
    if edition is not None:
        editions = sorted({*bundled_names(), *warehouse.column("select edition from editions_v1")})
        filters["edition"] = chosen("edition", edition, editions, "--edition", "")
    columns = [column.name for column in columns_of(warehouse, view)]
    conditions = " and ".join(["true", *(_condition(view, columns, name) for name in filters)])
    query = f"select * from {view.sql_name} where {conditions}"
    order = " order by " + ", ".join(map(quoted, view.key)) if view.key else ""
    ranges = _board_ranges(warehouse, conditions, filters) if view.is_by_board else []
    if not ranges:
        return [part(query + order, **filters)]
    ranged = f"{query} and run_name = $run and board_number between $first and $last {order}"
    return [part(ranged, run=run, first=first, last=last, **filters) for run, first, last in ranges]


def _runs_without_rows(warehouse: Warehouse, view: Entry, run_name: str | None) -> list[str]:
    """The runs that a view with rows for each board has to leave out."""
    if not view.is_by_board:
        return []
    return warehouse.column(
        "select run_name from runs_v1 where not has_rows and run_name = coalesce($run, run_name)",
        run=run_name,
    )


def _condition(view: Entry, columns: list[str], name: str) -> str:
    if name in columns:
        return f"{name} = ${name}"
    for key, (source, its_columns) in _LOOKED_UP.items():
        if key in columns and name in its_columns:
            return f"{key} in (select {key} from {source} where {name} = ${name})"
    if name == "run_name" and "list_name" in columns and "set_name" not in columns:
        return "list_name in (select list_name from runs_v1 where run_name = $run_name)"
    option = flag(f"--{name.removesuffix('_name')}")
    raise UserError(f"{view.name} has no column {name}, so leave out {option}.")


def _board_ranges(
    warehouse: Warehouse, conditions: str, filters: Mapping[str, str]
) -> list[tuple[str, int, int]]:
    runs = warehouse.rows(
        f"from runs_v1 where has_rows and {conditions} order by run_name", **filters
    )
    return [
        (run.run_name, first, first + step - 1)
        for run in runs
        for step in [max(1, int(PART_ROWS / (run.mean_words + 1)))]
        for first in range(1, run.board_count + 1, step)
    ]
