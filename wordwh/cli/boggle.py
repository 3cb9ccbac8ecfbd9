"""Commands that roll and solve boards."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.cli.options import (
    EDITION_HELP,
    MAX_SEED,
    Database,
    EditionName,
    ListName,
    Output,
    Replace,
    RowFormat,
    Scheduler,
    Workers,
)
from wordwh.cli.output import ALL_ROWS, note, progress, write_rows
from wordwh.files import DEFAULT_WAREHOUSE
from wordwh.text import counted

if TYPE_CHECKING:
    from wordwh.boggle.simulation import Plan
    from wordwh.warehouse.connection import Warehouse

app = typer.Typer()


@app.command()
def simulate(
    list_name: ListName = None,
    name: Annotated[
        str | None, typer.Option(metavar="RUN", help="By default LIST-EDITION-SEED.")
    ] = None,
    boards: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Boards in all; 15,000 for a new run by default."),
    ] = None,
    epsilon: Annotated[
        float | None, typer.Option(metavar="E", help="Roll enough boards for this margin of error.")
    ] = None,
    delta: Annotated[
        float | None, typer.Option(metavar="D", help="The chance allowed of missing that margin.")
    ] = None,
    words: Annotated[
        int | None,
        typer.Option(min=1, max=MAX_SEED, metavar="K", help="Hold the margin for K words at once."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, max=MAX_SEED, metavar="N", help="By default 20161126.")
    ] = None,
    edition: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help=f"{EDITION_HELP} By default new.")
    ] = None,
    totals_only: Annotated[
        bool, typer.Option("--totals-only", help="Keep totals by word and vowel count, no rows.")
    ] = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    replace: Replace = False,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Roll Boggle boards and store every word on each.

    Asking a run for more boards extends it, and the same command resumes an interrupted one.

    Example: wordwh simulate --list scowl --boards 100000
    """
    from wordwh.boggle.simulation import plan_run
    from wordwh.warehouse.opening import writing

    is_sized_by_margin = (epsilon, delta, words) != (None, None, None)
    if is_sized_by_margin and (boards is not None or epsilon is None or delta is None):
        raise typer.BadParameter("give either --boards, or both --epsilon and --delta.")
    with writing(db) as warehouse:
        if is_sized_by_margin:
            boards = warehouse.value(
                "select boards_needed_v1($epsilon, $delta, word_count := $words)",
                epsilon=epsilon,
                delta=delta,
                words=words or 1,
            )
            note(f"That margin needs {boards:,} boards, by Hoeffding's inequality.")
        plan = plan_run(
            warehouse,
            name=name,
            list_name=list_name,
            edition=edition,
            seed=seed,
            board_count=boards,
            totals_only=totals_only,
            replace=replace,
        )
        carry_out(warehouse, plan, workers, scheduler)


def carry_out(
    warehouse: Warehouse, plan: Plan, threads: int | None = None, scheduler: str | None = None
) -> None:
    from wordwh.boggle.simulation import simulate
    from wordwh.overview.summaries import run_sentence
    from wordwh.parallel.workers import open_workers

    if plan.boards_done >= plan.board_count:
        note(
            f'Run "{plan.name}" already has {counted(plan.boards_done, "board")}. Nothing changed.'
        )
        return
    if plan.replaced:
        note(f'Replacing "{plan.name}" and its {counted(plan.replaced.board_count, "board")}.')
    if plan.boards_done:
        note(f'Continuing "{plan.name}" from board {plan.boards_done + 1:,}.')
    with (
        open_workers(threads, scheduler) as workers,
        progress("Boards", plan.board_count, plan.boards_done) as advance,
    ):
        simulate(warehouse, plan, workers, advance)
    note(run_sentence(warehouse, plan.name))


@app.command()
def solve(
    board: Annotated[
        list[str],
        typer.Argument(metavar="BOARD", help="Rows with / between them; Qu is [qu] or q."),
    ],
    list_name: ListName = None,
    edition: EditionName = DEFAULT_EDITION,
    min_length: Annotated[
        int | None, typer.Option(min=1, max=100, metavar="N", help="By default the edition's.")
    ] = None,
    format: RowFormat = None,
    output: Output = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """List the words on one board, each with a path.

    The grid can have any shape up to 6×6: the edition gives only the scores and the minimum length.

    Example: wordwh solve nire/oduf/lbre/tahs
    """
    from wordwh.boggle.editions import find_edition
    from wordwh.boggle.engine.board import parse_board
    from wordwh.boggle.engine.solution import solution
    from wordwh.lists.names import chosen_dictionary
    from wordwh.lists.stored import list_words
    from wordwh.warehouse.opening import reading

    with reading(db) as warehouse:
        rules = find_edition(warehouse, edition).edition
        typed = parse_board(" ".join(board), rules)
        words = list_words(warehouse, chosen_dictionary(warehouse, list_name))
        found = solution(typed, words, rules.with_min_length(min_length or rules.min_length))
        write_rows(warehouse.relation_of(found), format, output, max_rows=ALL_ROWS)
    totals = [
        counted(len(found["word"]), "word"),
        counted(sum(found["points"].to_pylist()), "point"),
        counted(sum(found["path_count"].to_pylist()), "path"),
    ]
    note(f"{typed}: {', '.join(totals)}.")
