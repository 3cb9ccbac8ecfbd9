"""Finding the list or run that a user means."""

from collections.abc import Sequence

from wordwh.errors import UserError, some_of, unknown_name
from wordwh.warehouse.connection import Warehouse

DICTIONARY_KINDS = ("dictionary", "query")
NO_LIST = "Load one with `wordwh ingest dictionary scowl`."
NO_RUN = "Make one with `wordwh simulate`."


def chosen(kind: str, name: str | None, known: Sequence[str], option: str, remedy: str) -> str:
    """The name given, if it is known, or else the only one that there is."""
    if name is not None:
        if name not in known:
            raise unknown_name(
                kind, name, known, "`wordwh status` lists them." if known else remedy
            )
        return name
    if not known:
        raise UserError(f"this warehouse has no {kind}. {remedy}")
    if len(known) > 1:
        raise UserError(f"say which {kind} with {option}. The choices are: {some_of(known)}.")
    return known[0]


def list_names(warehouse: Warehouse, kinds: Sequence[str] = ()) -> list[str]:
    rows = warehouse.rows("select list_name, kind from _store.lists order by list_name")
    return [row.list_name for row in rows if not kinds or row.kind in kinds]


def run_names(warehouse: Warehouse) -> list[str]:
    return warehouse.column("select run_name from runs_v1 order by run_name")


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


def chosen_run(warehouse: Warehouse, name: str | None) -> str:
    return chosen("run", name, run_names(warehouse), "--run", NO_RUN)
