"""A board that is made up to show one word on a card."""

from collections.abc import Iterable, Iterator
from itertools import chain, count
from math import ceil
from random import Random

from wordwh.boggle.drawing import Grid
from wordwh.boggle.engine.board import Board, Path, Tiles, neighbours, paths_of
from wordwh.boggle.engine.edition import BLOCKED, Edition
from wordwh.boggle.engine.solution import path_counts
from wordwh.boggle.engine.tiling import Speller

# A word that nearly fills the grid seldom fits a random walk. After this many, it snakes by rows.
_WALKS = 50
# After this many tries, a tile that is still in an avoided word becomes a blocked face.
_REDRAWS = 20


class CardBoards:
    """A word always gets the same board. No tile that fills it is in an avoided word."""

    def __init__(self, edition: Edition, avoided: Iterable[str]) -> None:
        self._speller, self._avoided = Speller(edition), sorted(avoided)
        self._edition = edition.with_min_length(1)
        self._faces = [face for die in edition.dice for face in die]

    def traced(self, letters: str) -> tuple[Grid, Path]:
        """The board, and the word's cells on it."""
        rng, columns = Random(letters), self._edition.columns
        tilings, _ = self._speller.spell(letters)
        # An ingested run can hold a word that the edition's dice cannot spell, or its grid hold.
        tiles = tilings[0] if tilings else tuple(letters)
        rows = max(self._edition.rows, ceil(len(tiles) / columns))
        path = self._cleanest_path(tiles, rows, rng)
        cells = self._laid(tiles, path, rows)
        own_words = self._avoided_on(cells, columns)
        to_draw = [cell for cell in range(len(cells)) if cell not in path]
        for attempt in count():
            for cell in to_draw:
                cells[cell] = rng.choice(self._faces) if attempt < _REDRAWS else BLOCKED
            spelt = self._avoided_on(cells, columns)
            to_draw = sorted({*chain(*(spelt[it] for it in spelt.keys() - own_words))} - {*path})
            if not to_draw:
                break
        return [cells[start : start + columns] for start in range(0, len(cells), columns)], path

    def _cleanest_path(self, tiles: Tiles, rows: int, rng: Random) -> Path:
        """A path that bends can bring a word's own tiles together as an avoided word."""
        columns, spelt_counts = self._edition.columns, {}
        on_any_path = len(self._avoided_on(list(tiles), columns=len(tiles)))
        for path in _paths(len(tiles), rows, columns, rng):
            spelt_counts[path] = len(self._avoided_on(self._laid(tiles, path, rows), columns))
            if spelt_counts[path] == on_any_path:
                break
        return min(spelt_counts, key=spelt_counts.__getitem__)

    def _laid(self, tiles: Tiles, path: Path, rows: int) -> list[str]:
        tile_at = dict(zip(path, tiles, strict=True))
        return [tile_at.get(cell, BLOCKED) for cell in range(rows * self._edition.columns)]

    def _avoided_on(self, cells: list[str], columns: int) -> dict[str, Path]:
        """Each avoided word that the cells spell, with one path."""
        board = Board(tuple(cells), columns)
        found = path_counts(board, self._avoided, self._edition)
        return {word: next(paths_of(word, board)) for word in found}


def _paths(length: int, rows: int, columns: int, rng: Random) -> Iterator[Path]:
    adjacent = neighbours(rows, columns)
    for _ in range(_WALKS):
        path = [rng.randrange(rows * columns)]
        while len(path) < length and (free := [it for it in adjacent[path[-1]] if it not in path]):
            path.append(rng.choice(free))
        if len(path) == length:
            yield tuple(path)
    places = (divmod(step, columns) for step in range(length))
    yield tuple(row * columns + (columns - 1 - at if row % 2 else at) for row, at in places)
