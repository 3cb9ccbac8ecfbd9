"""What a report was made from, so that it can be checked and made again."""

import json
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from typing import Any

from wordwh.bundled import sql_file
from wordwh.mentions import in_shell
from wordwh.output.credits import credits_for_sources
from wordwh.report.findings import Scope, Section
from wordwh.report.material import Material
from wordwh.version import __version__
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.migrate import stored_revision
from wordwh.warehouse.provenance import without_folders
from wordwh.warehouse.sql_objects import installed

# A chat's file is often named after its people, so these loads are as private as the players.
LOADS_OF_PLAYERS = ("ingest games", "ingest rounds", "wordle review")


def manifest(warehouse: Warehouse, scope: Scope) -> dict[str, Any]:
    """It holds no time of its own, so the same warehouse gives the same manifest."""
    loads = _records(warehouse, "select * replace (loaded_at::varchar as loaded_at) from loads_v1")
    loads = [it for it in loads if scope.shows_players or it["command"] not in LOADS_OF_PLAYERS]
    return {
        "tool": {
            "wordwh": __version__,
            "warehouse_format": stored_revision(warehouse),
            **{library: version(library) for library in ("duckdb", "matplotlib", "wordfreq")},
        },
        "list_name": scope.list_name,
        "run": _run(warehouse, scope.run_name),
        "lists": without_folders(_records(warehouse, "select * from word_lists_v1")),
        "loads": without_folders([it | {"parameters": _parameters(it, scope)} for it in loads]),
        "credits": credits_for_sources(
            [f"{load['command']} {load['source']} {load['sha256']}" for load in loads]
        ),
    }


def with_results(
    facts: dict[str, Any], material: Material, views: Iterable[str], sections: Sequence[Section]
) -> dict[str, Any]:
    digests, check = installed(material.warehouse), material.check
    second_run = check and _run(material.warehouse, check.run_name)
    return facts | {
        "checked_on": check and second_run and second_run | {"is_stored": check.command is None},
        "list_names": sorted({facts["list_name"], (facts["run"] or {}).get("list_name")} - {None}),
        "views": {view: digests[view] for view in sorted(views)},
        "missing": [in_shell(gap) for section in sections for gap in section.missing],
    }


def _run(warehouse: Warehouse, name: str | None) -> dict[str, Any] | None:
    run = warehouse.row(sql_file("report/manifest_run"), run=name)
    return run._asdict() if run else None


def _parameters(load: dict[str, Any], scope: Scope) -> dict[str, Any]:
    parameters: dict[str, Any] = json.loads(load["parameters"])
    if scope.hides_study_lists and load["command"] == "study design":
        parameters.pop("words", None)
    return parameters


def _records(warehouse: Warehouse, sql: str) -> list[dict[str, Any]]:
    return [row._asdict() for row in warehouse.rows(f"{sql} order by 1")]
