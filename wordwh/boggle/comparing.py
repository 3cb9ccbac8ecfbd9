"""Two runs, or two lists, side by side."""

from typing import Annotated, Any

from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.boggle.kinds import RUN
from wordwh.boggle.list_changes import list_changes
from wordwh.boggle.runs import chosen_run
from wordwh.bundled import sql_file
from wordwh.errors import UsageError, UserError
from wordwh.lists.names import list_names
from wordwh.mentions import flag
from wordwh.options import File, Option
from wordwh.output.rows import Rows, records, rows_of
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.user_sql import interruptibly

DEFAULT_TOP = 20
FEW_BOARDS = 100  # Scores are skewed, so the mean of fewer is not yet normal.


def compare(
    job: Job,
    a: Annotated[str, Option("The first run, or the older list.", "RUN")],
    b: Annotated[str, Option("The run to subtract from it, or the newer list.", "RUN")],
    *,
    by_word: Annotated[bool, Option("Show the words that differ most, not the means.")] = False,
    top: Annotated[
        int | None, Option("How many words; by default 20, or all for lists.", "N", 1, 10**9)
    ] = None,
    pairs_only: Annotated[bool, Option("Cut the longer run to the size of the other.")] = False,
    lists: Annotated[bool, Option("Compare two word lists instead.")] = False,
    edition: Annotated[
        File | None, Option("For lists, the dice; by default new.", "NAME|FILE")
    ] = None,
) -> Rows:
    """Compare two runs' average boards, or their words, or two word lists.

    The runs may differ in list, edition and size. If both have rows, boards are paired by number,
    which with one seed gives far narrower 95% intervals. With --lists, it shows the words that the
    second list adds and removes, those worth most on a board first.

    Example: wordwh compare scowl-new-20161126 scowl-classic-20161126
    """
    if lists:
        if pairs_only:
            raise UsageError(f"{flag('--pairs-only')} is for runs, not for {flag('--lists')}.")
        return list_changes(job, a, b, edition or DEFAULT_EDITION, top)
    if edition is not None:
        raise UsageError(
            f"a run has its own dice, so {flag('--edition')} goes with {flag('--lists')}."
        )
    if top is not None and not by_word:
        raise UsageError(f"{flag('--top')} goes with {flag('--by-word')} or {flag('--lists')}.")
    with job.reading() as warehouse:
        if {a, b} <= set(list_names(warehouse)) - set(RUN.names(warehouse)):
            raise UserError(f'"{a}" and "{b}" are lists, not runs. Add {flag("--lists")}.')
        runs = {"a": chosen_run(warehouse, a), "b": chosen_run(warehouse, b)}
        query = "from _store.compared_pair($a, $b, $pairs_only)"
        pair = warehouse.row(query, **runs, pairs_only=pairs_only)
        if pair.fault:
            raise UserError(pair.fault)
        prefix = "compare_paired" if pairs_only else "compare"
        if by_word:
            rows = _differing_words(warehouse, f"{prefix}_runs_v1", runs, pair, top or DEFAULT_TOP)
        else:
            rows = _means(warehouse, f"{prefix}_means_v1", runs, pair)
    rows.notes = [
        f'Each difference is "{a}" ({counted(pair.boards_a, "board")}) less "{b}" '
        f"({pair.boards_b:,}), with its 95% interval.",
        _how_paired(pair),
        *rows.notes,
    ]
    return rows


def _means(warehouse: Warehouse, macro: str, runs: dict[str, str], pair: Any) -> Rows:
    query = f"from {macro}($a, $b)"
    rows = interruptibly(warehouse, lambda: rows_of(warehouse.relation(query, **runs)))
    if min(pair.boards_a, pair.boards_b) < FEW_BOARDS:
        rows.notes.append(f"With under {FEW_BOARDS} boards, the intervals are too narrow.")
    return rows


def _differing_words(
    warehouse: Warehouse, macro: str, runs: dict[str, str], pair: Any, top: int
) -> Rows:
    query = f"with compared as (from {macro}($a, $b)) from ({sql_file('boggle/differing_words')})"
    values = {**runs, "boards_a": pair.boards_a, "boards_b": pair.boards_b, "top": top}
    rows = interruptibly(warehouse, lambda: rows_of(warehouse.relation(query, **values)))
    if any(it["difference"] is None for it in records(rows)):
        rows.notes.append(
            "A word with only one probability is not in the other run's list. It is ranked by "
            "that probability, and has no difference."
        )
    rows.notes.append(
        "An interval is for a word chosen beforehand, so those that come top look surer than they "
        f"are. {macro} has every word."
        if rows
        else "No word's probability differs."
    )
    return rows


def _how_paired(pair: Any) -> str:
    if not pair.is_paired:
        return (
            "Without rows to pair, the runs are taken as independent: no board is known to be in "
            "both."
        )
    paired = f"The first {counted(pair.pair_count, 'board')} of each are paired."
    if pair.boards_a == pair.boards_b:
        return paired
    return (
        f"{paired} If the pairs are alike, as with one seed, the other boards only add noise: "
        f"{flag('--pairs-only')} leaves them out."
    )
