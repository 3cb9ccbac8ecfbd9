"""What depends on what (`_store.dependencies`), and removing it (`_store.table_owners`)."""

from dataclasses import dataclass, field

from wordwh.bundled import sql_file
from wordwh.errors import UserError, some_of
from wordwh.warehouse.connection import Warehouse


@dataclass(frozen=True)
class Stored:
    """One thing that can be dropped, such as a list or a run."""

    kind: str
    name: str
    edition: str | None = None  # For a kind that a name alone does not identify.
    description: str | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return self.description or f'{self.kind} "{self.name}"'


def described(warehouse: Warehouse, stored: Stored) -> Stored:
    """With the description by which messages call it, if it has one."""
    query = "select kind, name, edition, description from _store.dependencies"
    return next((Stored(*it) for it in warehouse.rows(query) if Stored(*it) == stored), stored)


def dependents(warehouse: Warehouse, stored: Stored) -> list[Stored]:
    """All that would be wrong if `stored` changed, each before whatever it depends on."""
    found: list[Stored] = []
    for row in warehouse.rows(sql_file("warehouse/dependents"), kind=stored.kind, name=stored.name):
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
    key = {"name": stored.name} | ({"edition": stored.edition} if stored.edition else {})
    for table, owned_rows in warehouse.rows(sql_file("warehouse/owned_tables"), kind=stored.kind):
        warehouse.execute(f"delete from _store.{table} where {owned_rows}", **key)
