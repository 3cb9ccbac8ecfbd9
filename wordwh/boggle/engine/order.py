"""An order for boards: what they are made from, and the conditions that they must meet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil
from typing import NamedTuple

from wordwh.boggle.engine.edition import BLOCKED, MAX_FACES, MAX_TILES, Edition
from wordwh.boggle.engine.tiling import Speller

UNLIMITED = 2**62


class Span(NamedTuple):
    least: int = 0
    most: int = UNLIMITED

    def __str__(self) -> str:
        if self.most == UNLIMITED:
            return f"at least {self.least:,}"
        if self.least == self.most:
            return f"exactly {self.most:,}"
        return f"{self.least:,} to {self.most:,}" if self.least else f"at most {self.most:,}"


ANY_NUMBER = Span()


@dataclass(frozen=True)
class Order:
    """Words and tiles are all in the list's compared letters: see `Spelling.letters`."""

    edition: Edition  # With the grid that is wanted, so it may have more dice than cells.
    listed: Counter[str] = field(repr=False)  # How many of the list's words have these letters.
    words: Span = ANY_NUMBER
    points: Span = ANY_NUMBER
    longest: int = 0
    theme: Sequence[str] = ()
    avoided: frozenset[str] = frozenset()
    every_tile: bool = False

    @cached_property
    def speller(self) -> Speller:
        return Speller(self.edition)

    @cached_property
    def playable(self) -> list[str]:
        """The list's words that are long enough to count, sorted."""
        return sorted(word for word in self.listed if len(word) >= self.edition.min_length)

    @cached_property
    def long_words(self) -> list[str]:
        """The words that would meet `longest`, shortest first."""
        return sorted((word for word in self.playable if len(word) >= self.longest), key=len)

    @property
    def needs_long_word(self) -> bool:
        """Whether `longest` asks for more than the theme words give."""
        given = (len(word) for word in self.theme if word in self.listed)
        return self.longest > max(given, default=0)

    @property
    def cells_to_use(self) -> int:
        """How many cells must be on a word's path. A die with only blocked faces cannot be."""
        lettered = sum(set(die) != {BLOCKED} for die in self.edition.dice)
        return min(lettered, self.edition.cell_count) if self.every_tile else 0


def with_any_letters(edition: Edition, words: Sequence[str], theme: Sequence[str]) -> Edition:
    """The edition with dice that can each show anything, commoner tiles on more faces.

    That is each letter of the words, and the edition's longer tiles. Where a typed q means [qu], a
    lone q would be misread, so there is none.
    """
    text = " ".join([*words, *theme])
    letters = set(text) - ({" ", "q"} if edition.q_means_qu else {" "})
    counts = {tile: count for tile in {*edition.tiles, *letters} if (count := text.count(tile))}
    wanted = " ".join(theme)
    tiles = sorted(counts, key=lambda tile: (tile not in wanted, -counts[tile], tile))[:MAX_TILES]
    die = tuple(weighted({tile: counts[tile] for tile in tiles})) or edition.tiles
    return replace(edition, dice=(die,) * edition.cell_count)


def weighted(weights: dict[str, float]) -> list[str]:
    """Each tile about as often as its weight says, and at least once."""
    each = (MAX_FACES - len(weights)) / (sum(weights.values()) or 1)
    return [tile for tile, it in weights.items() for _ in range(max(ceil(it * each), 1))]
