"""Storing a run: its boards, its rows, and the totals that the analyses read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from wordwh.boggle.editions import FoundEdition, store_edition
from wordwh.errors import UserError
from wordwh.lists.names import list_size
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.dependencies import Stored, delete, refuse_if_depended_on
from wordwh.warehouse.provenance import checked_name

if TYPE_CHECKING:
    from wordwh.boggle.engine.batch import Batch

MAX_BOARDS = 10**12


class Run(NamedTuple):
    run_id: int
    run_name: str
    list_name: str
    edition: str
    origin: str
    seed: int | None
    board_count: int
    requested_board_count: int
    has_rows: bool
    load_number: int


def find_run(warehouse: Warehouse, name: str) -> Run | None:
    columns = ", ".join(Run._fields)
    row = warehouse.row(f"select {columns} from _store.runs where run_name = $name", name=name)
    return Run(*row) if row else None


def check_replaceable(warehouse: Warehouse, name: str, replace: bool, difference: str) -> None:
    """Refuse to put other content under a run's name, unless asked to and nothing needs it."""
    if not replace:
        raise UserError(
            f'a run named "{name}" exists, {difference}. Choose another name with --name, '
            "or add --replace."
        )
    refuse_if_depended_on(warehouse, Stored("run", name), "Choose another name with --name.")


def create_run(
    warehouse: Warehouse,
    *,
    name: str,
    list_name: str,
    edition: FoundEdition,
    origin: str,
    seed: int | None,
    requested_board_count: int,
    has_rows: bool,
    load_number: int,
) -> Run:
    """Start a run with no boards, in place of any of that name, in the caller's transaction."""
    run_id = warehouse.value("select coalesce(max(run_id), 0) + 1 from _store.runs")
    if find_run(warehouse, checked_name(name)):
        delete(warehouse, Stored("run", name))
    store_edition(warehouse, edition)
    run = Run(
        run_id=run_id,
        run_name=name,
        list_name=list_name,
        edition=edition.edition.name,
        origin=origin,
        seed=seed,
        board_count=0,
        requested_board_count=requested_board_count,
        has_rows=has_rows,
        load_number=load_number,
    )
    warehouse.insert_row("runs", **run._asdict())
    warehouse.execute(
        "insert into _store.run_word_totals"
        " select $run_id, word_id, 0 from _store.list_words where list_name = $list_name",
        run_id=run_id,
        list_name=list_name,
    )
    return run


def add_batches(warehouse: Warehouse, run: Run, batches: Iterable[Batch]) -> int:
    """Append the next boards and add them to the totals, all or none. Returns how many."""
    import numpy as np

    hit_counts = np.zeros(list_size(warehouse, run.list_name), np.int64)
    moments: Counter[tuple[int, str, int]] = Counter()
    board_count = 0
    with warehouse.transaction():
        for batch in batches:
            if run.has_rows:
                warehouse.insert("run_boards", batch.boards, run_id=run.run_id)
                warehouse.insert("run_board_words", batch.board_words, run_id=run.run_id)
            hit_counts[batch.hit_word_ids] += batch.hit_counts
            moments.update(batch.moments)
            board_count += batch.board_count
        word_ids = np.flatnonzero(hit_counts)
        with warehouse.staged("_hits", {"word_id": word_ids, "hit_count": hit_counts[word_ids]}):
            warehouse.execute(_ADD_HITS, run_id=run.run_id)
        _add_moments(warehouse, run, moments)
        warehouse.execute(
            "update _store.runs set board_count = board_count + $added where run_id = $run_id",
            added=board_count,
            run_id=run.run_id,
        )
    return board_count


_ADD_HITS = """
    update _store.run_word_totals as totals set hit_count = totals.hit_count + _hits.hit_count
    from _hits where totals.run_id = $run_id and totals.word_id = _hits.word_id
"""
_ADD_MOMENTS = """
    merge into _store.run_vowel_totals as totals
    using (
        select
            $run_id as run_id,
            vowel_count,
            target,
            board_count::bigint as board_count,
            total::hugeint as total,
            total_of_squares::hugeint as total_of_squares
        from _moments
    ) as added using (run_id, vowel_count, target)
    when matched then update set
        board_count = totals.board_count + added.board_count,
        total = totals.total + added.total,
        total_of_squares = totals.total_of_squares + added.total_of_squares
    when not matched then insert by name
"""


def _add_moments(warehouse: Warehouse, run: Run, moments: Counter[tuple[int, str, int]]) -> None:
    bins = sorted({(vowel_count, target) for vowel_count, target, _ in moments})
    # As text, since Arrow has no 128-bit integer.
    sums = {
        column: [str(moments[*key, power]) for key in bins]
        for power, column in enumerate(("board_count", "total", "total_of_squares"))
    }
    keys = {"vowel_count": [key[0] for key in bins], "target": [key[1] for key in bins]}
    with warehouse.staged("_moments", keys | sums):
        warehouse.execute(_ADD_MOMENTS, run_id=run.run_id)
