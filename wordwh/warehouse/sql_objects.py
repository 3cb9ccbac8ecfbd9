"""The files in sql/, one view or macro each, and installing them.

A name that ends in _vN is public. Any other is a private helper in the schema `_store`. Files in a
`queries` folder are not installed: `bundled.sql_file` reads them.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from graphlib import TopologicalSorter
from hashlib import sha256

from wordwh.bundled import SQL_FOLDER, sql_file
from wordwh.errors import UserError
from wordwh.mentions import command
from wordwh.warehouse.connection import Warehouse

ATTACHED_MACRO = "In a warehouse that is attached as o, first run `use o`."


@dataclass(frozen=True)
class SqlObject:
    name: str
    topic: str
    sql: str

    @property
    def is_public(self) -> bool:
        return _is_public(self.name)

    @property
    def sha256(self) -> str:
        return sha256(self.sql.encode()).hexdigest()

    @property
    def statement(self) -> str:
        """The `create` statement, without the descriptions that follow it."""
        return self.sql.partition("\ncomment on ")[0].strip()

    @property
    def attachable_sql(self) -> str:
        """The SQL, with what it needs when the warehouse is attached to another database.

        From `_store`, DuckDB looks for a bare view name in that other database, so helpers name the
        schema. A macro always looks there, and its description has to say so.
        """
        if not self.is_public:
            return re.sub(r"\b(from|join)(\s+)(\w+_v\d+)\b(?!\()", r"\1\2main.\3", self.sql)
        if "\ncomment on macro" in self.sql and self.mentioned_names():
            pattern = r"(?s)(\ncomment on macro.*?)(?=\sKey:\s|\sExample:\s|';)"
            return re.sub(pattern, rf"\1 {ATTACHED_MACRO}", self.sql, count=1)
        return self.sql

    def mentioned_names(self) -> set[str]:
        return mentioned_names(self.statement) - {self.name}


def mentioned_names(sql: str) -> set[str]:
    """The public views and macros that it names without quotes, and all that is in `_store`."""
    code = re.sub(r"""--.*|'[^']*'|"[^"]*\"""", "", sql)
    return {*re.findall(r"\b\w+_v\d+\b", code), *re.findall(r"_store\.(\w+)", code)}


@cache
def sql_objects() -> list[SqlObject]:
    return [
        SqlObject(file.stem, file.parent.name, file.read_text(encoding="utf-8"))
        for file in sorted(SQL_FOLDER.glob("*/*.sql"))
    ]


def in_order(names: Iterable[str]) -> list[SqlObject]:
    """These views and macros and all that they use, each after those that it uses."""
    by_name = {sql_object.name: sql_object for sql_object in sql_objects()}
    uses: dict[str, list[str]] = {}
    unseen = list(names)
    while unseen:
        if (name := unseen.pop()) not in uses:
            uses[name] = sorted(by_name[name].mentioned_names() & by_name.keys())
            unseen += uses[name]
    return [by_name[name] for name in TopologicalSorter(uses).static_order()]


def select_of(view: str) -> str:
    """A view's query, for a caller who has other rows to put through it."""
    [statement] = (it.statement for it in sql_objects() if it.name == view)
    return statement.partition(f" {view} as")[2].removesuffix(";")


def installed(warehouse: Warehouse) -> dict[str, str]:
    """The digest of each file as it was installed."""
    return dict(warehouse.rows("select name, sha256 from _store.installed_sql"))


def are_installed(warehouse: Warehouse) -> bool:
    shipped = {sql_object.name: sql_object.sha256 for sql_object in sql_objects()}
    views = {it.name for it in sql_objects() if it.is_public and " view " in it.statement}
    return installed(warehouse) == shipped and views <= _names_in_use(warehouse, "relations")


def installed_but_unknown(warehouse: Warehouse) -> list[str]:
    shipped = {sql_object.name for sql_object in sql_objects()}
    return sorted(filter(_is_public, installed(warehouse).keys() - shipped))


def install(warehouse: Warehouse) -> None:
    new_names = {it.name for it in sql_objects() if it.is_public} - installed(warehouse).keys()
    if taken := sorted(new_names & _names_in_use(warehouse, "relations", "macros")):
        raise UserError(
            f"this version of wordwh adds {taken[0]}, and {warehouse.path} has something of your "
            f"own by that name. Rename yours in the DuckDB shell, then run {command('upgrade')}."
        )
    for sql_object in in_order(it.name for it in sql_objects()):
        warehouse.execute(sql_object.attachable_sql)
    warehouse.execute("delete from _store.installed_sql")
    warehouse.execute(
        "insert into _store.installed_sql select unnest($names), unnest($digests)",
        names=[sql_object.name for sql_object in sql_objects()],
        digests=[sql_object.sha256 for sql_object in sql_objects()],
    )


def _is_public(name: str) -> bool:
    return re.search(r"_v\d+$", name) is not None


def _names_in_use(warehouse: Warehouse, *kinds: str) -> set[str]:
    """Of the user's and wordwh's own `relations` or `macros`, in the schema `main`."""
    rows = [row for kind in kinds for row in warehouse.rows(sql_file(f"warehouse/{kind}"))]
    return {row.name.lower() for row in rows if row.schema_name == "main"}
