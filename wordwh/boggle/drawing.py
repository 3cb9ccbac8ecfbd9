"""Pages that show boards, bare or with a word traced on them.

A template puts `{% include "board.css" %}` in its styles and gives `.board` a `--size`. After
`{% from "board.html" import board %}`, it draws with `board(tiles)` or `board(tiles, path)`.
"""

from collections.abc import Sequence

from wordwh.boggle.engine.board import Board
from wordwh.boggle.engine.edition import BLOCKED, parse_tiles
from wordwh.output.html import templates
from wordwh.spelling import PLAIN, Spelling, spelt_out

Grid = Sequence[Sequence[str]]


def grid_of(board: str) -> Grid:
    """The rows of tiles of a board as it is stored, such as [qu]ite/asrn/tlpo/edcm."""
    return [parse_tiles(row) for row in board.split("/")]


def board_of(stored: str, spelling: Spelling) -> Board:
    """A stored board, with its tiles as the letters that its list compares."""
    rows = grid_of(stored)
    return Board(tuple(spelling.letters(it) for row in rows for it in row), len(rows[0]))


def face(tile: str, spelling: Spelling = PLAIN) -> str:
    """A tile as a die shows it, such as Qu, or İ for a Turkish i."""
    if tile == BLOCKED:
        return "■"
    tile = spelt_out(tile)
    return tile if tile == "ß" else spelling.upper(tile[0]) + tile[1:]


def render(package: str, template: str, /, spelling: Spelling = PLAIN, **values: object) -> str:
    """Fill a template that shows boards. `spelling` is their list's, and decides the capitals."""
    environment = templates(package, "wordwh.boggle", "wordwh.boggle.played")
    environment.filters["face"] = lambda tile: face(tile, spelling)
    return environment.get_template(template).render(values)
