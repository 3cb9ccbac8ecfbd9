"""Notes on stored games whose answer a history disputes, or that have none."""

from typing import Any

from wordwh.bundled import sql_file
from wordwh.errors import some_of
from wordwh.mentions import command
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse


def answer_notes(warehouse: Warehouse, load_numbers: list[int]) -> list[str]:
    """On the games of these loads."""
    if not load_numbers:
        return []
    doubts = warehouse.row(sql_file("games/answer_doubts"), load_numbers=load_numbers)
    return [*_on_disputed(doubts), *_on_unanswered(doubts)]


def dispute_notes(warehouse: Warehouse) -> list[str]:
    """On all games, for when a history is loaded after them."""
    return _on_disputed(warehouse.row(sql_file("games/answer_doubts"), load_numbers=None))


def _on_disputed(doubts: Any) -> list[str]:
    if not doubts.disagreements:
        return []
    return [
        f"The history has another answer for {counted(len(doubts.disagreements), 'played game')}, "
        f"and the game's own is kept: {some_of(doubts.disagreements, 20)}."
    ]


def _on_unanswered(doubts: Any) -> list[str]:
    if not doubts.unanswered_count:
        return []
    unsettled = f", nor whether {doubts.unsettled_count:,} of them were won"
    return [
        f"The answer is not known for {counted(doubts.unanswered_count, 'game')}"
        f"{unsettled if doubts.unsettled_count else ''}. A history that has their days fills "
        f"that in: {command('ingest history', 'FILE')}."
    ]
