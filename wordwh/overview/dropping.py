"""Removing a stored thing of any kind."""

from typing import Annotated

from wordwh.boggle.editions import bundled_names
from wordwh.boggle.estimates import stored_estimate
from wordwh.errors import LISTED_BY_STATUS, UsageError, UserError, chosen, some_of, unknown_name
from wordwh.kinds import KINDS
from wordwh.mentions import flag
from wordwh.options import Option, list_option, run_option, set_option
from wordwh.output.rows import Receipt, typed_rows
from wordwh.text import listed
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.dependencies import Stored, delete, dependents, described
from wordwh.warehouse.job import Job


def drop(
    job: Job,
    name: Annotated[str | None, Option("Anything stored.", "[NAME]", names="any")] = None,
    *,
    kind: Annotated[str | None, Option(f"What NAME is: {listed([*KINDS], 'or')}.", "KIND")] = None,
    list_name: Annotated[str | None, list_option("The list of this name.")] = None,
    run_name: Annotated[str | None, run_option("The run of this name.")] = None,
    set_name: Annotated[str | None, set_option("The set of boards of this name.")] = None,
    study: Annotated[str | None, Option("The study of this name.", "NAME")] = None,
    glossary: Annotated[str | None, Option("The definitions of this name.", "NAME")] = None,
    player: Annotated[str | None, Option("This player, with all that they played.", "NAME")] = None,
    estimate: Annotated[
        str | None, Option("This list's estimate, but not the list.", "LIST")
    ] = None,
    wordle: Annotated[
        str | None, Option("This list's Wordle results, but not the list.", "LIST")
    ] = None,
    edition: Annotated[
        str | None, Option("Which estimate, if the list has several.", "NAME")
    ] = None,
    cascade: Annotated[bool, Option("Also drop all that depends on it.")] = False,
) -> Receipt:
    """Remove something that is stored. If anything depends on it, say what and stop.

    Example: wordwh drop --run scowl-new-20161126
    """
    by_flag = {"list": list_name, "run": run_name, "set": set_name, "study": study}
    by_flag |= {"glossary": glossary, "estimate": estimate, "wordle": wordle, "player": player}
    given = [(of, named) for of, named in [(kind, name), *by_flag.items()] if named is not None]
    if len(given) != 1 or (kind is not None and name is None):
        flags = [flag(f"--{it}") for it in by_flag]
        raise UsageError(f"name one thing: {listed(['NAME', *flags], 'or')}.")
    [(kind, name)] = given
    if edition is not None and kind != "estimate":
        raise UsageError(f"{flag('--edition')} goes with {flag('--estimate')}.")
    with job.writing() as warehouse:
        stored = Stored(_kind_named(warehouse, name, kind), name)
        if stored.kind == "estimate":
            stored = _find_estimate(warehouse, name, edition)
        dropped = _drop(warehouse, described(warehouse, stored), cascade=cascade)
    return typed_rows(
        {"kind": str, "name": str, "edition": str},
        [(it.kind, it.name, it.edition) for it in dropped],
        *(f"Dropped {it}." for it in dropped),
    )


def _kind_named(warehouse: Warehouse, name: str, kind: str | None) -> str:
    """The one kind, of those that may be meant, that has something of this name."""
    if kind is not None and kind not in KINDS:
        raise unknown_name("kind", kind, KINDS)
    names = {it: KINDS[it].names(warehouse) for it in ([kind] if kind else KINDS)}
    holding = [it for it in names if name in names[it]]
    if not holding:
        known = {known for some in names.values() for known in some}
        noun = "Wordle result" if kind == "wordle" else kind or "stored thing"
        raise unknown_name(noun, name, known, LISTED_BY_STATUS)
    meant = [it for it in holding if not KINDS[it].gives_way] or holding
    if len(meant) > 1:
        options = " or ".join(flag("--kind", it) for it in meant)
        raise UserError(f'more than one thing is named "{name}". Say which with {options}.')
    return meant[0]


def _find_estimate(warehouse: Warehouse, list_name: str, edition: str | None) -> Stored:
    editions = warehouse.column(
        "select edition from _store.estimates where list_name = $name order by edition",
        name=list_name,
    )
    kind = f'estimated edition for "{list_name}"'
    return stored_estimate(list_name, chosen(kind, edition, editions, "--edition", ""))


def _drop(warehouse: Warehouse, stored: Stored, *, cascade: bool) -> list[Stored]:
    """Returns all that was dropped. A Wordle list takes its guesses with it."""
    with warehouse.transaction():
        targets = [stored, *_own_guesses(warehouse, stored)]
        needing = [it for target in targets for it in dependents(warehouse, target)]
        others = [it for it in dict.fromkeys(needing) if it not in targets]
        if others and not cascade:
            raise UserError(
                f"stored results depend on {stored}: {some_of([str(it) for it in others])}. "
                f"Add {flag('--cascade')} to drop them too."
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
