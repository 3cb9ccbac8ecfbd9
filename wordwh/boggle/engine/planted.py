"""Any word's probability, however rare, by the Karp-Luby estimator.

With N paths spelling the word, P(N ≥ 1) = E[N] · E[1/N | the word is planted on a uniform path].
A word with several tilings is the sum of one such term for each. docs/methods.md has the method.
"""

from collections import Counter
from collections.abc import Sequence
from math import ceil, factorial, fsum, perm, prod, sqrt
from typing import NamedTuple

import numpy as np

from wordwh.boggle.engine import planting_kernel as kernel
from wordwh.boggle.engine.board import Tiles
from wordwh.boggle.engine.draws import Stream, new_stream
from wordwh.boggle.engine.edition import MAX_TILE_LETTERS, Edition
from wordwh.boggle.engine.planting_tables import (
    MAX_EXACT_CELLS,
    Integers,
    all_paths,
    dice_table,
    neighbour_masks,
    path_guide,
)
from wordwh.boggle.engine.roll import dice_arrays
from wordwh.boggle.engine.tiling import Speller
from wordwh.errors import UserError

PILOT_SAMPLES = 128
MIN_SAMPLES = 200
# The pilot's variance is itself uncertain, so a little more is drawn than it calls for.
SAMPLE_MARGIN = 1.15
# Divided by error², the most samples taken. Words that nearly fill a large grid reach it.
MAX_RELATIVE_VARIANCE = 200
MAX_PILOT_SAMPLES = 2_000_000
# Enough for any word of 16 tiles. A longer word's commonest tiles are left out of dice_table.
MAX_TABLE_STATES = 1 << 16


class Estimate(NamedTuple):
    probability: float | None  # None if the word is possible, but no planting succeeded.
    std_error: float | None
    expected_paths: float | None
    sample_count: int
    why_impossible: str | None = None


class _Tiling(NamedTuple):
    planting: kernel.Planting
    scale: float  # Turns the kernel's weights into probabilities.


class _Moments(NamedTuple):
    mean: float
    variance: float
    count: int  # type: ignore[assignment]


class Planter:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.speller = Speller(edition)
        self.has_exact_paths = edition.cell_count <= MAX_EXACT_CELLS
        tiles = list(edition.tile_ids)
        shares = np.array([[die.count(tile) / len(die) for tile in tiles] for die in edition.dice])
        self.grid = kernel.Grid(
            neighbour_masks(edition.rows, edition.columns),
            *dice_arrays(edition),
            shares,
            np.array([len(tile) for tile in tiles], np.int64),
        )

    def estimate(self, word: str, seed: int, relative_error: float) -> Estimate:
        """A discarded pilot sets the sample size, since stopping when it looks good is biased."""
        word = self.edition.spelling.letters(word)
        tilings, why_impossible = self.speller.spell(word)
        if not tilings:
            return Estimate(0.0, 0.0, 0.0, 0, why_impossible)
        if not any(len(it) > 1 and (it in word or it in word[::-1]) for it in self.edition.tiles):
            # The word and its reverse have one probability, so they get one estimate.
            tilings = [tuple(word := min(word, word[::-1]))]
        prepared = [self._tiling(word, tiles) for tiles in tilings]
        stream = new_stream(f"{seed}/{word}")
        pilots = [self._pilot(word, tiling, stream) for tiling in prepared]
        counts = _sample_counts(pilots, relative_error)
        found = [self._sampled(word, *pair, stream) for pair in zip(prepared, counts, strict=True)]
        # Sampling error can carry a word that is on nearly every board past 1.
        probability = min(1.0, fsum(it.mean for it in found))
        expected_paths = fsum(it.scale * len(it.planting.paths) for it in prepared)
        return Estimate(
            probability or None,
            sqrt(fsum(it.variance / it.count for it in found)) or None,
            expected_paths if self.has_exact_paths else None,
            sum(counts),
        )

    def _tiling(self, word: str, tiles: Tiles) -> _Tiling:
        ids, edition = self.edition.tile_ids, self.edition
        needed, dice_with = Counter(tiles).items(), self.speller.dice_with
        scarcest_first = sorted(needed, key=lambda it: (len(dice_with[it[0]]) / it[1], it[0]))
        tabled: dict[int, int] = {}
        others: list[int] = []
        for tile, copies in scarcest_first:
            if prod(count + 1 for count in tabled.values()) * (copies + 1) <= MAX_TABLE_STATES:
                tabled[ids[tile]] = copies
            else:
                others += [ids[tile]] * copies
        matches = np.full((len(word), MAX_TILE_LETTERS + 1), -1, np.int64)
        for offset in range(len(word)):
            for index, tile in enumerate(self.speller.tiles_at(word, offset)):
                matches[offset, index] = ids[tile]
        tabled_tiles, tabled_copies = _integers(list(tabled)), _integers(list(tabled.values()))
        table, tiles_held = dice_table(self.grid.shares.take(tabled_tiles, axis=1), tabled_copies)
        shape = edition.rows, edition.columns, len(tiles)
        planting = kernel.Planting(
            _integers([ids[tile] for tile in tiles]),
            matches,
            all_paths(*shape) if self.has_exact_paths else _integers([]),
            path_guide(*shape),
            tabled_tiles,
            tabled_copies,
            table,
            tiles_held,
            _integers(others),
        )
        permanent = float(table[0, -1]) * prod(map(factorial, tabled.values()))
        return _Tiling(planting, permanent / perm(edition.cell_count, len(tiles)))

    def _pilot(self, word: str, tiling: _Tiling, stream: Stream) -> _Moments:
        """A first sample, enlarged until its relative error is under 1/8."""
        count = PILOT_SAMPLES
        while True:
            pilot = self._sampled(word, tiling, count, stream)
            is_settled = pilot.variance < pilot.mean**2 * count / (PILOT_SAMPLES / 2)
            if is_settled or count >= MAX_PILOT_SAMPLES:
                return pilot
            count *= 4

    def _sampled(self, word: str, tiling: _Tiling, count: int, stream: Stream) -> _Moments:
        total, total_of_squares = kernel.sample(self.grid, tiling.planting, stream, count)
        if total < 0:
            raise UserError(
                f'"{word}" has too many paths on this edition\'s boards: the limit is '
                f"{kernel.MAX_COUNT_STEPS:,} steps to count them. Use more varied dice."
            )
        mean = total / count
        # Add the spread of one board with two paths, so that equal samples never claim no error.
        spread = max(0.0, total_of_squares - total * mean) + (mean / 2) ** 2
        return _Moments(mean * tiling.scale, spread / (count - 1) * tiling.scale**2, count)


def estimated_batch(
    planter: Planter, words: Sequence[str], seed: int, relative_error: float
) -> list[Estimate]:
    return [planter.estimate(word, seed, relative_error) for word in words]


def _sample_counts(pilots: list[_Moments], relative_error: float) -> list[int]:
    """Neyman's allocation: each tiling in proportion to its standard deviation."""
    most = ceil(MAX_RELATIVE_VARIANCE / relative_error**2)
    deviations = [sqrt(pilot.variance) for pilot in pilots]
    allowed_variance = (relative_error * fsum(pilot.mean for pilot in pilots)) ** 2
    if allowed_variance == 0:
        return [most] * len(pilots)
    per_deviation = SAMPLE_MARGIN * fsum(deviations) / allowed_variance
    return [max(MIN_SAMPLES, min(most, ceil(it * per_deviation))) for it in deviations]


def _integers(values: list[int]) -> Integers:
    return np.array(values, np.int64)
