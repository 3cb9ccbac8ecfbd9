"""Any word's probability, however rare, by the Karp-Luby estimator.

With N paths spelling the word, P(N ≥ 1) = E[N] · E[1/N | the word is planted on a uniform path].
A word with several tilings is the sum of one such term for each. docs/methods.md has the method.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwh.boggle.engine.board import Tiles
from wordwh.boggle.engine.draws import new_stream
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.path_drawing import path_pools
from wordwh.boggle.engine.planting_dice import dice_table
from wordwh.boggle.engine.planting_kernel import MAX_COUNT_STEPS, board_space
from wordwh.boggle.engine.planting_samples import Paths, Words, estimate_words
from wordwh.boggle.engine.tiling import Speller
from wordwh.errors import UserError

# planted_probability_v1 promises NULL for expected_paths on a larger grid.
MAX_CELLS_WITH_EXPECTED_PATHS = 16
_MAKING_POOLS = Lock()


class Estimate(NamedTuple):
    probability: float | None  # None if the word is possible, but no planting succeeded.
    std_error: float | None
    expected_paths: float | None
    sample_count: int
    why_impossible: str | None = None


class _Spelt(NamedTuple):
    letters: str
    tilings: list[Tiles]
    why_impossible: str | None


class Planter:
    """Safe to share between threads."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.speller = Speller(edition)
        self.shares = np.array(
            [[die.count(tile) / len(die) for tile in edition.tile_ids] for die in edition.dice]
        )
        self._bit_of = {tile: 1 << edition.tile_ids[tile] for tile in edition.tiles}

    def estimates(self, words: Sequence[str], seed: int, relative_error: float) -> list[Estimate]:
        spelt = [self._spelt(word) for word in words]
        possible = [it for it in spelt if it.tilings]
        found = iter(self._planted(possible, seed, relative_error) if possible else [])
        return [
            next(found) if it.tilings else Estimate(0.0, 0.0, 0.0, 0, it.why_impossible)
            for it in spelt
        ]

    def _spelt(self, word: str) -> _Spelt:
        letters = self.edition.spelling.letters(word)
        tilings, why_impossible = self.speller.spell(letters)
        reverse = letters[::-1]
        if tilings and not any(it in letters or it in reverse for it in self.speller.long_tiles):
            # The word and its reverse have one probability, so they get one estimate.
            tilings = [tuple(letters := min(letters, reverse))]
        return _Spelt(letters, tilings, why_impossible)

    def _planted(self, spelt: list[_Spelt], seed: int, relative_error: float) -> list[Estimate]:
        edition, words = self.edition, self._as_arrays(spelt, seed)
        with _MAKING_POOLS:
            pools = path_pools(edition.rows, edition.columns, seed)
            pools.fill(set(words.tile_counts.tolist()))
        links, taken = np.zeros(edition.cell_count, np.int64), np.zeros(2, np.int64)
        paths = Paths(pools.diagram, pools.counts, pools.paths, links, taken)
        results = np.zeros((len(spelt), 4))
        done = estimate_words(
            words, paths, dice_table(self.shares), board_space(edition), relative_error, results
        )
        if done < len(spelt):
            raise UserError(
                f'"{spelt[done].letters}" has too many paths on this edition\'s boards: the limit '
                f"is {MAX_COUNT_STEPS:,} steps to count them. Use more varied dice."
            )
        has_paths = edition.cell_count <= MAX_CELLS_WITH_EXPECTED_PATHS
        return [
            Estimate(
                # Sampling error can carry a word that is on nearly every board past 1.
                min(1.0, probability) or None,
                sqrt(variance) or None,
                expected_paths if has_paths else None,
                int(boards),
            )
            for probability, variance, expected_paths, boards in results.tolist()
        ]

    def _as_arrays(self, spelt: list[_Spelt], seed: int) -> Words:
        tile_id = self.edition.tile_ids.__getitem__
        tilings = [[*map(tile_id, tiles)] for it in spelt for tiles in it.tilings]
        return Words(
            first_tiling=np.array([0, *accumulate(len(it.tilings) for it in spelt)], np.int64),
            matches=_padded([self._matches(it) for it in spelt], np.uint64),
            letter_counts=np.array([len(it.letters) for it in spelt], np.int64),
            streams=np.concatenate([new_stream(f"{seed}/{it.letters}") for it in spelt]),
            tiles=_padded(tilings, np.uint8),
            tile_counts=np.array([len(it) for it in tilings], np.int64),
            deviations=np.zeros(len(tilings)),
        )

    def _matches(self, word: _Spelt) -> list[int]:
        """For each letter, the mask of the tiles that start there in any tiling."""
        matches = [0] * len(word.letters)
        for tiles in word.tilings:
            offset = 0
            for tile in tiles:
                matches[offset] |= self._bit_of[tile]
                offset += len(tile)
        return matches


def _padded(rows: list[list[int]], kind: type[np.integer[Any]]) -> NDArray[Any]:
    """With at least one 0 after each row."""
    width = max(map(len, rows)) + 1
    return np.array([row + [0] * (width - len(row)) for row in rows], kind)
