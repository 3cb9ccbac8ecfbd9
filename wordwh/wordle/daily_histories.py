"""Which loaded histories are of the daily game, as against another language's or length's."""

from datetime import date
from typing import NamedTuple

from wordwh.lists.names import list_names
from wordwh.lists.stored import list_spelling
from wordwh.warehouse.connection import Warehouse
from wordwh.wordle.real_words import legal_today

LEAST_LEGAL_SHARE = 0.9  # Of a history's answers, if it is of this game. The rest may be slips.


class Puzzle(NamedTuple):
    puzzle_date: date
    word: str


def daily_histories(warehouse: Warehouse) -> dict[str, list[Puzzle]]:
    """Each is in order of date, and without the words that the game does not accept."""
    legal, histories = set(legal_today()), {}
    query = "select puzzle_date, word from wordle_history_v1 where history_name = $name"
    for name in list_names(warehouse, ("history",)):
        rows = warehouse.rows(query, name=name)
        puzzles = sorted(Puzzle(*row) for row in rows if row.word in legal)
        is_english = list_spelling(warehouse, name).primary_language == "en"
        if puzzles and is_english and len(puzzles) >= LEAST_LEGAL_SHARE * len(rows):
            histories[name] = puzzles
    return histories


def mark_daily_histories(warehouse: Warehouse) -> list[str]:
    """Store their names, and return them. The views of played games take answers from these."""
    warehouse.execute("delete from _store.daily_histories")
    names = list(daily_histories(warehouse))
    for name in names:
        warehouse.insert_row("daily_histories", history_name=name)
    return names
