"""Laying words on an empty grid, so that they may cross and the dice can show them."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from random import Random

from wordwh.boggle.engine.board import Path, Tiles, neighbours
from wordwh.boggle.engine.order import Order


def tiles_needed(tilings: Sequence[Tiles]) -> Counter[str]:
    """Words can share tiles, so each tile is needed as often as any one word has it."""
    return reduce(or_, map(Counter, tilings), Counter())


def avoided_within(tiles: Tiles, avoided: frozenset[str]) -> str | None:
    """An avoided word that a path over these tiles always brings with it, in either direction."""
    runs = (
        "".join(way[start:end])
        for way in (tiles, tiles[::-1])
        for start in range(len(tiles))
        for end in range(start + 1, len(tiles) + 1)
    )
    return next((run for run in runs if run in avoided), None) if avoided else None


def clean_tilings(word: str, order: Order) -> list[Tiles]:
    """The ways in which the dice can show the word, and no avoided word within it."""
    return [it for it in order.speller.spell(word)[0] if not avoided_within(it, order.avoided)]


class Layout:
    """A depth-first search in random order, which gives up after `steps` steps."""

    def __init__(self, tilings: Sequence[Tiles], order: Order, rng: Random, steps: int) -> None:
        self.tile_at: dict[int, str] = {}
        self.steps_left = steps
        self._rng = rng
        self._adjacent = neighbours(order.edition.rows, order.edition.columns)
        # The tiles that are needed and not yet placed. Any other tile needs a spare die.
        self._unplaced = tiles_needed(tilings)
        needed = tuple(self._unplaced.elements())
        self._has_dice = cache(lambda extra: not order.speller.shortage((*needed, *extra)))
        longest_first = sorted(tilings, key=len, reverse=True)
        self.is_found = self._has_dice(()) and self._lay((), (), longest_first, ())

    @property
    def is_impossible(self) -> bool:
        """Whether every way was tried."""
        return not self.is_found and self.steps_left > 0

    def _lay(self, rest: Tiles, path: Path, others: Sequence[Tiles], extra: Tiles) -> bool:
        """Continue `path` with the `rest` of its word, and then lay the other words."""
        if not rest:
            return not others or self._lay(others[0], (), others[1:], extra)
        tile, tile_at = rest[0], self.tile_at
        near = self._adjacent[path[-1]] if path else range(len(self._adjacent))
        # A tile that is there already comes first, since sharing it leaves room.
        for cell in [it for it in near if tile_at.get(it) == tile and it not in path]:
            if self._has_step() and self._lay(rest[1:], (*path, cell), others, extra):
                return True
        if self._unplaced[tile] <= 0 and not self._has_dice(extra := (*extra, tile)):
            return False
        self._unplaced[tile] -= 1
        for cell in sorted(
            (it for it in near if it not in tile_at), key=lambda _: self._rng.random()
        ):
            tile_at[cell] = tile
            if self._has_step() and self._lay(rest[1:], (*path, cell), others, extra):
                return True
            del tile_at[cell]
        self._unplaced[tile] += 1
        return False

    def _has_step(self) -> bool:
        self.steps_left -= 1
        return self.steps_left > 0
