"""Choosing the lists that commands use when none is named."""

from typing import Annotated

from wordwh.errors import UserError
from wordwh.lists.names import DICTIONARY_KINDS, NO_LIST, chosen_list, list_names
from wordwh.mentions import flag
from wordwh.options import Option
from wordwh.output.rows import Rows, rows_of
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job


def use(
    job: Job,
    list_name: Annotated[
        str | None, Option("A dictionary, or a list of Wordle answers.", "[LIST]")
    ] = None,
) -> Rows:
    """Choose the default dictionary or Wordle list. Alone, it shows them.

    Until you choose, the dictionary is the one that was loaded first.

    Example: wordwh use scowl
    """
    with job.reading() if list_name is None else job.writing() as warehouse:
        if list_name is not None:
            _choose(warehouse, chosen_list(warehouse, list_name))
        rows = rows_of(warehouse.relation("from default_lists_v1 order by role"))
    if not rows:
        rows.notes.append(f"This warehouse has no dictionary. {NO_LIST}")
    return rows


def _choose(warehouse: Warehouse, name: str) -> None:
    if name in list_names(warehouse, DICTIONARY_KINDS):
        role, described = "dictionary", "dictionary"
    elif name in list_names(warehouse, ["wordle_answers"]):
        role, described = "wordle", "Wordle list"
    else:
        raise UserError(
            f'"{name}" is neither a dictionary nor a list of Wordle answers, so it cannot be a '
            f"default. A command can still be given it with {flag('--list')}."
        )
    with warehouse.transaction():
        warehouse.execute("delete from _store.default_lists where role = $role", role=role)
        warehouse.insert_row("default_lists", role=role, list_name=name)
    warehouse.note(f'"{name}" is now the default {described}.')
