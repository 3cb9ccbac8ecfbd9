"""Pages that show boards, bare or with a word traced on them.

A template puts `{% include "board.css" %}` in its styles and gives `.board` a `--size`. After
`{% from "board.html" import board %}`, it draws with `board(tiles)` or `board(tiles, path)`.
"""

from collections.abc import Sequence

from wordwh.boggle.engine.edition import parse_tiles

Grid = Sequence[Sequence[str]]


def grid_of(board: str) -> Grid:
    """The rows of tiles of a board as it is stored, such as [qu]ite/asrn/tlpo/edcm."""
    return [parse_tiles(row) for row in board.split("/")]


def render(package: str, template: str, /, **values: object) -> str:
    """Fill a template from the package's templates/ folder. Values are escaped as HTML."""
    from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

    pages = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("wordwh.boggle")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return pages.get_template(template).render(values)
