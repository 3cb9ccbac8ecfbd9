"""Boards made to order: those that meet conditions, and the richest that can be found."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

from wordwh.boggle.avoiding import Avoid
from wordwh.boggle.defaults import DEFAULT_EDITION, DEFAULT_SEED
from wordwh.boggle.editions import EditionName
from wordwh.boggle.made.orders import Request, read_request
from wordwh.boggle.made.sets import Columns, NewSet, hidden_on, refuse_if_taken, store_set
from wordwh.errors import UsageError, UserError
from wordwh.mentions import flag
from wordwh.options import File, ListName, Option, Replace, Seed, WorkerCount
from wordwh.output.rows import PartialResultError, Rows, typed_rows
from wordwh.parallel.workers import open_workers
from wordwh.text import counted
from wordwh.warehouse.job import Job

if TYPE_CHECKING:
    from wordwh.boggle.engine.annealing import TileIds
    from wordwh.boggle.engine.making import Made

DEFAULT_COUNT, MAX_BOARDS = 10, 10_000
MAX_RESTARTS = 10_000
DEFAULT_RESTARTS = 40
COLUMNS = {"board": str, "word_count": int, "points": int, "longest_word": str}
_TOO_MANY_PATHS = (
    "the boards had too many paths to solve. Use a list without long runs of the same few letters."
)

Count = Annotated[int, Option("How many different boards.", "N", 1, MAX_BOARDS)]
Include = Annotated[Sequence[str], Option("Hide this word. Repeat it for more.", "WORD")]
AnyLetters = Annotated[bool, Option("Allow boards that the edition's dice cannot roll.")]
Grid = Annotated[str | None, Option("Such as 5x5; by default the edition's.", "ROWSxCOLUMNS")]
SetName = Annotated[str | None, Option("Store the boards and their answers as this set.", "SET")]


def make(
    job: Job,
    *,
    count: Annotated[
        int | None, Option("How many different boards; by default 10.", "N", 1, MAX_BOARDS)
    ] = None,
    words: Annotated[str | int | None, Option("Words: 40-80, 40- or exactly 40.", "A-B")] = None,
    points: Annotated[str | int | None, Option("Points, as a range likewise.", "A-B")] = None,
    longest: Annotated[int | None, Option("A word of at least N letters.", "N", 1, 100)] = None,
    include: Include = (),
    spread: Annotated[
        File | None,
        Option("Hide every word of this list or file, on few boards.", "LIST"),
    ] = None,
    every_tile: Annotated[bool, Option("Every tile is on some path of some word.")] = False,
    avoid: Avoid = (),
    list_name: ListName = None,
    edition: EditionName = DEFAULT_EDITION,
    any_letters: AnyLetters = False,
    grid: Grid = None,
    seconds: Annotated[float, Option("End the search after this long.", "S", 0.1, 86_400)] = 30,
    seed: Seed = DEFAULT_SEED,
    workers: WorkerCount = None,
    name: SetName = None,
    replace: Replace = False,
) -> Rows:
    """Make different boards that meet every condition.

    If time runs out, it keeps the boards that it has, and names the condition that failed most.

    Example: wordwh boards make --words 40-80 --longest 9 --every-tile --avoid offensive
    """
    if spread is not None and count is not None:
        raise UsageError(f"{flag('--spread')} decides how many. Leave out {flag('--count')}.")
    count = count or DEFAULT_COUNT
    request = read_request(
        job,
        list_name=list_name,
        edition=edition,
        grid=grid,
        any_letters=any_letters,
        include=include,
        spread=spread,
        avoid=avoid,
        words=words,
        points=points,
        longest=longest,
        every_tile=every_tile,
    )
    new = None if name is None else NewSet(name, "make", request, {}, seed, count, replace)
    _check_name(job, new)
    if request.spread:
        return _spread(job, request, seed, seconds, workers, new)
    from wordwh.boggle.engine.making import make_boards

    with open_workers(workers, None) as pool:
        advance = job.progress("Boards", count)
        made = make_boards(request.order, count, seed, seconds, pool, advance)
    rows = _delivered(job, request, made.boards, new)
    if len(rows) < count:
        found = f"{len(rows):,} of {counted(count, 'board')} in {seconds:g} s"
        raise PartialResultError(f"time ran out with {found}. {_hardest(made, request)}", rows)
    return rows


def best(
    job: Job,
    *,
    by: Annotated[Literal["points", "words"], Option("What to have most of.")] = "points",
    include: Include = (),
    restarts: Annotated[
        int, Option("New boards to start from; more find better.", "N", 1, MAX_RESTARTS)
    ] = DEFAULT_RESTARTS,
    count: Count = 1,
    list_name: ListName = None,
    edition: EditionName = DEFAULT_EDITION,
    any_letters: AnyLetters = False,
    grid: Grid = None,
    seed: Seed = DEFAULT_SEED,
    workers: WorkerCount = None,
    name: SetName = None,
    replace: Replace = False,
) -> Rows:
    """Search for the board with the most points or words.

    The result is the best found: nothing proves that no board is better.

    Example: wordwh boards best --grid 3x3 --any-letters
    """
    request = read_request(
        job,
        list_name=list_name,
        edition=edition,
        grid=grid,
        any_letters=any_letters,
        include=include,
    )
    options = {"by": by, "restarts": restarts}
    new = None if name is None else NewSet(name, "best", request, options, seed, count, replace)
    _check_name(job, new)
    from wordwh.boggle.engine.annealing import POINTS, WORDS
    from wordwh.boggle.engine.best import best_boards, search_count

    with open_workers(workers, None) as pool:
        advance = job.progress("Searches", search_count(restarts))
        measure = POINTS if by == "points" else WORDS
        found = best_boards(request.order, measure, restarts, seed, pool, advance)
    if not found.boards:
        raise UserError(
            "found no way to fit the included words on one board. Include fewer, or try "
            f"{flag('--any-letters')} or more {flag('--restarts')}."
            if include
            else _TOO_MANY_PATHS
        )
    rows = _delivered(job, request, found.boards[:count], new)
    _, word_count, points, _ = rows.fetchall()[0]
    most = counted(points, "point") if by == "points" else counted(word_count, "word")
    rows.notes.append(
        f"Best found: {most}, from {counted(restarts, 'restart')} and "
        f"{counted(found.solve_count, 'board')} solved. That is no proof that none is better."
    )
    if len(rows) < count:
        rows.notes.append(
            f"The search ended with only {counted(len(rows), 'different board')}. For more, "
            f"raise {flag('--restarts')}."
        )
    return rows


def _spread(
    job: Job, request: Request, seed: int, seconds: float, workers: int | None, new: NewSet | None
) -> Rows:
    from wordwh.boggle.engine.spreading import spread_words

    words = request.spread
    with open_workers(workers, None) as pool:
        advance = job.progress("Words placed", len(words))
        spread = spread_words(request.order, list(words), seed, seconds, pool, advance)
    board_count = len(spread.made.boards)
    if new:  # A set with fewer boards than it asked for is one whose search ended early.
        new = dataclasses.replace(new, requested_board_count=board_count + bool(spread.left))
    rows = _delivered(job, request, spread.made.boards, new)
    if spread.left:
        raise PartialResultError(
            f"time ran out after {seconds:g} s, with {len(spread.left):,} of "
            f'{counted(len(words), "word")} on no board, such as "{words[spread.left[0]]}". '
            f"{_hardest(spread.made, request)}",
            rows,
        )
    word_count = len(request.conditions["spread"])  # Two words may have the same letters.
    rows.notes.append(f"Spread {counted(word_count, 'word')} over {counted(board_count, 'board')}.")
    if board_count > 1:
        rows.notes[-1] += " That is the fewest found, and no proof that fewer cannot do."
    if spread.is_cut_short:
        rows.notes.append(f"Time cut the search short: more {flag('--seconds')} may find fewer.")
    return rows


def _check_name(job: Job, new: NewSet | None) -> None:
    """Before the search, so that a name that is taken costs no waiting."""
    if new:
        with job.writing() as warehouse:
            refuse_if_taken(warehouse, new)


def _delivered(job: Job, request: Request, found: list[TileIds], new: NewSet | None) -> Rows:
    """The boards as rows, stored too if they have a name. They are printed even if that fails."""
    columns = COLUMNS | ({"spread_words": str} if request.spread else {})
    if not found:
        return typed_rows(columns, [])
    boards, answers = _solved(request, found)
    spelling, spread = request.order.edition.spelling, request.conditions.get("spread", [])
    shown = {
        **boards,
        "spread_words": [" ".join(hidden_on(it, spread, spelling)) for it in boards["board"]],
    }
    rows = typed_rows(columns, list(zip(*(shown[column] for column in columns), strict=True)))
    if new:
        try:
            with job.resuming() as warehouse:
                job.note(store_set(warehouse, new, boards, answers))
        except UserError as error:
            raise PartialResultError(error.marked, rows) from error
    return rows


def _solved(request: Request, found: list[TileIds]) -> tuple[Columns, Columns]:
    """The boards and their answers, from the solver that every run uses, not from the search."""
    import numpy as np
    import pyarrow as pa

    from wordwh.boggle.engine.batch import solved_batch
    from wordwh.boggle.engine.solver import Solver

    batch = solved_batch(Solver(request.words, request.order.edition), np.array(found), start=0)
    boards = pa.table(batch.boards).to_pydict()
    word_ids = np.split(batch.board_words["word_id"], np.cumsum(boards["word_count"])[:-1])
    length = request.order.edition.spelling.length
    boards["longest_word"] = [
        max((request.words[it] for it in sorted(ids)), key=length, default=None) for ids in word_ids
    ]
    return boards, batch.board_words


def _hardest(made: Made, request: Request) -> str:
    from wordwh.boggle.engine.making import CROWDED, REPEAT

    wait = f"allow more {flag('--seconds')}"
    if not made.faults:
        return f"No condition failed: {wait}."
    [(fault, times)], order = made.faults.most_common(1), request.order
    share = f"{times:,} of {counted(made.attempt_count, 'attempt')}"
    if fault == REPEAT:
        return f"Few different boards may exist: {share} found one again. Lower {flag('--count')}."
    if fault == CROWDED:
        return f"In {share}, {_TOO_MANY_PATHS}"
    condition = {
        "words": f"{flag('--words')} ({order.words})",
        "points": f"{flag('--points')} ({order.points})",
        "longest": f"{flag('--longest')} ({order.longest} letters)",
        "theme": flag("--include") if order.theme else flag("--spread"),
        "every_tile": flag("--every-tile"),
        "avoided": flag("--avoid"),
    }[fault]
    return f"What failed most was {condition}, in {share}. Loosen it, or {wait}."
