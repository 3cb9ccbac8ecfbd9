"""The best openers, by whole games."""

import time
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

from wordwh.errors import UsageError, UserError
from wordwh.mentions import flag
from wordwh.options import Option, WorkerCount
from wordwh.output.rows import Rows, records, typed_rows
from wordwh.text import counted
from wordwh.warehouse.job import Job
from wordwh.wordle.engine.limits import DEFAULT_WIDTH, MAX_TOP_BY_GUESSES, NO_TREE, TURNS
from wordwh.wordle.engine.outcomes import Verdict
from wordwh.wordle.lists import AnswerList, Hard, WordleList, find_wordle_list
from wordwh.wordle.planning import Planner
from wordwh.wordle.today.forecast import Today, words_to_play

if TYPE_CHECKING:
    from wordwh.wordle.engine.exact.ranking import Leaders

SECONDS_BETWEEN_SAVES = 15
_WEIGHTED = "Ranked by mean_guesses, which is weighted. total_guesses counts each answer once."
_COLUMNS = {"opener": str, "total_guesses": int, "mean_guesses": float, "is_proven": bool}


def best(
    job: Job,
    *,
    list_name: AnswerList = None,
    top: Annotated[int, Option("How many openers to show.", "N", 1, MAX_TOP_BY_GUESSES)] = 10,
    hard: Hard = False,
    prove: Annotated[bool, Option("Try every legal guess, and prove the ranking.")] = False,
    workers: WorkerCount = None,
    today: Today = False,
) -> Rows:
    """Rank the openers by the guesses that whole games take, with none over six turns.

    It tries the most promising openers, in seconds, and stores nothing. With --prove it takes
    minutes, and stores each opener's bound and the best trees. Run that again to resume it.

    Example: wordwh wordle best --top 5
    """
    if today:
        if prove:
            raise UsageError(
                f"{flag('--today')} has too many words to prove. Leave out {flag('--prove')}."
            )
        from wordwh.wordle.today.searching import best_today

        words = words_to_play(job, list_name, "probability")
        plays, note = best_today(job, words, top, workers, hard=hard)
        rows = [(it.guess, it.total_guesses, it.mean_guesses, it.is_proven) for it in plays]
        return typed_rows(_COLUMNS, rows, note, _WEIGHTED)
    with job.writing() if prove else job.reading() as warehouse:
        words = find_wordle_list(warehouse, list_name)
    planner = Planner(job, words, hard, workers, is_long=prove)
    return _proven(planner, top) if prove else _best_found(planner, top)


def quick_leaders(planner: Planner, top: int) -> "Leaders":
    """The best found among the most promising openers."""
    from wordwh.wordle.engine.exact.ranking import Leaders

    leaders = Leaders(planner.table, top, TURNS, planner.words.guesses)
    _try_shortlist(planner, leaders)
    return leaders


def _try_shortlist(planner: Planner, leaders: "Leaders") -> None:
    advance = planner.job.progress("Promising openers", len(leaders.shortlist))
    with closing(leaders.search(leaders.shortlist, DEFAULT_WIDTH, planner.workers)) as verdicts:
        for _ in verdicts:
            advance(1)


def _best_found(planner: Planner, top: int) -> Rows:
    from wordwh.wordle.engine.exact.trees import total_and_mean

    words, leaders = planner.words, quick_leaders(planner, top)
    tried = counted(len(leaders.shortlist), "most promising opener")
    prove = f"Add {flag('--prove')} to try"
    if not leaders.costs:
        raise UserError(f"no tree within six turns was found for the {tried}. {prove} every way.")
    is_proven = leaders.shortlist == leaders.promising and len(words.guesses) <= DEFAULT_WIDTH
    rows = [
        (words.spelled(opener), *total_and_mean(planner.table, opener, cost), is_proven)
        for opener, cost in leaders.costs.items()
    ]
    if is_proven:
        return typed_rows(_COLUMNS, rows, *_notes_on_proof(words, top, len(rows)))
    note = f"Best found among the {tried} of {len(words.guesses):,}. {prove} them all, exactly."
    return typed_rows(_COLUMNS, rows, note, *_note_on_weights(words))


def _proven(planner: Planner, top: int) -> Rows:
    openers = list(_proven_leaders(planner, top).costs)
    if not openers:
        raise UserError(
            f'it is proven that no opener wins every game of "{planner.words.name}" within six '
            f"turns in {planner.store.mode} mode. Use a list with more legal guesses, or fewer "
            "answers."
        )
    for opener in openers:
        planner.plan(opener, width=None)
    stored = records(planner.rows(openers, with_bounds=True))
    rows = [tuple(row[column] for column in _COLUMNS) for row in stored]
    return typed_rows(_COLUMNS, rows, *_notes_on_proof(planner.words, top, len(rows)))


def _proven_leaders(planner: Planner, top: int) -> "Leaders":
    """Search each opener that the stored bounds do not settle, and store its bound."""
    from wordwh.wordle.engine.exact.ranking import Leaders
    from wordwh.wordle.engine.exact.table import EVERY_GUESS

    job = planner.job
    with job.reading() as warehouse:
        known = planner.store.bounds(warehouse)
    leaders = Leaders(planner.table, top, TURNS, planner.words.guesses)
    for verdict in known.values():
        if verdict.is_exact and verdict.cost < NO_TREE:
            leaders.add(verdict.word, verdict.cost)

    def is_open(word: str) -> bool:
        old = known.get(word)
        return old is None or not (old.is_exact or old.cost >= leaders.limit(word))

    def save(verdicts: list[Verdict]) -> None:
        with job.resuming() as warehouse:
            planner.store.add_bounds(warehouse, verdicts, "wordle best", top=top)

    if not any(map(is_open, leaders.promising)):
        return leaders
    _try_shortlist(planner, leaders)  # Good totals to beat make the proofs short.
    to_search = list(filter(is_open, leaders.promising))
    done = len(leaders.promising) - len(to_search)
    if done:
        job.note(f"Continuing: stored bounds settle {counted(done, 'opener')}.")
    advance = job.progress("Openers", len(leaders.promising), done)
    unsaved, saved_at = [], time.monotonic()
    with closing(leaders.search(to_search, EVERY_GUESS, planner.workers)) as verdicts:
        for verdict in verdicts:
            unsaved.append(verdict)
            if time.monotonic() - saved_at >= SECONDS_BETWEEN_SAVES:
                save(unsaved)
                unsaved, saved_at = [], time.monotonic()
            advance(1)
    save(unsaved)
    return leaders


def _notes_on_proof(words: WordleList, top: int, count: int) -> list[str]:
    others = "does better" if count == top else "tells anything and always wins within six turns"
    note = f"Proven: of {counted(len(words.guesses), 'legal guess', 'legal guesses')}, no other"
    return [f"{note} {others}.", *_note_on_weights(words)]


def _note_on_weights(words: WordleList) -> list[str]:
    return [_WEIGHTED, *words.rounding_notes()] if words.weights else []
