"""Which loads a view's rows come from."""

import re
from typing import Any

from wordwh.bundled import sql_file
from wordwh.kinds import CONTENTS
from wordwh.querying.filters import Filters, applicable, conditions
from wordwh.warehouse.catalog import Entry
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import without_folders


def loads_behind(warehouse: Warehouse, view: Entry, filters: Filters) -> list[Any]:
    """The rows of loads_v1 that made what the view reads. A table of the user's has none."""
    columns_by_table = dict(warehouse.rows(sql_file("querying/store_columns")))
    tables = _tables_read(warehouse, view) & columns_by_table.keys()
    tables |= {it.table for it in CONTENTS if view.name in it.views} & columns_by_table.keys()
    if any("list_name" in columns_by_table[table] for table in tables):
        tables.add("lists")
    numbers: list[int] = []
    for table in tables - {"loads"}:
        if "load_number" in (columns := columns_by_table[table]):
            used = applicable(filters, columns)
            query = f"select distinct load_number from _store.{table}"
            numbers += warehouse.column(f"{query} where {conditions(used, columns)}", **used)
    if "prevalence_words" in tables:  # The one table that does not say which load filled it.
        numbers += warehouse.column(
            "select max(load_number) from loads_v1 where command = 'ingest prevalence'"
        )
    query = "from loads_v1 where load_number in (select unnest($numbers::bigint[])) order by 1"
    return warehouse.rows(query, numbers=numbers)


def as_source(load: Any) -> dict[str, Any]:
    """A load as a data package lists it. Its parameters stay behind, as a study's are secret."""
    is_address = load.source.startswith(("http://", "https://"))
    return {
        "title": without_folders(load.source),
        **({"path": load.source} if is_address else {}),
        "sha256": load.sha256,
        "command": load.command,
        "target": load.target,
        "loadedAt": f"{load.loaded_at.isoformat()}Z",
    }


def _tables_read(warehouse: Warehouse, view: Entry) -> set[str]:
    """By DuckDB's plan, which sees through the user's own views as well."""
    [(_, plan)] = warehouse.rows(f"explain (format json) from {view.sql_name}")
    return set(re.findall(r'"Table": ".*\._store\.(\w+)"', plan))
