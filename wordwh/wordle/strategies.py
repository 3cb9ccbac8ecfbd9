"""`wordle strategy`: the best way to play on from each of some openers."""

from typing import Annotated

from wordwh.errors import UsageError, UserError
from wordwh.mentions import command, flag
from wordwh.options import Option, WorkerCount
from wordwh.output.rows import PartialResultError, Rows
from wordwh.warehouse.job import Job
from wordwh.wordle.engine.limits import DEFAULT_HARD_WIDTH, DEFAULT_WIDTH, MAX_WIDTH
from wordwh.wordle.lists import AnswerList, Hard, find_wordle_list
from wordwh.wordle.planning import NoTreeError, Planner

_WIDTH_HELP = (
    f"Guesses to try at each position: by default {DEFAULT_WIDTH}, or {DEFAULT_HARD_WIDTH} in hard "
    "mode. Wider is slower and never worse."
)


def strategy(
    job: Job,
    *openers: Annotated[str, Option("First guesses.", "OPENER...")],
    list_name: AnswerList = None,
    hard: Hard = False,
    width: Annotated[int | None, Option(_WIDTH_HELP, "N", 1, MAX_WIDTH)] = None,
    prove: Annotated[bool, Option("Try every guess: find the optimum, or prove no tree.")] = False,
    workers: WorkerCount = None,
) -> Rows:
    """Search for the decision tree with the fewest total guesses within six turns.

    The tree is stored in strategies_v2 and strategy_steps_v1. It is the best found, and with
    --prove the best possible. For a weighted list it has the least weighted mean.

    Example: wordwh wordle strategy saint crane raise
    """
    if prove and width:
        raise UsageError(f"{flag('--prove')} tries every guess, so leave out {flag('--width')}.")
    if not prove:
        width = width or (DEFAULT_HARD_WIDTH if hard else DEFAULT_WIDTH)
    with job.writing() as warehouse:
        words = find_wordle_list(warehouse, list_name)
    remedy = f"{command('wordle next')} shows good openers."
    legal = list(dict.fromkeys(words.legal(openers, remedy)))
    if not legal:
        example = command("wordle strategy", "salet")
        raise UserError(f"no opener was given. Name one, as in {example}.")
    planner, dead_ends = Planner(job, words, hard, workers), []
    for opener in legal:
        try:
            job.note(planner.plan(opener, width))
        except NoTreeError as error:
            dead_ends.append(error.marked)
    job.note(*words.rounding_notes())
    message = "\nAlso, ".join(dead_ends)
    if len(dead_ends) == len(legal):
        raise UserError(message)
    rows = planner.rows(legal, with_bounds=prove or bool(words.weights))
    if dead_ends:
        raise PartialResultError(message, rows)
    return rows
