"""A folder of tables with a datapackage.json (specs.frictionlessdata.io/data-package).

That file has each table's digest, so a later export can add to the folder, and can tell the tables
that it may replace from the user's own files.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from wordwh.digests import file_sha256
from wordwh.errors import UserError
from wordwh.files import put_in_place, refuse_to_overwrite, replacing
from wordwh.output.credits import licences_for
from wordwh.output.formats import Parts, write_csv, write_parquet
from wordwh.output.table_schema import csv_field, in_standard_spelling, parquet_field
from wordwh.scratch import scratch_folder
from wordwh.version import __version__

DESCRIPTOR = "datapackage.json"
MAX_STEM_LENGTH = 100

Json = dict[str, Any]
PackageFormat = Literal["csv", "parquet"]

_DESCRIPTION = (
    "Tables from a wordwh warehouse. A missing value is unknown, never zero. In CSV, text that a "
    "spreadsheet would run as a formula has a ' before it."
)
_FORMATS: dict[PackageFormat, Json] = {
    "csv": {
        "profile": "tabular-data-resource",
        "mediatype": "text/csv",
        "encoding": "utf-8",
        "dialect": {"delimiter": ",", "lineTerminator": "\n", "skipInitialSpace": False},
    },
    "parquet": {"mediatype": "application/vnd.apache.parquet"},
}


class Table(NamedTuple):
    name: str
    description: str
    parts: Parts
    column_descriptions: Sequence[str | None]
    key: Sequence[str]
    filters: Mapping[str, str]
    sources: Sequence[Json]
    credits: Sequence[str]


def write_package(folder: Path, tables: Sequence[Table], format: PackageFormat) -> list[Path]:
    """Returns each table's file. Nothing in the folder changes until all of them are written."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Name a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    package, unedited = _earlier(folder)
    resources: list[Json] = []
    with scratch_folder(folder) as drafts:
        for table in tables:
            stem = _free_stem(table.name, [*unedited.values(), *resources])
            resources.append(_written(table, drafts / f"{stem}.{format}", format))
        for resource in resources:
            refuse_to_overwrite(path := folder / resource["path"])
            if path.exists() and path.name not in unedited and not _is_as_listed(folder, resource):
                raise _not_ours(path)
        for resource in resources:
            put_in_place(drafts / resource["path"], folder / resource["path"])
    _write_descriptor(folder, package, _merged(unedited, resources))
    return [folder / it["path"] for it in resources]


def _earlier(folder: Path) -> tuple[Json, dict[str, Json]]:
    """The folder's descriptor, if any, and by path those of its tables that are as it says."""
    refuse_to_overwrite(path := folder / DESCRIPTOR)
    if not path.exists():
        return {}, {}
    with suppress(ValueError, KeyError, TypeError):
        package = json.loads(path.read_bytes())
        resources = package["resources"]
        if resources and all(it["wordwh"]["view"] and it["name"] for it in resources):
            return package, {it["path"]: it for it in resources if _is_as_listed(folder, it)}
    raise _not_ours(path)


def _is_as_listed(folder: Path, resource: Json) -> bool:
    path = folder / resource["path"]
    listed_digest: str = resource["wordwh"]["sha256"]
    return path.is_file() and file_sha256(path) == listed_digest


def _free_stem(name: str, resources: Iterable[Json]) -> str:
    """A name that the standard and any file system allow, and that no other view has taken."""
    taken = {Path(it["path"]).stem for it in resources if it["wordwh"]["view"] != name}
    plain = re.sub(r"[^a-z0-9_]+", "-", name.lower())[:MAX_STEM_LENGTH].strip("-") or "table"
    stem, number = plain, 1
    while stem in taken or re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem):  # Windows' devices.
        number += 1
        stem = f"{plain}-{number}"
    return stem


def _written(table: Table, path: Path, format: PackageFormat) -> Json:
    """Write the table, and describe it."""
    with path.open("wb") as file:
        if format == "csv":
            write_csv([in_standard_spelling(it) for it in table.parts], file)
        else:
            write_parquet(table.parts, file)
    rows, field = table.parts[0].rows, csv_field if format == "csv" else parquet_field
    fields = [
        _without_blanks(name=name, **field(kind), sqlType=str(kind), description=description)
        for name, kind, description in zip(
            rows.columns, rows.types, table.column_descriptions, strict=True
        )
    ]
    digest = file_sha256(path)
    return _without_blanks(
        name=path.stem,
        title=table.name,
        description=table.description,
        path=path.name,
        format=format,
        **_FORMATS[format],
        # The standard's validator cannot take a Parquet file's digest, and would call it wrong.
        hash=f"sha256:{digest}" if format == "csv" else None,
        schema=_without_blanks(fields=fields, primaryKey=table.key),
        sources=table.sources,
        credits=table.credits,
        licenses=licences_for(table.credits),
        wordwh={
            "view": table.name,
            "filters": table.filters,
            "version": __version__,
            "sha256": digest,
        },
    )


def _merged(earlier: Mapping[str, Json], resources: Sequence[Json]) -> list[Json]:
    """A view's earlier file in the other format stays, under a name with its ending."""
    names = {it["name"] for it in resources}
    kept = {it: old | {"name": it} if old["name"] in names else old for it, old in earlier.items()}
    return list((kept | {it["path"]: it for it in resources}).values())


def _write_descriptor(folder: Path, earlier: Json, resources: Sequence[Json]) -> None:
    """A title or anything else that the user has added at the top is kept."""
    package = {"name": "wordwh-export", "description": _DESCRIPTION} | earlier
    for name in ("credits", "sources"):
        distinct = {json.dumps(it): it for resource in resources for it in resource.get(name, ())}
        package[name] = list(distinct.values())
    package["resources"] = resources
    text = json.dumps(_without_blanks(**package), indent=2, ensure_ascii=False)
    with replacing(folder / DESCRIPTOR) as draft:
        draft.write_bytes(f"{text}\n".encode())


def _without_blanks(**members: Any) -> Json:
    """The standard allows no null, and no empty list."""
    return {name: it for name, it in members.items() if it not in (None, "", [], ())}


def _not_ours(path: Path) -> UserError:
    return UserError(
        f"{path} is not from a wordwh export, or has been edited, and would be overwritten. "
        "Move it, or name another folder."
    )
