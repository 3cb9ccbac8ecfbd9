"""What a report was made from, so that it can be checked and made again."""

import json
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

from wordwh.files import sql_file
from wordwh.output.credits import credits_for_sources
from wordwh.report.findings import Scope
from wordwh.version import __version__
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.definitions import installed
from wordwh.warehouse.migrate import stored_revision


def manifest(warehouse: Warehouse, scope: Scope, views: Iterable[str]) -> dict[str, Any]:
    """It holds no time of its own, so the same warehouse gives the same manifest."""
    loads = _records(warehouse, "select * replace (loaded_at::varchar as loaded_at) from loads_v1")
    run = warehouse.row(sql_file("report/manifest_run"), run=scope.run_name)
    digests = installed(warehouse)
    return {
        "tool": {
            "wordwh": __version__,
            "warehouse_format": stored_revision(warehouse),
            **{library: version(library) for library in ("duckdb", "matplotlib", "wordfreq")},
        },
        "list_name": scope.list_name,
        "run": run._asdict() if run else None,
        "lists": _records(warehouse, "select * from word_lists_v1"),
        "loads": [load | {"parameters": _parameters(load, scope)} for load in loads],
        "views": {view: digests[view] for view in sorted(views)},
        "credits": credits_for_sources(
            [f"{load['command']} {load['source']} {load['sha256']}" for load in loads]
        ),
    }


def _parameters(load: dict[str, Any], scope: Scope) -> dict[str, Any]:
    parameters: dict[str, Any] = json.loads(load["parameters"])
    if scope.hides_study_lists and load["command"] == "study design":
        parameters.pop("words", None)
    return parameters


def _records(warehouse: Warehouse, sql: str) -> list[dict[str, Any]]:
    return [row._asdict() for row in warehouse.rows(f"{sql} order by 1")]
