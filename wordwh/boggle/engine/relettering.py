"""What a board gains when one face of one die is given another letter.

Changing a face matters only when that face is up, which is one roll in as many as the die has
faces. So each rolled board is solved again with the old tile and the new one in that die's cell,
whatever it really showed. Every board then measures every face, and the luck of the other dice
cancels.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwh.boggle.engine.edition import MAX_TILES, Edition
from wordwh.boggle.engine.roll import roll_stream
from wordwh.boggle.engine.solver import Solver

POINTS, WORDS = range(2)  # The last axis of every array of values.
Totals = NDArray[np.int64]


class Change(NamedTuple):
    die: int  # Its place among the edition's dice.
    face: str
    tile: str


class Gain(NamedTuple):
    mean: float
    std_error: float

    @property
    def with_interval(self) -> tuple[float, float, float]:
        """The mean, and the ends of its 95% interval."""
        reach = NormalDist().inv_cdf(0.975) * self.std_error
        return self.mean, self.mean - reach, self.mean + reach


def with_spare_tiles(edition: Edition, letters: Sequence[str]) -> Edition:
    """An edition to solve with, which also knows letters that no die has, as many as fit."""
    spare = [it for it in letters if it not in edition.tiles][: MAX_TILES - len(edition.tiles)]
    return replace(edition, dice=(*edition.dice, tuple(spare))) if spare else edition


def placings(edition: Edition, tiles: Sequence[str]) -> list[tuple[int, str]]:
    """Each die with each tile that it has or might get. Of dice that are alike, one will do."""
    dice = {tuple(sorted(die)): at for at, die in reversed(list(enumerate(edition.dice)))}
    return [(at, it) for at in sorted(dice.values()) for it in sorted({*tiles, *edition.dice[at]})]


def placed_values(
    solver: Solver, edition: Edition, placed: Sequence[tuple[int, str]], stream: str, count: int
) -> Totals:
    """Points and words for each (die, tile) of `placed`, on each of the stream's first boards."""
    ids = solver.edition.tile_ids
    solver_ids = np.array([ids[tile] for tile in edition.tile_ids], np.uint8)
    boards = solver_ids[roll_stream(edition, stream, count)]
    # Dice with their own number on every face take the same draws, and so show where each fell.
    numbered = tuple((f"{at:02}",) * len(die) for at, die in enumerate(edition.dice))
    cell_of_die = np.argsort(roll_stream(replace(edition, dice=numbered), stream, count), axis=1)
    variants = np.repeat(boards[:, None, :], len(placed), axis=1)
    cells = cell_of_die[:, [die for die, _ in placed], None]
    tiles = np.array([ids[tile] for _, tile in placed], np.uint8)
    np.put_along_axis(variants, cells, tiles[None, :, None], axis=2)
    solved = solver.solve(variants.reshape(-1, edition.cell_count), keep_rows=False)
    return np.stack([solved.points, solved.word_counts], axis=1).reshape(count, len(placed), 2)


def best_changes(edition: Edition, tiles: Sequence[str], batches: Iterator[Totals]) -> list[Change]:
    """Each face with the tile that gains most, best first. `batches` are for all `placings`."""
    placed = placings(edition, tiles)
    totals = sum(batch[:, :, POINTS].sum(axis=0) for batch in batches)
    points = dict(zip(placed, np.asarray(totals).tolist(), strict=True))
    gains = {}
    for die in dict.fromkeys(die for die, _ in placed):
        for face in dict.fromkeys(edition.dice[die]):
            if others := [(points[die, tile], tile) for tile in tiles if tile != face]:
                most, tile = max(others, key=lambda it: it[0])
                gains[Change(die, face, tile)] = (most - points[die, face]) / len(edition.dice[die])
    return sorted(gains, key=lambda change: -gains[change])


def placings_for(changes: Sequence[Change]) -> list[tuple[int, str]]:
    return sorted({(it.die, tile) for it in changes for tile in (it.face, it.tile)})


def measured_gains(
    edition: Edition, changes: Sequence[Change], batches: Iterator[Totals]
) -> list[tuple[Gain, Gain]]:
    """Each change's gain a board, in points and in words. `batches` are for its `placings_for`."""
    placed = placings_for(changes)
    old = [placed.index((it.die, it.face)) for it in changes]
    new = [placed.index((it.die, it.tile)) for it in changes]
    # As Python's integers, which are exact however many boards there are.
    count, totals, squares = 0, *np.zeros((2, len(changes), 2), object)
    for batch in batches:
        differences = (batch[:, new] - batch[:, old]).astype(object)
        count += len(batch)
        totals += differences.sum(axis=0)
        squares += (differences * differences).sum(axis=0)

    def gain(at: int, measure: int) -> Gain:
        total, rolls = totals[at, measure], count * len(edition.dice[changes[at].die])
        spread = sqrt((count * squares[at, measure] - total * total) / (count - 1))
        return Gain(total / rolls, spread / rolls)

    return [(gain(at, POINTS), gain(at, WORDS)) for at in range(len(changes))]
