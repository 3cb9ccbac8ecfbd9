"""Finding the list that a user means."""

from collections.abc import Sequence

from wordwh.errors import chosen
from wordwh.warehouse.connection import Warehouse

DICTIONARY_KINDS = ("dictionary", "query")
NO_LIST = "Load one with `wordwh ingest dictionary scowl`."


def list_names(warehouse: Warehouse, kinds: Sequence[str] = ()) -> list[str]:
    rows = warehouse.rows("select list_name, kind from _store.lists order by list_name")
    return [row.list_name for row in rows if not kinds or row.kind in kinds]


def chosen_list(warehouse: Warehouse, name: str | None, kinds: Sequence[str] = ()) -> str:
    """Any list can be named. With no name, lists of the fitting kinds come first."""
    fitting = list_names(warehouse, kinds) if name is None else []
    return chosen("word list", name, fitting or list_names(warehouse), "--list", NO_LIST)


def chosen_dictionary(warehouse: Warehouse, name: str | None) -> str:
    return chosen_list(warehouse, name, DICTIONARY_KINDS)


def only_dictionary(warehouse: Warehouse, name: str | None) -> str | None:
    """For a command that can do without a list."""
    if name is None and len(list_names(warehouse, DICTIONARY_KINDS)) != 1:
        return None
    return chosen_dictionary(warehouse, name)


def list_size(warehouse: Warehouse, name: str) -> int:
    size: int = warehouse.value(
        "select word_count from word_lists_v1 where list_name = $name", name=name
    )
    return size
