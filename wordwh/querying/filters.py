"""Choosing the rows of one list, run, set, study or edition, in any view that can tell them."""

from collections.abc import Collection, Iterable

from wordwh.boggle.editions import bundled_names
from wordwh.boggle.made.sets import chosen_set
from wordwh.boggle.runs import chosen_run
from wordwh.errors import chosen
from wordwh.lists.names import chosen_list
from wordwh.mentions import flag
from wordwh.study.kinds import STUDY
from wordwh.warehouse.connection import Warehouse

# The name to keep, by its column.
Filters = dict[str, str]

# A view that has one of these keys can be filtered by what the key's own view says of it.
_LOOKED_UP = {
    "set_name": ("puzzle_sets_v1", ("list_name", "edition")),
    "run_name": ("runs_v1", ("list_name", "edition")),
    "study_name": ("_store.studies", ("list_name", "run_name", "edition")),
}


def chosen_filters(
    warehouse: Warehouse,
    list_name: str | None = None,
    run_name: str | None = None,
    set_name: str | None = None,
    study: str | None = None,
    edition: str | None = None,
) -> Filters:
    filters = {}
    if list_name is not None:
        filters["list_name"] = chosen_list(warehouse, list_name)
    if run_name is not None:
        filters["run_name"] = chosen_run(warehouse, run_name)
    if set_name is not None:
        filters["set_name"] = chosen_set(warehouse, set_name)
    if study is not None:
        filters["study_name"] = chosen("study", study, STUDY.names(warehouse), "--study", "")
    if edition is not None:
        editions = sorted({*bundled_names(), *warehouse.column("select edition from editions_v1")})
        filters["edition"] = chosen("edition", edition, editions, "--edition", "")
    return filters


def applicable(filters: Filters, columns: Collection[str]) -> Filters:
    """Those that a view or table with these columns can be filtered by."""
    return {name: value for name, value in filters.items() if _condition(columns, name)}


def conditions(filters: Iterable[str], columns: Collection[str]) -> str:
    """For a `where`, with a $parameter for each of these applicable filters."""
    return " and ".join(["true", *(_condition(columns, name) for name in filters)])


def flag_of(name: str) -> str:
    return flag(f"--{name.removesuffix('_name')}")


def _condition(columns: Collection[str], name: str) -> str:
    """Empty if the columns cannot tell."""
    if name in columns:
        return f"{name} = ${name}"
    for key, (source, its_columns) in _LOOKED_UP.items():
        if key in columns and name in its_columns:
            return f"{key} in (select {key} from {source} where {name} = ${name})"
    if name == "run_name" and "list_name" in columns and "set_name" not in columns:
        return "list_name in (select list_name from runs_v1 where run_name = $run_name)"
    return ""
