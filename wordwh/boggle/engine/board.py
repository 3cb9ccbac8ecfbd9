"""One board: reading it as people type it, writing it, and tracing a word on it."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from math import isqrt
from random import Random
from typing import NamedTuple

from wordwh.boggle.engine.edition import BLOCKED, MAX_SIDE, Edition, parse_tiles, written
from wordwh.errors import UserError
from wordwh.text import counted

MAX_BOARD_CHARACTERS = 1000
_GAPS = {".": BLOCKED, "_": BLOCKED}

Tiles = tuple[str, ...]
Path = tuple[int, ...]  # Cells, numbered by rows from 0.


class Board(NamedTuple):
    tiles: Tiles
    columns: int

    @property
    def rows(self) -> int:
        return len(self.tiles) // self.columns

    def __str__(self) -> str:
        starts = range(0, len(self.tiles), self.columns)
        return "/".join(written(self.tiles[start : start + self.columns]) for start in starts)


def rolled(edition: Edition, random: Random) -> Board:
    """One board. roll.py gives the same ones by the million."""
    if not edition.dice:
        raise UserError(f'the edition "{edition.name}" has no dice to roll. Type a board.')
    dice = random.sample(edition.dice, edition.cell_count)
    return Board(tuple(map(random.choice, dice)), edition.columns)


def parse_board(text: str, edition: Edition) -> Board:
    """Typed text can be read in several ways. The one that makes a grid is meant.

    Its tiles are compared letters, by the rule of the edition's list.
    """
    if len(text) > MAX_BOARD_CHARACTERS:
        raise UserError(f"that is too long for a board: the largest grid is {MAX_SIDE}×{MAX_SIDE}.")
    text = re.sub(r"[,;]", " ", text)
    readings = [
        [_tiles(bracket(line, edition), edition) for line in lines]
        for lines in _ways_to_split(text)
        for bracket in (_unchanged, _bracket_spaced, _bracket_capitalised, _bracket_usual)
    ] + _spaced_out(text, edition)
    boards = {board for rows in readings if (board := _grid(rows, edition))}
    if not boards:
        raise UserError(f'"{text.strip()[:80]}" is not a grid{_why_no_grid(readings, edition)}')
    best = max(_fit(board, edition) for board in boards)
    first, *others = sorted(board for board in boards if _fit(board, edition) == best)
    if others:
        one, other = (as_typed(board, edition) for board in (first, others[0]))
        raise UserError(f"that board could be {one} or {other}. Type it in one of those ways.")
    return first


def as_typed(board: Board, edition: Edition) -> str:
    """As `str`, but with a plain Q in brackets where a bare one would be read as Qu."""
    if not edition.q_means_qu:
        return str(board)
    return re.sub(r"\[.*?\]|q", lambda it: "[q]" if it[0] == "q" else it[0], str(board))


def _why_no_grid(readings: list[list[Tiles]], edition: Edition) -> str:
    """The end of a message, about the reading that comes nearest to a grid."""
    with_rows = [rows for rows in readings if 1 < len(rows) <= MAX_SIDE]
    rows = min(with_rows or readings, key=lambda rows: len(_odd_rows(rows, edition)))
    odd, tiles = _odd_rows(rows, edition), [tile for row in rows for tile in row]
    if odd:
        row, usual = rows[odd[0]], _usual_length(rows, edition)
        cause = f": row {odd[0] + 1}, {written(row)}, has {counted(len(row), 'tile')}, not {usual}"
    elif len(rows) == 1 and len(tiles) < MAX_SIDE**2:
        cause = f": its {len(tiles)} tiles make no square"
    else:
        cause = f" of at most {MAX_SIDE}×{MAX_SIDE}"
    if any(("q", "u") in pairwise(row) for row in rows):
        return (
            f'{cause}. Q is a plain tile in the edition "{edition.name}", so qu is two tiles. '
            "Type q alone, or [qu] for a tile with both letters."
        )
    return (
        f"{cause}. Write rows of one length with / between them, such as nire/oduf/lbre/tahs, and "
        "a tile of several letters in brackets, as [qu] or [lj]."
    )


def _odd_rows(rows: list[Tiles], edition: Edition) -> list[int]:
    usual = _usual_length(rows, edition)
    return [at for at, row in enumerate(rows) if len(row) != usual]


def _usual_length(rows: list[Tiles], edition: Edition) -> int:
    lengths = [len(row) for row in rows]
    return max(lengths, key=lambda it: (lengths.count(it), it == edition.columns), default=0)


def _fit(board: Board, edition: Edition) -> tuple[bool, bool]:
    has_its_grid = (board.rows, board.columns) == (edition.rows, edition.columns)
    return has_its_grid, board.rows == board.columns


def _ways_to_split(text: str) -> list[list[str]]:
    lines = [line for line in re.split(r"[/|\r\n]", text) if line.strip()]
    if len(lines) == 1 and all(len(word) > 1 for word in text.split()) and "/" not in text:
        return [lines, lines[0].split()]
    return [lines]


def _spaced_out(text: str, edition: Edition) -> list[list[Tiles]]:
    """`Lj U T/E O Nj/P K I`: where most tiles stand alone, a pair is one tile too."""
    rows = [line.split() for line in _ways_to_split(edition.spelling.lower(text))[0]]
    tiles = [tile for row in rows for tile in row]
    pairs = [tile for tile in tiles if len(tile) > 1]
    if 2 * len(pairs) >= len(tiles) or not all(len(it) == 2 and it.isalpha() for it in pairs):
        return []
    lines = ("".join(f"[{tile}]" if len(tile) > 1 else tile for tile in row) for row in rows)
    return [[_tiles(line, edition) for line in lines]]


def _unchanged(line: str, edition: Edition) -> str:
    return line


def _bracket_spaced(line: str, edition: Edition) -> str:
    longer = {tile for tile in edition.tiles if len(tile) > 1}
    letters = edition.spelling.typed_letters
    return " ".join(f"[{word}]" if letters(word) in longer else word for word in line.split())


def _bracket_capitalised(line: str, edition: Edition) -> str:
    longer = [edition.spelling.upper(tile[0]) + tile[1:] for tile in edition.tiles if len(tile) > 1]
    return _bracketed(line, longer, str)


def _bracket_usual(line: str, edition: Edition) -> str:
    return _bracketed(line, ["l·l", *{"qu"}.intersection(edition.tiles)], edition.spelling.lower)


def _bracketed(line: str, tiles: list[str], prepare: Callable[[str], str]) -> str:
    pattern = "|".join([r"\[[^\]]*\]", *tiles])
    return re.sub(pattern, lambda it: it[0] if it[0][0] == "[" else f"[{it[0]}]", prepare(line))


def _tiles(line: str, edition: Edition) -> Tiles:
    short_forms = _GAPS | {"q": "qu"} if edition.q_means_qu else _GAPS
    tiles = parse_tiles(line, edition.spelling, short_forms)
    return tuple(filter(None, map(edition.spelling.typed_letters, tiles)))


def _grid(rows: list[Tiles], edition: Edition) -> Board | None:
    tiles = tuple(tile for row in rows for tile in row)
    if len(rows) != 1:
        columns = len(rows[0]) if len(set(map(len, rows))) == 1 else 0
    elif len(tiles) == edition.cell_count:
        columns = edition.columns
    else:
        columns = isqrt(len(tiles)) if isqrt(len(tiles)) ** 2 == len(tiles) else 0
    fits = 0 < columns <= MAX_SIDE and len(tiles) // columns <= MAX_SIDE
    return Board(tiles, columns) if fits else None


@cache
def neighbours(rows: int, columns: int) -> tuple[tuple[int, ...], ...]:
    places = [divmod(cell, columns) for cell in range(rows * columns)]
    return tuple(
        tuple(cell for cell, (r, c) in enumerate(places) if max(abs(r - row), abs(c - column)) == 1)
        for row, column in places
    )


def paths_of(word: str, board: Board) -> Iterator[Path]:
    """Every path that spells the word, in reading order. Give it as `Spelling.letters`."""
    adjacent = neighbours(board.rows, board.columns)

    def extended(path: Path, rest: str) -> Iterator[Path]:
        if not rest:
            yield path
            return
        for cell in adjacent[path[-1]] if path else range(len(board.tiles)):
            if cell not in path and rest.startswith(board.tiles[cell]):
                yield from extended((*path, cell), rest[len(board.tiles[cell]) :])

    return extended((), word)


def path_text(path: Path, columns: int) -> str:
    return " ".join(f"r{cell // columns + 1}c{cell % columns + 1}" for cell in path)
