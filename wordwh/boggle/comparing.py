"""Two runs side by side."""

from typing import Annotated

from wordwh.boggle.runs import chosen_run
from wordwh.bundled import sql_file
from wordwh.errors import UsageError, UserError
from wordwh.mentions import flag
from wordwh.options import Option
from wordwh.output.rows import Rows, rows_of
from wordwh.text import counted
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
        pair = warehouse.row("from _store.compared_pair($a, $b)", **runs)
        if pair.fault:
            raise UserError(pair.fault)
        notes = [
            f'Each difference is "{a}" ({counted(pair.boards_a, "board")}) less "{b}" '
            f"({pair.boards_b:,}), with its 95% interval.",
            f"The first {counted(pair.pair_count, 'board')} of each are paired."
            if pair.is_paired
            else "Without rows to pair, the runs are taken as independent: no board is known to "
            "be in both.",
        ]
        if by_word:
            query, values = sql_file("boggle/differing_words"), {**runs, "top": top or DEFAULT_TOP}
            notes.append(
                "An interval is for a word chosen beforehand, so those that come top look surer "
                "than they are. compare_runs_v1 has every word, those in only one list too."
            )
        else:
            query, values = "from compare_means_v1($a, $b)", {**runs}
            if min(pair.boards_a, pair.boards_b) < FEW_BOARDS:
                notes.append(f"With under {FEW_BOARDS} boards, the intervals are too narrow.")
        return interruptibly(
            warehouse, lambda: rows_of(warehouse.relation(query, **values), *notes)
        )
