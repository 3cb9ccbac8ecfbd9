"""Finding the list that a user means."""

from collections.abc import Sequence
from typing import Literal

from wordwh.errors import chosen
from wordwh.mentions import command, flag
from wordwh.warehouse.connection import Warehouse

Role = Literal["dictionary", "wordle"]

DICTIONARY_KINDS = ("dictionary", "query")
NO_LIST = f"Load one with {command('ingest dictionary', 'scowl')}."


def list_names(warehouse: Warehouse, kinds: Sequence[str] = ()) -> list[str]:
    rows = warehouse.rows("select list_name, kind from _store.lists order by list_name")
    return [row.list_name for row in rows if not kinds or row.kind in kinds]


def chosen_list(warehouse: Warehouse, name: str | None) -> str:
    return chosen("word list", name, list_names(warehouse), "--list", NO_LIST)


def default_list(warehouse: Warehouse, role: Role) -> str | None:
    """None if no list can fill the role. Where another could, the user is told which it is."""
    default = warehouse.row("from default_lists_v1 where role = $role", role=role)
    if default is None:
        return None
    if default.list_count > 1:
        warehouse.note(
            f'Using the default list, "{default.list_name}". Name another with {flag("--list")}, '
            f"or change the default with {command('use')}."
        )
    name: str = default.list_name
    return name


def chosen_dictionary(warehouse: Warehouse, name: str | None) -> str:
    """Any list can be named."""
    return chosen_list(warehouse, default_list(warehouse, "dictionary") if name is None else name)


def one_list_of(warehouse: Warehouse, names: Sequence[str]) -> str:
    """The only one, or else the default list if it is among them."""
    default = warehouse.value("select list_name from default_lists_v1 where role = 'dictionary'")
    if len(names) > 1 and default in names:
        return chosen_dictionary(warehouse, None)
    return chosen("word list", None, names, "--list", "")


def only_dictionary(warehouse: Warehouse, name: str | None) -> str | None:
    """For a command that can do without a list, and so takes none that is merely the first."""
    query = "from default_lists_v1 where role = 'dictionary' and (is_chosen or list_count = 1)"
    if name is None and warehouse.row(query) is None:
        return None
    return chosen_dictionary(warehouse, name)


def list_size(warehouse: Warehouse, name: str) -> int:
    size: int = warehouse.value(
        "select word_count from word_lists_v1 where list_name = $name", name=name
    )
    return size
