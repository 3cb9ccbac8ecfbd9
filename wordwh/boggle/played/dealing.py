"""Choosing boards to play: rolled, or from a set. vocabulary/playing.py adds drills."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from wordwh.boggle.drawing import board_of
from wordwh.boggle.editions import dice_notes, find_dice, find_edition
from wordwh.boggle.engine.board import Board, rolled
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.played.answers import Answers
from wordwh.errors import UserError
from wordwh.lists.names import chosen_dictionary
from wordwh.lists.stored import list_words
from wordwh.mentions import flag
from wordwh.options import File
from wordwh.warehouse.connection import Warehouse

MOST_ROLLS_PER_BOARD = 200


class Dealt(NamedTuple):
    board: Board
    name: str  # As the player sees it, such as "Board 2 of 10".
    drill_words: Sequence[str] = ()


class Deal(NamedTuple):
    list_name: str
    edition: Edition  # As the list spells it.
    boards: Sequence[Dealt]


def rolled_deal(
    warehouse: Warehouse, list_name: str | None, edition: File, count: int, seed: int
) -> Deal:
    """Different boards. One with no word is rolled again, since there is nothing to play."""
    list_name = chosen_dictionary(warehouse, list_name)
    found = find_dice(warehouse, edition, list_name)
    for note in dice_notes(warehouse, found, list_name):
        warehouse.note(note)
    answers, random = Answers(list_words(warehouse, list_name), found.edition), Random(seed)
    rolls = dict.fromkeys(
        rolled(found.edition, random) for _ in range(count * MOST_ROLLS_PER_BOARD)
    )
    boards = list(islice(filter(answers.on, rolls), count))
    if len(boards) < count:
        raise UserError(
            f'the dice of "{found.edition.name}" make too few boards with a word of "{list_name}". '
            f"Choose another {flag('--edition')} or {flag('--list')}."
        )
    names = numbered("Board", count)
    return Deal(list_name, found.edition, list(map(Dealt, boards, names)))


def set_deal(warehouse: Warehouse, set_name: str) -> Deal:
    """All of a stored set's boards, in their order."""
    made = warehouse.row("from puzzle_sets_v1 where set_name = $name", name=set_name)
    query = "select board from puzzles_v1 where set_name = $name order by board_number"
    edition = find_edition(warehouse, made.edition, made.list_name).edition
    boards = [board_of(it, edition.spelling) for it in warehouse.column(query, name=set_name)]
    return Deal(made.list_name, edition, list(map(Dealt, boards, numbered("Board", len(boards)))))


def numbered(noun: str, count: int) -> list[str]:
    if count == 1:
        return [f"A new {noun.lower()}"]
    return [f"{noun} {at} of {count}" for at in range(1, count + 1)]
