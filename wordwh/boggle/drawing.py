"""Pages that show boards, bare or with a word traced on them.

A template puts `{% include "board.css" %}` in its styles and gives `.board` a `--size`. After
`{% from "board.html" import board %}`, it draws with `board(tiles)` or `board(tiles, path)`.
"""

from collections.abc import Sequence

from wordwh.boggle.engine.edition import BLOCKED, parse_tiles
from wordwh.spelling import PLAIN, Spelling

Grid = Sequence[Sequence[str]]


def grid_of(board: str) -> Grid:
    """The rows of tiles of a board as it is stored, such as [qu]ite/asrn/tlpo/edcm."""
    return [parse_tiles(row) for row in board.split("/")]


def face(tile: str, spelling: Spelling = PLAIN) -> str:
    """A tile as a die shows it, such as Qu, or İ for a Turkish i."""
    if tile == BLOCKED:
        return "■"
    return tile if tile == "ß" else spelling.upper(tile[0]) + tile[1:]


def render(package: str, template: str, /, spelling: Spelling = PLAIN, **values: object) -> str:
    """Fill a template from the package's templates/ folder. Values are escaped as HTML.

    `spelling` is that of the boards' list, and decides their capitals.
    """
    from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

    pages = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("wordwh.boggle")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["face"] = lambda tile: face(tile, spelling)
    return pages.get_template(template).render(values)
