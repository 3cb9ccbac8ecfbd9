"""Spreading words over as few boards as can be found.

A pass makes one board after another. Each is built around the weightiest word that is left, and
annealed to hold as much weight of the others as it can. The words of a pass's last board weigh more
in the next pass, which then places them while they still have a choice of company.

The passes depend on the seed and not on the workers, and a time limit can only cut them short.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, count, takewhile
from math import ceil
from random import Random
from typing import NamedTuple

from wordwh.boggle.engine import annealing
from wordwh.boggle.engine.annealing import TileIds
from wordwh.boggle.engine.arrays import as_board
from wordwh.boggle.engine.board import paths_of
from wordwh.boggle.engine.hiding import clean_tilings, tiles_needed
from wordwh.boggle.engine.making import Made, attempt, workshop_for
from wordwh.boggle.engine.order import Order
from wordwh.boggle.engine.workshop import HOT, Workshop
from wordwh.parallel.workers import Workers

# No pass starts once so many boards have been made in all, so a short list gets more passes.
_BOARD_BUDGET = 60
_TRIES = 4  # For each board.
_PACKING_STEPS = 25_000
_MENDING_STEPS = 20_000
_HEAT = 2 * HOT  # One word is a large part of a board's merit here.

Weights = dict[str, int]


class Spread(NamedTuple):
    made: Made
    left: list[str]  # The words that are on no board, if time ran out in the first pass.
    is_cut_short: bool


def spread_words(
    order: Order,
    words: Sequence[str],
    seed: int,
    seconds: float,
    workers: Workers,
    advance: Callable[[int], None],
) -> Spread:
    """Boards that each meet the order, and that between them have every one of `words`."""
    search = _Search(order, words, seconds, workers)
    weights = {word: len(word) for word in words}
    passes: list[list[TileIds]] = []
    while sum(map(len, passes)) < _BOARD_BUDGET:
        boards: list[TileIds] = []
        left, held = dict(weights), []
        while left:
            tiles = search.next_board(left, f"{seed}/{len(passes)}/{len(boards)}")
            if tiles is None and passes:
                return Spread(search.made(min(passes, key=len)), [], is_cut_short=True)
            if tiles is None:
                return Spread(search.made(boards), list(left), is_cut_short=True)
            boards.append(tiles)
            held = search.held(tiles, left)
            left = {word: weight for word, weight in left.items() if word not in held}
            advance(0 if passes else len(held))
        passes.append(boards)
        if len(boards) <= search.fewest_boards:
            break
        weights |= {word: weights[word] + ceil(len(word) / 2) for word in held}
    return Spread(search.made(min(passes, key=len)), [], is_cut_short=False)


class _Search:
    def __init__(
        self, order: Order, words: Sequence[str], seconds: float, workers: Workers
    ) -> None:
        self._order, self._workers, self._shop = order, workers, workshop_for(order)
        self._tiles = {word: min(clean_tilings(word, order), key=len) for word in words}
        needed = tiles_needed(list(self._tiles.values()))
        self.fewest_boards = ceil(needed.total() / order.edition.cell_count)
        self._attempt_count, self._faults = 0, Counter[str]()
        self._deadline = time.monotonic() + seconds

    def made(self, boards: list[TileIds]) -> Made:
        return Made(boards, self._attempt_count, self._faults)

    def held(self, tiles: TileIds, words: Iterable[str]) -> list[str]:
        board = as_board(tiles, self._order.edition)
        return [word for word in words if any(paths_of(word, board))]

    def next_board(self, left: Weights, name: str) -> TileIds | None:
        """A board that meets the order and has the weightiest word. None if time runs out.

        Where the order cannot be met with all the words that were packed, the lightest go first.
        """
        ranked = sorted(left, key=lambda word: -left[word])
        for number in takewhile(lambda _: not self._is_late, count()):
            packed = self._packed(left, ranked[0], f"{name}/{number}")
            words = ranked[:1] if packed is None else self.held(packed, ranked)
            while words and not self._is_late:
                shop = self._shop.with_theme(sorted({*self._order.theme, *words}))
                if (tiles := self._meeting_order(shop, packed, name, number)) is not None:
                    return tiles
                words.pop()
        return None

    @property
    def _is_late(self) -> bool:
        return time.monotonic() > self._deadline

    def _packed(self, left: Weights, first: str, name: str) -> TileIds | None:
        """The board of most weight that was found, whatever the order's other conditions say."""
        order = self._order
        theme = sorted({*order.theme, first})
        packing = Order(
            order.edition.with_min_length(1), _credits(left), theme=theme, avoided=order.avoided
        )
        shop = Workshop(packing, annealing.WORDS, [it for word in left for it in self._tiles[word]])
        tries = self._workers.results(_pack, [(shop, f"{name}/{it}") for it in range(_TRIES)])
        return max(
            chain.from_iterable(tries),
            key=lambda tiles: sum(left[word] for word in self.held(tiles, left)),
            default=None,
        )

    def _meeting_order(
        self, shop: Workshop, packed: TileIds | None, name: str, number: int
    ) -> TileIds | None:
        """The packed board, changed no more than it must be, or else one made from the start."""
        if packed is not None:
            mended = shop.improved(packed, f"{name}/{number}", _MENDING_STEPS, HOT)
            if mended.merit == 0:
                return mended.tiles
        found = attempt(shop, name, number)
        self._attempt_count += 1
        self._faults.update(found.faults)
        return found.tiles


def _credits(weights: Weights) -> Counter[str]:
    """What each text adds to a board's merit. A word's start or end leads the search to it."""
    credits = Counter({word: 2 * weight for word, weight in weights.items()})
    for word in weights:
        for length in range(max(2, ceil(len(word) / 2)), len(word)):
            credits.update((word[:length], word[-length:]))
    return credits


def _pack(shop: Workshop, name: str) -> list[TileIds]:
    """One board, or none if the words that must be on it did not fit."""
    start = shop.started(Random(name))
    return [] if start is None else [shop.improved(start, name, _PACKING_STEPS, _HEAT).tiles]
