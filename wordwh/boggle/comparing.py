"""Two runs side by side."""

from typing import Annotated, Any

from wordwh.boggle.runs import chosen_run
from wordwh.bundled import sql_file
from wordwh.errors import UsageError, UserError
from wordwh.mentions import flag
from wordwh.options import Option
from wordwh.output.rows import Rows, records, rows_of
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.user_sql import interruptibly

DEFAULT_TOP = 20
FEW_BOARDS = 100  # Scores are skewed, so the mean of fewer is not yet normal.


def compare(
    job: Job,
    a: Annotated[str, Option("The first run.", "RUN")],
    b: Annotated[str, Option("The run to subtract from it.", "RUN")],
    *,
    by_word: Annotated[bool, Option("Show the words that differ most, not the means.")] = False,
    top: Annotated[int | None, Option("How many words; by default 20.", "N", 1, 10**9)] = None,
    pairs_only: Annotated[bool, Option("Cut the longer run to the size of the other.")] = False,
) -> Rows:
    """Compare two runs' average boards, or their words, with 95% intervals.

    The runs may differ in list, edition and size. If both have rows, boards are paired by number,
    which with one seed gives far narrower intervals.

    Example: wordwh compare scowl-new-20161126 scowl-classic-20161126
    """
    if top is not None and not by_word:
        raise UsageError(f"{flag('--top')} goes with {flag('--by-word')}.")
    with job.reading() as warehouse:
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
