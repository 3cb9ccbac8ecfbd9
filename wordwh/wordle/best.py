"""The best openers, by whole games."""

import time
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

from wordwh.errors import UserError
from wordwh.options import Option, WorkerCount
from wordwh.output.rows import Rows, typed_rows
from wordwh.text import counted
from wordwh.warehouse.job import Job
from wordwh.wordle.bounds import mode_of, new_game, store_bounds, stored_bounds
from wordwh.wordle.engine.limits import MAX_TOP_BY_GUESSES, NO_TREE, QUICK_WIDTH, TURNS
from wordwh.wordle.engine.verdict import Verdict
from wordwh.wordle.lists import AnswerList, Hard, WordleList, find_wordle_list, record_wordle_load
from wordwh.wordle.strategies import StrategySearch, strategy_rows

if TYPE_CHECKING:
    from wordwh.wordle.engine.exact.game import Game
    from wordwh.wordle.engine.exact.ranking import Leaders

SECONDS_BETWEEN_SAVES = 15
_COLUMNS = {"opener": str, "total_guesses": int, "mean_guesses": float, "is_proven": bool}


def best(
    job: Job,
    *,
    list_name: AnswerList = None,
    top: Annotated[int, Option("How many openers to show.", "N", 1, MAX_TOP_BY_GUESSES)] = 10,
    hard: Hard = False,
    prove: Annotated[bool, Option("Try every legal guess, and prove the ranking.")] = False,
    workers: WorkerCount = None,
) -> Rows:
    """Rank the openers by the guesses that whole games take, with none over six turns.

    It tries the most promising openers, in seconds, and stores nothing. With --prove it takes
    minutes, and stores each opener's bound and the best trees. Run that again to resume it.

    Example: wordwh wordle best --top 5
    """
    with job.writing() if prove else job.reading() as warehouse:
        words = find_wordle_list(warehouse, list_name)
    game = new_game(words, mode_of(hard), is_long=prove)
    return (_proven if prove else _best_found)(job, words, game, top, workers)


def quick_leaders(
    job: Job, words: WordleList, game: "Game", top: int, workers: int | None = None
) -> "Leaders":
    """The best found among the most promising openers."""
    from wordwh.wordle.engine.exact.ranking import Leaders

    leaders = Leaders(game, top, TURNS, words.guesses)
    _try_shortlist(job, leaders, workers)
    return leaders


def _try_shortlist(job: Job, leaders: "Leaders", workers: int | None) -> None:
    advance = job.progress("Promising openers", len(leaders.shortlist))
    with closing(leaders.search(leaders.shortlist, QUICK_WIDTH, workers)) as verdicts:
        for _ in verdicts:
            advance(1)


def _best_found(job: Job, words: WordleList, game: "Game", top: int, workers: int | None) -> Rows:
    from wordwh.wordle.engine.exact.trees import total_and_mean

    leaders = quick_leaders(job, words, game, top, workers)
    tried = counted(len(leaders.shortlist), "most promising opener")
    if not leaders.costs:
        raise UserError(
            f"no tree within six turns was found for the {tried}. Add --prove to try every way."
        )
    is_proven = leaders.shortlist == leaders.promising and len(words.guesses) <= QUICK_WIDTH
    rows = [
        (words.spelled(opener), *total_and_mean(game, opener, cost, QUICK_WIDTH), is_proven)
        for opener, cost in leaders.costs.items()
    ]
    if is_proven:
        return typed_rows(_COLUMNS, rows, *_notes_on_proof(words, top, len(rows)))
    note = (
        f"Best found among the {tried} of {len(words.guesses):,}. "
        "Add --prove to try them all, exactly."
    )
    return typed_rows(_COLUMNS, rows, note, *_note_on_weights(words))


def _proven(job: Job, words: WordleList, game: "Game", top: int, workers: int | None) -> Rows:
    mode = mode_of(game.is_hard)
    openers = list(_proven_leaders(job, words, game, top, workers).costs)
    if not openers:
        raise UserError(
            f'it is proven that no opener wins every game of "{words.name}" within six turns in '
            f"{mode} mode. Use a list with more legal guesses, or fewer answers."
        )
    search = StrategySearch(job, words, mode, workers, game)
    for opener in openers:
        search.prove(opener, is_quiet=True)
    stored = strategy_rows(job, words, mode, openers, with_bounds=True)
    places = [stored.columns.index(column) for column in _COLUMNS]
    rows = [tuple(row[at] for at in places) for row in stored]
    return typed_rows(_COLUMNS, rows, *_notes_on_proof(words, top, len(rows)))


def _proven_leaders(
    job: Job, words: WordleList, game: "Game", top: int, workers: int | None
) -> "Leaders":
    """Search each opener that the stored bounds do not settle, and store its bound."""
    from wordwh.wordle.engine.exact.game import EVERY_GUESS
    from wordwh.wordle.engine.exact.ranking import Leaders

    mode = mode_of(game.is_hard)
    with job.reading() as warehouse:
        known = stored_bounds(warehouse, words, mode)
    leaders = Leaders(game, top, TURNS, words.guesses)
    for verdict in known.values():
        if verdict.is_exact and verdict.cost < NO_TREE:
            leaders.add(verdict.word, verdict.cost)

    def is_open(word: str) -> bool:
        old = known.get(word)
        return old is None or not (old.is_exact or old.cost >= leaders.limit(word))

    def save(verdicts: list[Verdict]) -> None:
        with job.resuming() as warehouse, warehouse.transaction():
            load_number = record_wordle_load(warehouse, "wordle best", words, mode=mode, top=top)
            store_bounds(warehouse, words, mode, verdicts, game.weight(game.answers), load_number)

    if not any(map(is_open, leaders.promising)):
        return leaders
    _try_shortlist(job, leaders, workers)  # Good totals to beat make the proofs short.
    to_search = list(filter(is_open, leaders.promising))
    done = len(leaders.promising) - len(to_search)
    if done:
        job.note(f"Continuing: stored bounds settle {counted(done, 'opener')}.")
    advance = job.progress("Openers", len(leaders.promising), done)
    unsaved, saved_at = [], time.monotonic()
    with closing(leaders.search(to_search, EVERY_GUESS, workers)) as verdicts:
        for verdict in verdicts:
            unsaved.append(verdict)
            if time.monotonic() - saved_at >= SECONDS_BETWEEN_SAVES:
                save(unsaved)
                unsaved, saved_at = [], time.monotonic()
            advance(1)
    if unsaved:
        save(unsaved)
    return leaders


def _notes_on_proof(words: WordleList, top: int, count: int) -> list[str]:
    others = "does better" if count == top else "tells anything and always wins within six turns"
    note = f"Proven: of {counted(len(words.guesses), 'legal guess', 'legal guesses')}, no other"
    return [f"{note} {others}.", *_note_on_weights(words)]


def _note_on_weights(words: WordleList) -> list[str]:
    note = "Ranked by mean_guesses, which is weighted. total_guesses counts each answer once."
    return [note] if words.weights else []
