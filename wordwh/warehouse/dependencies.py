"""What depends on what, and removing it.

The tables of one kind of thing share a prefix and a key, so a new table needs no code here.
"""

from typing import NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.warehouse.connection import Warehouse


class Stored(NamedTuple):
    """A list, run, edition or study, or a list's estimate or Wordle results."""

    kind: str
    name: str
    edition: str | None = None

    def __str__(self) -> str:
        if self.kind == "estimate":
            return f'the estimate for "{self.name}" with edition "{self.edition}"'
        if self.kind == "wordle":
            return f'the opener ratings and strategies of "{self.name}"'
        return f'{self.kind} "{self.name}"'


# Kind: the prefix of its tables, and the condition on their rows.
_ROWS_OF = {
    "list": ("list", "list_name = $name"),
    "edition": ("edition", "edition = $name"),
    "run": ("run", "run_id in (select run_id from _store.runs where run_name = $name)"),
    "estimate": ("estimate", "list_name = $name and edition = $edition"),
    "wordle": ("wordle_", "list_name = $name"),
    "study": ("stud", "study_name = $name"),
}


def dependents(warehouse: Warehouse, stored: Stored) -> list[Stored]:
    """All that would be wrong if `stored` changed, each before whatever it depends on."""
    direct = warehouse.rows(
        "select distinct kind, name, edition from _store.dependencies"
        " where needed_kind = $kind and needed_name = $name order by all",
        kind=stored.kind,
        name=stored.name,
    )
    found: list[Stored] = []
    for row in direct:
        found += [*dependents(warehouse, Stored(*row)), Stored(*row)]
    return list(dict.fromkeys(found))


def refuse_if_depended_on(warehouse: Warehouse, stored: Stored, remedy: str) -> None:
    if found := dependents(warehouse, stored):
        names = some_of([str(dependent) for dependent in found])
        raise UserError(
            f"{stored} cannot change, since stored results depend on it: {names}. {remedy}"
        )


def delete(warehouse: Warehouse, stored: Stored) -> None:
    """Remove its rows, inside the caller's transaction. The caller sees to its dependents."""
    prefix, condition = _ROWS_OF[stored.kind]
    key = {"name": stored.name} | ({"edition": stored.edition} if stored.edition else {})
    # Longest name first, so that `runs` goes after the tables that are found through it.
    tables = warehouse.column(
        "select table_name from duckdb_tables() where database_name = current_database()"
        " and schema_name = '_store' and starts_with(table_name, $prefix)"
        " order by length(table_name) desc",
        prefix=prefix,
    )
    for table in tables:
        warehouse.execute(f"delete from _store.{table} where {condition}", **key)
