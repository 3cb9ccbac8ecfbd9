"""Estimating every word of a list, and storing the result."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordwh.boggle.editions import FoundEdition, find_edition, store_edition
from wordwh.errors import UserError
from wordwh.lists.stored import list_words
from wordwh.parallel.workers import Workers
from wordwh.warehouse.connection import Warehouse, as_columns
from wordwh.warehouse.dependencies import Stored, delete
from wordwh.warehouse.provenance import record_load_from_list

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

    from wordwh.boggle.engine.planted import Estimate

TASK_WORDS = 500


class Request(NamedTuple):
    list_name: str | None
    edition: FoundEdition
    seed: int
    relative_error: float

    @property
    def stored(self) -> Stored:
        return Stored("estimate", self.list_name or "", self.edition.edition.name)


def is_stored(warehouse: Warehouse, request: Request, *, replace: bool) -> bool:
    """Whether this very estimate is there. A different one is refused, unless it may go."""
    old = warehouse.row(
        "select seed, relative_error from _store.estimates"
        " where list_name = $list_name and edition = $edition",
        list_name=request.list_name,
        edition=request.edition.edition.name,
    )
    if old is None:
        return False
    has_same_dice = (
        find_edition(warehouse, request.edition.edition.name).edition == request.edition.edition
    )
    if has_same_dice and old == (request.seed, request.relative_error):
        return True
    if not replace:
        settings = f"--seed {old.seed} --precision {old.relative_error:g}"
        made_with = settings if has_same_dice else "another edition of that name"
        raise UserError(
            f"{request.stored} exists, made with {made_with}. Add --replace to redo it."
        )
    return False


def store_estimates(
    warehouse: Warehouse, request: Request, workers: Workers, advance: Callable[[int], None]
) -> None:
    assert request.list_name is not None
    key = {"list_name": request.list_name, "edition": request.edition.edition.name}
    settings = {"seed": request.seed, "relative_error": request.relative_error}
    words = list_words(warehouse, request.list_name)
    with warehouse.transaction():
        delete(warehouse, request.stored)
        store_edition(warehouse, request.edition)
        load_number = record_load_from_list(
            warehouse,
            command="estimate",
            target=request.list_name,
            list_name=request.list_name,
            parameters={
                "edition": key["edition"],
                "edition_sha256": request.edition.edition.sha256,
                **settings,
            },
        )
        warehouse.insert_row("estimates", **key, **settings, load_number=load_number)
        done = 0
        for batch in _batches(request, words, workers):
            word_ids = range(done, done := done + len(batch))
            warehouse.insert("estimate_words", {"word_id": word_ids, **as_columns(batch)}, **key)
            advance(len(batch))


def estimate_rows(
    warehouse: Warehouse, request: Request, words: Sequence[str], workers: Workers
) -> DuckDBPyRelation:
    """What planted_probability_v1 would hold for these words. Nothing is stored."""
    edition = request.edition.edition
    estimates = [it for batch in _batches(request, words, workers, 1) for it in batch]
    rows = [
        (request.list_name, edition.name, word, edition.points(len(word)), request.seed, *estimate)
        for word, estimate in zip(words, estimates, strict=True)
    ]
    types = {"list_name": str, "edition": str, "word": str, "points": int, "seed": int}
    types |= {"probability": float, "std_error": float, "expected_paths": float}
    types |= {"sample_count": int, "why_impossible": str}
    return warehouse.relation_of_rows(types, rows).project(
        """list_name, edition, word, why_impossible is null as is_possible, probability, std_error,
        expected_paths, points * probability as opportunity, seed, sample_count,
        length(word) as length, why_impossible"""
    )


def _batches(
    request: Request, words: Sequence[str], workers: Workers, size: int = TASK_WORDS
) -> Iterator[list[Estimate]]:
    from wordwh.boggle.engine.planted import Planter, estimated_batch

    planter = workers.prepare(Planter, request.edition.edition)
    tasks = (
        (planter, words[start : start + size], request.seed, request.relative_error)
        for start in range(0, len(words), size)
    )
    return workers.results(estimated_batch, tasks)
