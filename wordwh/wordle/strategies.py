"""Searching for strategies, and storing them: one for each list, opener and mode."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from wordwh.errors import UserError
from wordwh.files import sql_file
from wordwh.options import Option
from wordwh.output.rows import PartialResultError, Rows, rows_of
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.limits import DEFAULT_HARD_WIDTH, DEFAULT_WIDTH, MAX_WIDTH
from wordwh.wordle.lists import (
    AnswerList,
    Hard,
    WordleList,
    find_wordle_list,
    is_outdated,
    record_wordle_load,
)

_OF_STRATEGY = "list_name = $list_name and opener = $opener and mode = $mode"
_WIDTH_HELP = (
    f"Guesses to try at each position: by default {DEFAULT_WIDTH}, or {DEFAULT_HARD_WIDTH} in hard "
    "mode. Wider is slower and never worse."
)


class StrategyKey(NamedTuple):
    list_name: str
    opener: str
    mode: str  # normal or hard


class StoredStrategy(NamedTuple):
    total_guesses: int
    width: int


def strategy(
    job: Job,
    *openers: Annotated[str, Option("First guesses.", "OPENER...")],
    list_name: AnswerList = None,
    hard: Hard = False,
    width: Annotated[int | None, Option(_WIDTH_HELP, "N", 1, MAX_WIDTH)] = None,
) -> Rows:
    """Search for the decision tree with the fewest total guesses within six turns.

    The best found is stored in strategies_v1 and strategy_steps_v1. It is not proven optimal.

    Example: wordwh wordle strategy saint crane raise
    """
    mode = "hard" if hard else "normal"
    width = width or (DEFAULT_HARD_WIDTH if hard else DEFAULT_WIDTH)
    with job.writing() as warehouse:
        words = find_wordle_list(warehouse, list_name)
    legal = checked_openers(openers, words)
    keys = [StrategyKey(words.name, opener, mode) for opener in legal]
    dead_ends = [why for key in keys if (why := search_and_store(job, words, key, width))]
    message = "\nAlso, ".join(dead_ends)
    if len(dead_ends) == len(keys):
        raise UserError(message)
    with job.reading() as warehouse:
        query = sql_file("wordle/strategies")
        rows = rows_of(warehouse.relation(query, name=words.name, mode=mode, openers=legal))
    if dead_ends:
        raise PartialResultError(message, rows)
    return rows


def search_and_store(job: Job, words: WordleList, key: StrategyKey, width: int) -> str | None:
    """Search, unless as wide a search is stored. Returns the dead end, if it meets one."""
    with job.reading() as warehouse:
        before = stored_strategy(warehouse, key)
    if before and before.width >= width:
        stored = f"the best found at width {before.width:,} is stored"
        job.note(f"{key.opener}: {stored}. Nothing changed.")
        return None

    from wordwh.wordle.engine.strategy import DeadEnd, best_strategy

    advance = job.progress(f"Searching {key.opener}", len(words.answers))
    hard = key.mode == "hard"
    opener = words.spelling.letters(key.opener)
    games = best_strategy(
        opener, words.answers, words.guesses, width=width, hard=hard, advance=advance
    )
    if isinstance(games, DeadEnd):
        return str(games._replace(turn=Turn(key.opener, games.turn.clue)))
    with job.resuming() as warehouse:
        meanwhile = stored_strategy(warehouse, key)
        if meanwhile is None or meanwhile.width < width:
            store_strategy(warehouse, words, key, width, games)
    total = counted(sum(map(len, games)), "guess", "guesses")
    was = f"; width {before.width:,} gave {before.total_guesses:,}" if before else ""
    job.note(f"{key.opener}: best found, {total}{was}.")
    return None


def checked_openers(typed: Sequence[str], words: WordleList) -> list[str]:
    """Each opener once, in its stored spelling. Commas separate them as well as spaces do."""
    openers = list(dict.fromkeys(map(words.typed, " ".join(typed).replace(",", " ").split())))
    if not openers:
        raise UserError("no opener was given. Name one, as in `wordwh wordle strategy salet`.")
    for opener in openers:
        if opener not in words.guesses:
            advice = [*words.unused_letters([opener]), "`wordwh wordle next` shows good openers."]
            raise UserError(
                f'"{opener}" is not a legal guess for list "{words.name}". {" ".join(advice)}'
            )
    return [words.spelled(opener) for opener in openers]


def stored_strategy(warehouse: Warehouse, key: StrategyKey) -> StoredStrategy | None:
    """One that was found under an older spelling rule is as good as none."""
    row = warehouse.row(
        f"select total_guesses, width from strategies_v1 where {_OF_STRATEGY}", **key._asdict()
    )
    if row is None or is_outdated(warehouse, *key):
        return None
    return StoredStrategy(row.total_guesses, row.width)


def store_strategy(
    warehouse: Warehouse,
    words: WordleList,
    key: StrategyKey,
    width: int,
    games: Sequence[Sequence[Turn]],
) -> None:
    """Store the engine's games in place of any that have this key."""
    steps = [
        (words.spelled(game[-1].guess), number, words.spelled(turn.guess), turn.clue)
        for game in games
        for number, turn in enumerate(game, 1)
    ]
    columns = dict(zip(("answer", "turn", "guess", "clue"), zip(*steps, strict=True), strict=True))
    names = key._asdict()
    with warehouse.transaction():
        for table in ("wordle_strategies", "wordle_steps"):
            query = f"delete from _store.{table} where {_OF_STRATEGY}"
            for opener in words.spellings(words.spelling.letters(key.opener)):
                warehouse.execute(query, **names | {"opener": opener})
        load_number = record_wordle_load(
            warehouse, "wordle strategy", words, opener=key.opener, mode=key.mode, width=width
        )
        warehouse.insert_row("wordle_strategies", **names, width=width, load_number=load_number)
        warehouse.insert("wordle_steps", columns, **names)
