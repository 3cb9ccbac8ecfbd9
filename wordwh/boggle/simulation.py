"""Starting, extending and resuming a simulated run."""

import dataclasses
import time
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from typing import TYPE_CHECKING

from wordwh.boggle.defaults import DEFAULT_BOARDS, DEFAULT_EDITION, DEFAULT_SEED
from wordwh.boggle.editions import FoundEdition, find_edition
from wordwh.boggle.runs import MAX_BOARDS, Run, add_batches, check_replaceable, create_run, find_run
from wordwh.errors import UserError
from wordwh.lists.names import chosen_dictionary
from wordwh.lists.stored import list_words
from wordwh.parallel.workers import Workers
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import checked_name, record_load_from_list

if TYPE_CHECKING:
    from wordwh.boggle.engine.batch import Batch

# Without rows a result is small, so a task can be larger and cost the writer less.
TOTALS_ONLY_BLOCKS = 4
# A commit rewrites the totals, so batches that finish this close together share one.
COMMIT_SECONDS = 2.0


@dataclasses.dataclass(frozen=True)
class Plan:
    name: str
    list_name: str
    edition: FoundEdition
    seed: int
    has_rows: bool
    board_count: int
    continued: Run | None = None
    replaced: Run | None = None

    @property
    def boards_done(self) -> int:
        return self.continued.board_count if self.continued else 0


def plan_run(
    warehouse: Warehouse,
    *,
    name: str | None = None,
    list_name: str | None = None,
    edition: str | None = None,
    seed: int | None = None,
    board_count: int | None = None,
    totals_only: bool = False,
    replace: bool = False,
) -> Plan:
    """What is left out comes from the named run, unless that is to be replaced, or the defaults."""
    named = find_run(warehouse, name) if name is not None and not replace else None
    if named:
        list_name, edition = list_name or named.list_name, edition or named.edition
        seed = named.seed if seed is None else seed
        totals_only = totals_only or not named.has_rows
    list_name = chosen_dictionary(warehouse, list_name)
    found = find_edition(warehouse, edition or DEFAULT_EDITION)
    seed = DEFAULT_SEED if seed is None else seed
    name = checked_name(f"{list_name}-{found.edition.name}-{seed}" if name is None else name)
    if board_count is not None and board_count > MAX_BOARDS:
        raise UserError(
            f"{board_count:,} boards is past the limit of {MAX_BOARDS:,}. Ask for fewer."
        )

    run = find_run(warehouse, name)
    plan = Plan(name, list_name, found, seed, not totals_only, board_count or DEFAULT_BOARDS)
    if run is None:
        return plan
    wanted = board_count or run.requested_board_count
    difference = _difference(warehouse, run, plan)
    if difference or (replace and wanted < run.board_count):
        check_replaceable(warehouse, name, replace, difference)
        return dataclasses.replace(plan, replaced=run)
    return dataclasses.replace(plan, board_count=wanted, continued=run)


def _difference(warehouse: Warehouse, run: Run, plan: Plan) -> str:
    differences = {
        f"with ingested {run.origin}": run.origin != "simulated",
        f'with the list "{run.list_name}"': run.list_name != plan.list_name,
        f'with the edition "{run.edition}" as it was stored': (
            find_edition(warehouse, run.edition).edition != plan.edition.edition
        ),
        f"with the seed {run.seed}": run.seed != plan.seed,
        "with rows (to extend it, leave out --totals-only)": run.has_rows > plan.has_rows,
        "with totals only (to extend it, add --totals-only)": run.has_rows < plan.has_rows,
    }
    return next((text for text, differs in differences.items() if differs), "")


def simulate(
    warehouse: Warehouse, plan: Plan, workers: Workers, advance: Callable[[int], None]
) -> None:
    """Batches are committed in order, so a run always holds exactly its first boards."""
    batches = _batches(warehouse, plan, workers)
    run = None
    for first in batches:
        with warehouse.transaction():
            run = run or _begin(warehouse, plan)
            add_batches(warehouse, run, _until_commit(chain([first], batches), advance))


def _batches(warehouse: Warehouse, plan: Plan, workers: Workers) -> Iterator["Batch"]:
    from wordwh.boggle.engine.batch import simulated_batch
    from wordwh.boggle.engine.roll import BLOCK_BOARDS
    from wordwh.boggle.engine.solver import Solver

    solver = workers.prepare(Solver, list_words(warehouse, plan.list_name), plan.edition.edition)
    step = BLOCK_BOARDS * (1 if plan.has_rows else TOTALS_ONLY_BLOCKS)
    start, stop = plan.boards_done, plan.board_count
    bounds = chain([start], range(start - start % step + step, stop, step), [stop])
    tasks = ((solver, plan.seed, low, high, plan.has_rows) for low, high in pairwise(bounds))
    return workers.results(simulated_batch, tasks)


def _until_commit(batches: Iterator["Batch"], advance: Callable[[int], None]) -> Iterator["Batch"]:
    deadline = time.monotonic() + COMMIT_SECONDS
    for batch in batches:
        yield batch
        advance(batch.board_count)
        if time.monotonic() >= deadline:
            return


def _begin(warehouse: Warehouse, plan: Plan) -> Run:
    load_number = record_load_from_list(
        warehouse,
        command="simulate",
        target=plan.name,
        list_name=plan.list_name,
        parameters={
            "edition": plan.edition.edition.name,
            "edition_sha256": plan.edition.edition.sha256,
            "seed": plan.seed,
            "first_board": plan.boards_done + 1,
            "boards": plan.board_count,
            "totals_only": not plan.has_rows,
        },
    )
    if plan.continued is None:
        return create_run(
            warehouse,
            name=plan.name,
            list_name=plan.list_name,
            edition=plan.edition,
            origin="simulated",
            seed=plan.seed,
            requested_board_count=plan.board_count,
            has_rows=plan.has_rows,
            load_number=load_number,
        )
    warehouse.execute(
        "update _store.runs set requested_board_count = $count where run_id = $run_id",
        count=plan.board_count,
        run_id=plan.continued.run_id,
    )
    return plan.continued
