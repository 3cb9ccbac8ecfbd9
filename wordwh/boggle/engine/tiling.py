"""The ways in which an edition's dice can spell a word, or why there is none."""

from collections.abc import Iterator
from itertools import islice

from wordwh.boggle.engine.board import Tiles
from wordwh.boggle.engine.edition import Edition
from wordwh.errors import UserError
from wordwh.mentions import command
from wordwh.text import listed

MAX_TILINGS = 2000


class Speller:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.dice_with = {
            tile: [number for number, die in enumerate(edition.dice) if tile in die]
            for tile in edition.tiles
        }
        self._tile_lengths = sorted({len(tile) for tile in edition.tiles}, reverse=True)
        self.long_tiles = [tile for tile in edition.tiles if len(tile) > 1]
        self._letters = frozenset(edition.tiles)
        self._dice_masks = {
            it: sum(1 << die for die in dice) for it, dice in self.dice_with.items()
        }

    def tiles_at(self, word: str, offset: int) -> list[str]:
        """The tiles that match the word there, longest first."""
        ends = (offset + length for length in self._tile_lengths if offset + length <= len(word))
        return [word[offset:end] for end in ends if word[offset:end] in self.dice_with]

    def spell(self, word: str) -> tuple[list[Tiles], str | None]:
        """The tilings that different dice can show at once, and why not if there are none."""
        if len(word) < self.edition.min_length:
            return [], f"it is shorter than the minimum of {self.edition.min_length} letters"
        if self._letters.issuperset(word) and not any(it in word for it in self.long_tiles):
            shortage = self.shortage(tiles := tuple(word))
            return ([], shortage) if shortage else ([tiles], None)
        usable = self._usable_tiles(word)
        if not usable[0]:
            return [], self._missing_tile(word)
        tilings = list(islice(_tilings(usable, 0), MAX_TILINGS + 1))
        if len(tilings) > MAX_TILINGS:
            raise UserError(
                f'"{word}" can be cut into this edition\'s tiles in over {MAX_TILINGS:,} ways, '
                f"the limit. Use fewer tiles of several letters, or {command('simulate')}."
            )
        shortages = [self.shortage(tiles) for tiles in tilings]
        possible = [tiles for tiles, why in zip(tilings, shortages, strict=True) if why is None]
        # The last tiling has the shortest tiles, so its reason is the plainest.
        return (possible, None) if possible else ([], shortages[-1])

    def _usable_tiles(self, word: str) -> list[list[str]]:
        """At each offset, the tiles after which the rest can be spelt too."""
        usable: list[list[str]] = [[] for _ in word]
        for offset in reversed(range(len(word))):
            for tile in self.tiles_at(word, offset):
                if offset + len(tile) == len(word) or usable[offset + len(tile)]:
                    usable[offset].append(tile)
        return usable

    def _missing_tile(self, word: str) -> str:
        reached = {0}
        for offset in range(len(word)):
            if offset in reached:
                reached.update(offset + len(tile) for tile in self.tiles_at(word, offset))
        letter = word[max(reached)]
        longer = [tile for tile in self.edition.tiles if letter in tile]
        return (
            f"{letter} comes only as {listed(longer, 'or')}" if longer else f"no die has {letter}"
        )

    def shortage(self, tiles: Tiles) -> str | None:
        """Why the tiles cannot each have a die, if they cannot: a bipartite matching."""
        if len(tiles) > self.edition.cell_count:
            return f"it needs {len(tiles)} dice, and there are {self.edition.cell_count}"
        if self._first_dice_will_do(tiles):
            return None
        tile_on: dict[int, str] = {}

        def assign(tile: str, tried: set[int]) -> bool:
            """Give the tile a die, moving other tiles to other dice if need be."""
            for die in self.dice_with[tile]:
                if die not in tried:
                    tried.add(die)
                    if die not in tile_on or assign(tile_on[die], tried):
                        tile_on[die] = tile
                        return True
            return False

        for tile in tiles:
            if not assign(tile, tried := set[int]()):
                return _too_few_dice(sorted([tile, *(tile_on[die] for die in tried)]))
        return None

    def _first_dice_will_do(self, tiles: Tiles) -> bool:
        """Most words need no search: each tile, scarcest first, takes the first free die."""
        free = -1
        for dice in sorted(map(self._dice_masks.__getitem__, tiles), key=int.bit_count):
            if not (choices := dice & free):
                return False
            free ^= choices & -choices
        return True


def _tilings(usable: list[list[str]], offset: int) -> Iterator[Tiles]:
    if offset == len(usable):
        yield ()
        return
    for tile in usable[offset]:
        for rest in _tilings(usable, offset + len(tile)):
            yield (tile, *rest)


def _too_few_dice(tiles: list[str]) -> str:
    dice = "one die" if len(tiles) == 2 else f"{len(tiles) - 1} dice"
    if len(set(tiles)) == 1:
        return f"it needs {len(tiles)} of {tiles[0]}, which is on only {dice}"
    return f"{listed(tiles)} share {dice}"
