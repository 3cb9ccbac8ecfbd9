"""Starting, extending and resuming a simulated run."""

import dataclasses
import time
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from typing import TYPE_CHECKING, Annotated, Any

from wordwh.boggle.defaults import DEFAULT_BOARDS, DEFAULT_EDITION, DEFAULT_SEED
from wordwh.boggle.editions import EDITION_HELP, FoundEdition, dice_notes, find_dice, find_edition
from wordwh.boggle.runs import (
    MAX_BOARDS,
    OUTDATED,
    Run,
    add_batches,
    check_replaceable,
    create_run,
    find_run,
    is_outdated,
    run_receipt,
)
from wordwh.errors import UsageError, UserError
from wordwh.lists.names import chosen_dictionary
from wordwh.lists.stored import list_words, refuse_if_changed
from wordwh.mentions import command, flag
from wordwh.options import MAX_SEED, File, ListName, Option, Replace, Scheduler, WorkerCount
from wordwh.output.rows import Receipt
from wordwh.parallel.task_queue import TaskQueue
from wordwh.parallel.workers import Workers, open_workers
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.memory import trim_cache
from wordwh.warehouse.provenance import checked_name, record_load_from_list

if TYPE_CHECKING:
    from wordwh.boggle.engine.batch import Batch

# Without rows a result is small, so a task can hold several blocks, which costs the writer less.
# But each thread should have many tasks, or the others stand idle while the last one finishes.
TOTALS_ONLY_BLOCKS, TASKS_PER_THREAD = 4, 16
# A commit rewrites the totals, so batches that finish this close together share one.
COMMIT_SECONDS = 2.0
CACHE_BYTES = 100_000_000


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


def simulate(
    job: Job,
    *,
    list_name: ListName = None,
    name: Annotated[str | None, Option("By default LIST-EDITION-SEED.", "RUN")] = None,
    boards: Annotated[
        int | None, Option("Boards in all; 15,000 for a new run by default.", "N", 1)
    ] = None,
    epsilon: Annotated[
        float | None, Option("Roll enough boards for this margin of error.", "E")
    ] = None,
    delta: Annotated[
        float | None, Option("The chance allowed of missing that margin.", "D")
    ] = None,
    words: Annotated[
        int | None, Option("Hold the margin for K words at once.", "K", 1, MAX_SEED)
    ] = None,
    seed: Annotated[int | None, Option("By default 20161126.", "N", 0, MAX_SEED)] = None,
    edition: Annotated[File | None, Option(f"{EDITION_HELP} By default new.", "NAME|FILE")] = None,
    totals_only: Annotated[bool, Option("Keep totals by word and vowel count, no rows.")] = False,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    replace: Replace = False,
) -> Receipt:
    """Roll Boggle boards and store every word on each.

    Asking a run for more boards extends it, and the same command resumes an interrupted one.

    Example: wordwh simulate --list scowl --boards 100000
    """
    is_sized_by_margin = (epsilon, delta, words) != (None, None, None)
    if is_sized_by_margin and (boards is not None or epsilon is None or delta is None):
        raise UsageError(
            f"give either {flag('--boards')}, or both {flag('--epsilon')} and {flag('--delta')}."
        )
    with job.writing() as warehouse:
        if is_sized_by_margin:
            query = "select boards_needed_v1($epsilon, $delta, word_count := $words)"
            boards = warehouse.value(query, epsilon=epsilon, delta=delta, words=words or 1)
            job.note(f"That margin needs {boards:,} boards, by Hoeffding's inequality.")
        plan = plan_run(warehouse, name, list_name, edition, seed, boards, totals_only, replace)
        if plan.boards_done >= plan.board_count:
            done = f'Run "{plan.name}" already has {counted(plan.boards_done, "board")}.'
            return run_receipt(warehouse, plan.name, f"{done} Nothing changed.")
        listed_words = list_words(warehouse, plan.list_name)
        job.note(*dice_notes(warehouse, plan.edition, plan.list_name))
    if plan.replaced:
        job.note(f'Replacing "{plan.name}" and its {counted(plan.replaced.board_count, "board")}.')
    if plan.boards_done:
        job.note(f'Continuing "{plan.name}" from board {plan.boards_done + 1:,}.')
    with open_workers(workers, scheduler) as pool:
        return _roll_and_store(job, plan, listed_words, pool)


