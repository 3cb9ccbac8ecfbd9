"""Storing a set of made boards with their answers."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from wordwh.boggle.drawing import board_of
from wordwh.boggle.editions import store_edition
from wordwh.boggle.engine.board import paths_of
from wordwh.boggle.kinds import SET
from wordwh.boggle.made.orders import Request
from wordwh.errors import UserError, chosen
from wordwh.lists.stored import refuse_if_changed
from wordwh.mentions import command, flag
from wordwh.spelling import Spelling
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.dependencies import Stored, delete
from wordwh.warehouse.provenance import checked_name, record_load_from_list

Columns = Mapping[str, Any]


@dataclass(frozen=True)
class NewSet:
    name: str
    method: str
    request: Request
    options: dict[str, Any]  # Those of the method, beyond the request's.
    seed: int
    requested_board_count: int
    replace: bool

    @property
    def recipe(self) -> dict[str, Any]:
        """The columns that decide the boards. Asking for more only adds to the same ones."""
        conditions = self.request.conditions | self.options
        return {
            "list_name": self.request.list_name,
            "edition": self.request.edition.edition.name,
            "method": self.method,
            "conditions": json.dumps(conditions, sort_keys=True, ensure_ascii=False),
            "seed": self.seed,
        }


def chosen_set(warehouse: Warehouse, name: str | None) -> str:
    remedy = f"Make one with {command('boards make', name='SET')}."
    return chosen("set of boards", name, SET.names(warehouse), "--set", remedy)


def hidden_on(board: str, words: Sequence[str], spelling: Spelling) -> list[str]:
    """Those of the words that a stored board has, whether or not its list does."""
    tiles = board_of(board, spelling)
    return [word for word in words if any(paths_of(spelling.letters(word), tiles))]


def refuse_if_taken(warehouse: Warehouse, new: NewSet) -> None:
    if checked_name(new.name) not in SET.names(warehouse) or new.replace:
        return
    query = f"select {', '.join(new.recipe)} from _store.puzzle_sets where set_name = $name"
    if warehouse.row(query, name=new.name) != tuple(new.recipe.values()):
        raise _taken(new.name)


def store_set(warehouse: Warehouse, new: NewSet, boards: Columns, answers: Columns) -> str:
    """Returns a note. Without `replace`, a set can gain boards but never lose or change one."""
    request, texts = new.request, boards["board"]
    query = "select board from puzzles_v1 where set_name = $name order by board_number"
    with warehouse.transaction():
        refuse_if_changed(warehouse, request.list_name, request.words)
        refuse_if_taken(warehouse, new)
        old = [] if new.replace else warehouse.column(query, name=new.name)
        if old[: len(texts)] != texts[: len(old)]:
            raise _taken(new.name)
        if len(old) >= len(texts):
            return f'Set "{new.name}" already has these boards. Nothing changed.'
        delete(warehouse, Stored("set", new.name))
        store_edition(warehouse, request.edition)
        load_number = record_load_from_list(
            warehouse,
            command=f"boards {new.method}",
            target=new.name,
            list_name=request.list_name,
            parameters={
                **request.edition.parameters,
                "seed": new.seed,
                "count": new.requested_board_count,
                **request.conditions,
                **new.options,
            },
        )
        warehouse.insert_row(
            "puzzle_sets",
            set_name=new.name,
            board_count=len(texts),
            requested_board_count=new.requested_board_count,
            load_number=load_number,
            **new.recipe,
        )
        warehouse.insert("puzzle_boards", boards, set_name=new.name)
        warehouse.insert("puzzle_words", answers, set_name=new.name)
    return (
        f'Stored {counted(len(texts), "board")} as the set "{new.name}": see puzzles_v1 and '
        f"puzzle_words_v1, or make a page of them with {command('boards print')}."
    )


def _taken(name: str) -> UserError:
    return UserError(
        f'a different set is already named "{name}". Choose another name, or add '
        f"{flag('--replace')}."
    )
