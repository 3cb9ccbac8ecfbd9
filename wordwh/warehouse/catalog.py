"""Views and macros as the file's own catalog describes them.

A description may end in `Key: column, column.` and then `Example: select ...`.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from wordwh.bundled import sql_file
from wordwh.errors import UserError, unknown_name
from wordwh.mentions import command
from wordwh.quoting import quoted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.failures import lacks
from wordwh.warehouse.sql_objects import sql_objects


class Column(NamedTuple):
    name: str
    type: str
    description: str | None


@dataclass(frozen=True)
class Entry:
    """A view, a macro or one of the user's own tables."""

    schema: str
    own_name: str
    kind: str
    description: str
    key: tuple[str, ...]
    example: str
    parameters: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.own_name if self.schema == "main" else f"{self.schema}.{self.own_name}"

    @property
    def sql_name(self) -> str:
        return f"{quoted(self.schema)}.{quoted(self.own_name)}"

    @property
    def is_macro(self) -> bool:
        return self.kind.endswith("macro")

    @property
    def is_by_board(self) -> bool:
        """Whether it has rows for each board of a run."""
        return self.key[:2] == ("run_name", "board_number")

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})" if self.is_macro else self.name


def entries(warehouse: Warehouse) -> list[Entry]:
    found = [*_entries(warehouse, "relations"), *_entries(warehouse, "macros")]
    return sorted(found, key=lambda entry: entry.name)


def find_entry(warehouse: Warehouse, name: str) -> Entry:
    # Listing macros means listing every built-in function too, so look at views first.
    for kind in ("relations", "macros"):
        for entry in _entries(warehouse, kind):
            if name.lower() in (entry.name.lower(), f"{entry.schema}.{entry.own_name}".lower()):
                return entry
    if any(sql_object.name == name and sql_object.is_public for sql_object in sql_objects()):
        raise lacks(warehouse.path, name)
    names = [entry.name for entry in entries(warehouse)]
    raise unknown_name("view", name, names, f"{command('views')} lists them.")


def find_view(warehouse: Warehouse, name: str) -> Entry:
    entry = find_entry(warehouse, name)
    if entry.is_macro:
        example = command("sql", entry.example)
        raise UserError(f"{entry.name} is a macro, which takes arguments. Try: {example}")
    return entry


def columns_of(warehouse: Warehouse, entry: Entry) -> list[Column]:
    rows = warehouse.rows(
        sql_file("warehouse/columns"), schema_name=entry.schema, name=entry.own_name
    )
    return [
        Column(name, kind, comment and " ".join(comment.split())) for name, kind, comment in rows
    ]


def _entries(warehouse: Warehouse, kind: str) -> list[Entry]:
    return [_parsed(*row) for row in warehouse.rows(sql_file(f"warehouse/{kind}"))]


def _parsed(
    name: str, kind: str, comment: str | None, parameters: list[str] | None, schema: str
) -> Entry:
    text, _, example = " ".join((comment or "").split()).partition(" Example: ")
    key = re.search(r" Key: (\w+(?:, \w+)*)\.$", text)
    parts = [name] if schema == "main" else [schema, name]
    source = ".".join(it if it.isidentifier() else quoted(it) for it in parts)
    return Entry(
        schema=schema,
        own_name=name,
        kind=kind,
        description=text[: key.start()] if key else text,
        key=tuple(key[1].split(", ")) if key else (),
        example=example or f"select * from {source}",
        parameters=tuple(parameters or ()),
    )