def plan_run(
    warehouse: Warehouse,
    name: str | None,
    list_name: str | None,
    edition: File | None,
    seed: int | None,
    board_count: int | None,
    totals_only: bool,
    replace: bool,
) -> Plan:
    """A setting that is not given is the named run's, or the default for a new or replaced run."""
    named = find_run(warehouse, name) if name is not None and not replace else None
    if named:
        list_name, edition = list_name or named.list_name, edition or named.edition
        seed = named.seed if seed is None else seed
        totals_only = totals_only or not named.has_rows
    list_name = chosen_dictionary(warehouse, list_name)
    found = find_dice(warehouse, edition or DEFAULT_EDITION, list_name)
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
    if difference or (replace and wanted < max(run.board_count, run.requested_board_count)):
        check_replaceable(warehouse, name, replace, difference)
        return dataclasses.replace(plan, replaced=run)
    return dataclasses.replace(plan, board_count=wanted, continued=run)


def _difference(warehouse: Warehouse, run: Run, plan: Plan) -> str:
    totals_only = flag("--totals-only")
    differences = {
        f"with ingested {run.origin}": run.origin != "simulated",
        f'with the list "{run.list_name}"': run.list_name != plan.list_name,
        OUTDATED: is_outdated(warehouse, run.run_name),
        f'with the edition "{run.edition}" as it was stored': (
            not find_edition(warehouse, run.edition).has_dice_of(plan.edition)
        ),
        f"with the seed {run.seed}": run.seed != plan.seed,
        f"with rows (to extend it, leave out {totals_only})": run.has_rows and not plan.has_rows,
        f"with totals only (to extend it, add {totals_only})": plan.has_rows and not run.has_rows,
    }
    return next((text for text, differs in differences.items() if differs), "")


def _roll_and_store(job: Job, plan: Plan, words: list[str], workers: Workers) -> Receipt:
    """Batches are committed in order, so a run always holds exactly its first boards.

    The file stays open until another command wants it, and is opened again with the next batch.
    """
    from wordwh.boggle.engine.solver import Solver

    solver = workers.prepare(Solver, words, plan.edition.edition)
    advance = job.progress("Boards", plan.board_count, plan.boards_done)
    queue, run = _queue(solver, plan, workers), None
    batches = queue.polled()
    while True:
        first = next(filter(None, batches))
        with job.resuming() as warehouse:
            found = _as_found(warehouse, plan)
            refuse_if_changed(warehouse, plan.list_name, words)
            if found != plan:  # Another command has added boards, so those in hand are no use.
                advance(found.boards_done - plan.boards_done)
                queue, run = _queue(solver, found, workers), None
                batches = queue.polled()
            else:
                in_turn = chain([first], _until_wanted(job, batches))
                for batch in in_turn:
                    with warehouse.transaction():
                        run = run or _begin(warehouse, found)
                        add_batches(warehouse, run, _until_commit(chain([batch], in_turn), advance))
                        queue.work_through_pause()
                    trim_cache(warehouse, CACHE_BYTES)
            plan = dataclasses.replace(
                plan, continued=find_run(warehouse, plan.name), replaced=None
            )
            if plan.boards_done >= plan.board_count:
                return run_receipt(warehouse, plan.name)


def _as_found(warehouse: Warehouse, plan: Plan) -> Plan:
    """The plan, with its run as other commands have left it. They may extend it, and no more."""
    run = find_run(warehouse, plan.name)
    if plan.replaced:
        check_replaceable(warehouse, plan.name, True, "")
    if plan.replaced or run == plan.continued:
        return plan
    # Extending a run keeps its first load, so another load means another run of the same name.
    is_another = run and plan.continued and run.load_number != plan.continued.load_number
    if run is None or is_another or _difference(warehouse, run, plan):
        happened = "dropped" if run is None else "changed"
        raise UserError(
            f'another command {happened} the run "{plan.name}" meanwhile, so this one has stopped. '
            f"{command('status')} shows what is there now."
        )
    return dataclasses.replace(plan, continued=run)


def _queue(solver: Any, plan: Plan, workers: Workers) -> TaskQueue["Batch"]:
    from wordwh.boggle.engine.batch import Batch, simulated_batch
    from wordwh.boggle.engine.roll import BLOCK_BOARDS

    start, stop = plan.boards_done, plan.board_count
    blocks = (stop - start) // (BLOCK_BOARDS * TASKS_PER_THREAD * workers.thread_count)
    step = BLOCK_BOARDS * (1 if plan.has_rows else max(1, min(blocks, TOTALS_ONLY_BLOCKS)))
    bounds = chain([start], range(start - start % step + step, stop, step), [stop])
    tasks = ((solver, plan.seed, low, high, plan.has_rows) for low, high in pairwise(bounds))
    return workers.queue(simulated_batch, tasks, Batch.byte_count)


def _until_wanted(job: Job, batches: Iterator["Batch | None"]) -> Iterator["Batch"]:
    for batch in batches:
        if batch is not None:
            yield batch
        if job.is_wanted():
            return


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
            **plan.edition.parameters,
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
