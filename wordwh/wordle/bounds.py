"""Storing what the exact search has proven of each opener."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wordwh.bundled import sql_file
from wordwh.warehouse.connection import Warehouse
from wordwh.wordle.engine.limits import NO_TREE
from wordwh.wordle.engine.verdict import Verdict
from wordwh.wordle.lists import WordleList

if TYPE_CHECKING:
    from wordwh.wordle.engine.exact.game import Game


def mode_of(hard: bool) -> str:
    return "hard" if hard else "normal"


def new_game(words: WordleList, mode: str, *, is_long: bool = False) -> "Game":
    """A long search gets a larger memo."""
    from wordwh.wordle.engine.exact.game import Game

    return Game(words.answers, words.guesses, words.weights, hard=mode == "hard", is_long=is_long)


def stored_bounds(warehouse: Warehouse, words: WordleList, mode: str) -> dict[str, Verdict]:
    query = sql_file("wordle/stored_bounds")
    rows = warehouse.rows(query, name=words.name, mode=mode, no_tree=NO_TREE)
    verdicts = (Verdict(words.spelling.letters(opener), *rest) for opener, *rest in rows)
    return {verdict.word: verdict for verdict in verdicts}


def store_bounds(
    warehouse: Warehouse,
    words: WordleList,
    mode: str,
    verdicts: Iterable[Verdict],
    total_weight: int,
    load_number: int,
) -> None:
    """Store those that say more than the stored ones, inside the caller's transaction."""
    key = {"list_name": words.name, "mode": mode}
    old = stored_bounds(warehouse, words, mode)
    new = [it for it in verdicts if it.word not in old or it > old[it.word]]
    if not new:
        return
    openers = [words.spelled(it.word) for it in new]
    warehouse.execute(
        "delete from _store.wordle_bounds"
        " where list_name = $list_name and mode = $mode and opener in (select unnest($openers))",
        openers=openers,
        **key,
    )
    columns = {
        "opener": openers,
        "least_cost": [it.cost if it.cost < NO_TREE else None for it in new],
        "is_exact": [it.is_exact for it in new],
    }
    warehouse.insert(
        "wordle_bounds", columns, total_weight=total_weight, load_number=load_number, **key
    )
