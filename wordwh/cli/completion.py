"""What the shell offers on Tab: the names of what this warehouse holds."""

from collections.abc import Callable
from contextlib import suppress

import typer

from wordwh.api.parameters import Parameter
from wordwh.boggle.editions import bundled_names
from wordwh.errors import UserError
from wordwh.kinds import KINDS
from wordwh.warehouse.catalog import entries
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.opening import reading
from wordwh.warehouse_file import warehouse_path

_NAMES: dict[str, Callable[[Warehouse], list[str]]] = {
    **{kind.name: kind.names for kind in KINDS.values()},
    "any": lambda warehouse: [name for kind in KINDS.values() for name in kind.names(warehouse)],
    "kind": lambda warehouse: list(KINDS),
    "view": lambda warehouse: [entry.name for entry in entries(warehouse)],
    "edition": lambda warehouse: [
        *bundled_names(),
        *warehouse.column("select edition from editions_v1"),
    ],
}


def completer(parameter: Parameter) -> Callable[[typer.Context], list[str]] | None:
    """For a parameter that says what it names, or whose flag (--run) or placeholder (RUN) does."""
    option = parameter.option
    clues = (option.names, parameter.flag, option.metavar)
    words = [clue.strip("-[].").lower() for clue in clues if clue]
    names = next((_NAMES[word] for word in words if word in _NAMES), None)
    if names is None:
        return None

    def complete(context: typer.Context) -> list[str]:
        # A missing or busy warehouse offers nothing, and at once.
        with suppress(UserError), reading(warehouse_path(context.params.get("db"))) as warehouse:
            return sorted(set(names(warehouse)))
        return []

    return complete
