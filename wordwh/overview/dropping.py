"""Removing a list, run, study or estimate."""

from wordwh.boggle.editions import bundled_names
from wordwh.errors import UserError, some_of, unknown_name
from wordwh.lists.names import chosen, chosen_list, list_names, run_names
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.dependencies import Stored, delete, dependents


def find_stored(warehouse: Warehouse, name: str, kind: str | None) -> Stored:
    names = {
        "list": list_names(warehouse),
        "run": run_names(warehouse),
        "study": warehouse.column("select name from _store.dependencies where kind = 'study'"),
    }
    names = {kind: names[kind]} if kind else names
    kinds = [kind for kind in names if name in names[kind]]
    if not kinds:
        known = {known for some in names.values() for known in some}
        raise unknown_name(kind or "list, run or study", name, known, "`wordwh status` lists them.")
    if len(kinds) > 1:
        options = " or ".join(f"--{kind}" for kind in kinds)
        raise UserError(f'more than one thing is named "{name}". Say which with {options}.')
    return Stored(kinds[0], name)


def find_estimate(warehouse: Warehouse, list_name: str, edition: str | None) -> Stored:
    editions = warehouse.column(
        "select edition from _store.estimates where list_name = $name order by edition",
        name=chosen_list(warehouse, list_name),
    )
    kind = f'estimated edition for "{list_name}"'
    return Stored("estimate", list_name, chosen(kind, edition, editions, "--edition", ""))


def drop(warehouse: Warehouse, stored: Stored, *, cascade: bool) -> list[Stored]:
    """Returns all that was dropped. A Wordle list takes its guesses with it."""
    with warehouse.transaction():
        targets = [stored, *_own_guesses(warehouse, stored)]
        needing = [it for target in targets for it in dependents(warehouse, target)]
        others = [it for it in dict.fromkeys(needing) if it not in targets]
        if others and not cascade:
            raise UserError(
                f"stored results depend on {stored}: {some_of([str(it) for it in others])}. "
                "Add --cascade to drop them too."
            )
        for dropped in [*others, *targets]:
            delete(warehouse, dropped)
        _drop_unused_editions(warehouse)
    return [*others, *targets]


def _own_guesses(warehouse: Warehouse, stored: Stored) -> list[Stored]:
    names = warehouse.column(
        "select guesses_list_name from _store.lists"
        " where $kind = 'list' and list_name = $name and guesses_list_name is not null",
        kind=stored.kind,
        name=stored.name,
    )
    return [Stored("list", name) for name in names]


def _drop_unused_editions(warehouse: Warehouse) -> None:
    for name in warehouse.column("select edition from editions_v1"):
        if name not in bundled_names() and not dependents(warehouse, Stored("edition", name)):
            delete(warehouse, Stored("edition", name))
