"""Storing strategies: one for each list, opener and mode."""

from collections.abc import Sequence
from typing import NamedTuple

from wordwh.errors import UserError
from wordwh.text import typed_word
from wordwh.warehouse.connection import Warehouse
from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.lists import WordleList, record_wordle_load

_OF_STRATEGY = "list_name = $list_name and opener = $opener and mode = $mode"


class StrategyKey(NamedTuple):
    list_name: str
    opener: str
    mode: str  # normal or hard


class StoredStrategy(NamedTuple):
    total_guesses: int
    width: int


def checked_openers(typed: Sequence[str], words: WordleList) -> list[str]:
    """Each opener once, in its stored spelling. Commas separate them as well as spaces do."""
    openers = list(dict.fromkeys(map(typed_word, " ".join(typed).replace(",", " ").split())))
    if not openers:
        raise UserError("no opener was given. Name one, as in `wordwh wordle strategy salet`.")
    for opener in openers:
        if opener not in words.guesses:
            raise UserError(
                f'"{opener}" is not a legal guess for list "{words.name}". '
                "`wordwh wordle next` shows good openers."
            )
    return openers


def stored_strategy(warehouse: Warehouse, key: StrategyKey) -> StoredStrategy | None:
    row = warehouse.row(
        f"select total_guesses, width from strategies_v1 where {_OF_STRATEGY}", **key._asdict()
    )
    return StoredStrategy(row.total_guesses, row.width) if row else None


def store_strategy(
    warehouse: Warehouse,
    words: WordleList,
    key: StrategyKey,
    width: int,
    games: Sequence[Sequence[Turn]],
) -> None:
    """Store the games in place of any that have this key."""
    steps = [
        (game[-1].guess, number, *turn) for game in games for number, turn in enumerate(game, 1)
    ]
    columns = dict(zip(("answer", "turn", "guess", "clue"), zip(*steps, strict=True), strict=True))
    names = key._asdict()
    with warehouse.transaction():
        for table in ("wordle_strategies", "wordle_steps"):
            warehouse.execute(f"delete from _store.{table} where {_OF_STRATEGY}", **names)
        load_number = record_wordle_load(
            warehouse, "wordle strategy", words, opener=key.opener, mode=key.mode, width=width
        )
        warehouse.insert_row("wordle_strategies", **names, width=width, load_number=load_number)
        warehouse.insert("wordle_steps", columns, **names)
