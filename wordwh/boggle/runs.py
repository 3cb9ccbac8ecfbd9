"""Storing a run: its boards, its rows, and the totals that the analyses read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from wordwh.boggle.editions import FoundEdition, store_edition
from wordwh.bundled import sql_file
from wordwh.errors import UserError, chosen
from wordwh.lists.names import list_size
from wordwh.mentions import command, flag
from wordwh.output.rows import Rows, rows_of
from wordwh.text import counted, with_error
from wordwh.warehouse.appending import appending
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.dependencies import Stored, delete, refuse_if_depended_on
from wordwh.warehouse.provenance import checked_name

if TYPE_CHECKING:
    from wordwh.boggle.engine.batch import Batch

MAX_BOARDS = 10**12
OUTDATED = "made under an older spelling rule, which missed words of its list"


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


def run_names(warehouse: Warehouse) -> list[str]:
    return warehouse.column("select run_name from _store.runs order by run_name")


def chosen_run(warehouse: Warehouse, name: str | None) -> str:
    return chosen(
        "run", name, run_names(warehouse), "--run", f"Make one with {command('simulate')}."
    )


def run_receipt(warehouse: Warehouse, name: str, *notes: str) -> Rows:
    """The run's row of runs_v1, with `notes` or else a sentence on its average board."""
    query = "from runs_v1 where run_name = $name"
    run = warehouse.row(query, name=name)
    words = with_error(run.mean_words, run.mean_words_std_error)
    points = with_error(run.mean_points, run.mean_points_std_error)
    legend = " (mean ± standard error)" if run.board_count > 1 else ""
    sentence = (
        f'Run "{name}" has {counted(run.board_count, "board")}, with {words} words and {points} '
        f"points a board{legend}."
    )
    return rows_of(warehouse.relation(query, name=name), *(notes or [sentence]))


def is_outdated(warehouse: Warehouse, name: str) -> bool:
    """Whether a run was made before the spelling rule, and would differ under it."""
    query = "from _store.outdated_boggle where kind = 'run' and name = $name"
    return warehouse.row(query, name=name) is not None


def check_replaceable(warehouse: Warehouse, name: str, replace: bool, difference: str) -> None:
    """Refuse to put other content under a run's name, unless asked to and nothing needs it."""
    rename = f"Choose another name with {flag('--name')}"
    if not replace:
        raise UserError(
            f'a run named "{name}" exists, {difference}. {rename}, or add {flag("--replace")}.'
        )
    refuse_if_depended_on(warehouse, Stored("run", name), f"{rename}.")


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
    warehouse.execute(sql_file("boggle/start_totals"), run_id=run_id, list_name=list_name)
    return run


def add_batches(warehouse: Warehouse, run: Run, batches: Iterable[Batch]) -> None:
    """Append the next boards and add them to the totals, all or none."""
    import numpy as np

    hit_counts = np.zeros(list_size(warehouse, run.list_name), np.int64)
    moments: Counter[tuple[int, str, int]] = Counter()
    board_count = 0
    with (
        warehouse.transaction(),
        appending(warehouse, "run_boards", run_id=run.run_id) as add_boards,
        appending(warehouse, "run_board_words", run_id=run.run_id) as add_board_words,
    ):
        for batch in batches:
            if run.has_rows:
                add_boards(batch.boards)
                add_board_words(batch.board_words)
            hit_counts[batch.hit_word_ids] += batch.hit_counts
            moments.update(batch.moments)
            board_count += batch.board_count
        word_ids = np.flatnonzero(hit_counts)
        with warehouse.staged("_hits", {"word_id": word_ids, "hit_count": hit_counts[word_ids]}):
            warehouse.execute(sql_file("boggle/add_hits"), run_id=run.run_id)
        _add_moments(warehouse, run, moments)
        warehouse.execute(
            "update _store.runs set board_count = board_count + $added where run_id = $run_id",
            added=board_count,
            run_id=run.run_id,
        )


def _add_moments(warehouse: Warehouse, run: Run, moments: Counter[tuple[int, str, int]]) -> None:
    bins = sorted({(vowel_count, target) for vowel_count, target, _ in moments})
    # As text, since Arrow has no 128-bit integer.
    sums = {
        column: [str(moments[*key, power]) for key in bins]
        for power, column in enumerate(("board_count", "total", "total_of_squares"))
    }
    keys = {"vowel_count": [key[0] for key in bins], "target": [key[1] for key in bins]}
    with warehouse.staged("_moments", keys | sums):
        warehouse.execute(sql_file("boggle/add_moments"), run_id=run.run_id)
