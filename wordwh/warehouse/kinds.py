"""How a subject declares each kind of thing that it stores. wordwh/kinds.py gathers them."""

from typing import NamedTuple

from wordwh.warehouse.connection import Warehouse


class Content(NamedTuple):
    """What one command stores."""

    table: str  # In `_store`. It has rows once the command has run.
    filled_by: str  # The command, from `mentions.command`.
    views: tuple[str, ...]  # They have nothing to show until then.
    status: str | None = None  # The `sql_file` that gives its rows in `status`.


class Kind(NamedTuple):
    """What can be dropped by its name, as `_store.table_owners` and `dependencies` call it."""

    name: str
    names_query: str
    contents: tuple[Content, ...]
    # It is named after something else, so `drop NAME` takes it only if nothing else has the name.
    gives_way: bool = False

    def names(self, warehouse: Warehouse) -> list[str]:
        return sorted(set(warehouse.column(self.names_query)))
