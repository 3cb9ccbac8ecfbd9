"""Removing a list, run, set of boards, study or estimate."""

from typing import Annotated

from wordwh.boggle.editions import bundled_names
from wordwh.boggle.estimates import stored_estimate
from wordwh.boggle.made.sets import set_names
from wordwh.boggle.runs import run_names
from wordwh.errors import UsageError, UserError, chosen, some_of, unknown_name
from wordwh.lists.names import chosen_list, list_names
from wordwh.options import Option, list_option, run_option, set_option
from wordwh.output.rows import Receipt, typed_rows
from wordwh.vocabulary.glossaries import glossary_names
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.dependencies import Stored, delete, dependents
from wordwh.warehouse.job import Job


def drop(
    job: Job,
    name: Annotated[str | None, Option("A list, run, set or study.", "[NAME]")] = None,
    *,
    list_name: Annotated[str | None, list_option("The list of this name.")] = None,
    run_name: Annotated[str | None, run_option("The run of this name.")] = None,
    set_name: Annotated[str | None, set_option("The set of boards of this name.")] = None,
    study: Annotated[str | None, Option("The study of this name.", "NAME")] = None,
    glossary: Annotated[str | None, Option("The definitions of this name.", "NAME")] = None,
    estimate: Annotated[
        str | None, Option("This list's estimate, but not the list.", "LIST")
    ] = None,
    edition: Annotated[
        str | None, Option("Which estimate, if the list has several.", "NAME")
    ] = None,
    cascade: Annotated[bool, Option("Also drop all that depends on it.")] = False,
) -> Receipt:
    """Remove a list, run, set, study or estimate. If anything depends on it, say what and stop.

    Example: wordwh drop --run scowl-new-20161126
    """
    options = {None: name, "list": list_name, "run": run_name, "study": study, "estimate": estimate}
    options |= {"set": set_name, "glossary": glossary}
    given = [(named, kind) for kind, named in options.items() if named is not None]
    if edition is not None and estimate is None:
        raise UsageError("--edition goes with --estimate.")
    if len(given) != 1:
        raise UsageError(
            "name one thing: NAME, --list, --run, --set, --study, --glossary or --estimate."
        )
    with job.writing() as warehouse:
        if estimate is None:
            stored = _find_stored(warehouse, *given[0])
        else:
            stored = _find_estimate(warehouse, estimate, edition)
        dropped = _drop(warehouse, stored, cascade=cascade)
    return typed_rows(
        {"kind": str, "name": str, "edition": str},
        [(it.kind, it.name, it.edition) for it in dropped],
        *(f"Dropped {it}." for it in dropped),
    )


def _find_stored(warehouse: Warehouse, name: str, kind: str | None) -> Stored:
    names = {
        "list": list_names(warehouse),
        "run": run_names(warehouse),
        "set": set_names(warehouse),
        "study": warehouse.column("select name from _store.dependencies where kind = 'study'"),
        "glossary": glossary_names(warehouse),
    }
    names = {kind: names[kind]} if kind else names
    kinds = [kind for kind in names if name in names[kind]]
    if not kinds:
        known = {known for some in names.values() for known in some}
        kind = kind or "list, run, set or study"
        raise unknown_name(kind, name, known, "`wordwh status` lists them.")
    if len(kinds) > 1:
        options = " or ".join(f"--{kind}" for kind in kinds)
        raise UserError(f'more than one thing is named "{name}". Say which with {options}.')
    return Stored(kinds[0], name)


def _find_estimate(warehouse: Warehouse, list_name: str, edition: str | None) -> Stored:
    editions = warehouse.column(
        "select edition from _store.estimates where list_name = $name order by edition",
        name=chosen_list(warehouse, list_name),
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
