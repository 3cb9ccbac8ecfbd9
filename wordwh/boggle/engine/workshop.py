"""What both searches for boards do: start a board for an order, and improve it."""

from bisect import bisect
from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from itertools import accumulate, cycle
from random import Random
from typing import NamedTuple, Self

import numpy as np

from wordwh.boggle.engine import annealing, kernel
from wordwh.boggle.engine.annealing import TileIds
from wordwh.boggle.engine.board import Tiles
from wordwh.boggle.engine.draws import new_stream
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.hiding import Layout, clean_tilings
from wordwh.boggle.engine.order import UNLIMITED, Order
from wordwh.boggle.engine.solver import MAX_STEPS
from wordwh.boggle.engine.trie import build_trie

_LAYOUT_STEPS = 3000
_LONG_WORD_DRAWS = 30
# A long word is drawn this much less often for each letter that it has beyond those asked for.
_EXTRA_LETTER_WEIGHT = 0.2
# One tile is a smaller part of a larger board, so temperatures are divided by the number of cells.
HOT, WARM, _COLD = 0.65, 0.42, 0.18


class Candidate(NamedTuple):
    merit: float
    tiles: TileIds
    measures: list[int]
    solve_count: int  # How many searches of a board it took.


class Workshop:
    """Safe to share between threads. A result depends only on the order and the task's name."""

    def __init__(self, order: Order, maximised: int, proposals: Sequence[str]) -> None:
        self.order, self.edition = order, order.edition
        self._stop = np.zeros(1, np.bool_)
        self._theme = [clean_tilings(word, order) for word in order.theme]
        long_words = order.long_words if order.needs_long_word else []
        extras = (len(word) - len(long_words[0]) for word in long_words)
        self._long_weights = list(accumulate(_EXTRA_LETTER_WEIGHT**extra for extra in extras))
        least, most = np.zeros(len(annealing.MEASURES), np.int64), np.full(2, UNLIMITED)
        least[annealing.WORDS], most[annealing.WORDS] = order.words
        least[annealing.POINTS], most[annealing.POINTS] = order.points
        least[annealing.LONGEST], least[annealing.THEME_WORDS] = order.longest, len(order.theme)
        least[annealing.USED_CELLS] = order.cells_to_use
        dice_with = [
            sum(1 << number for number, die in enumerate(self.edition.dice) if tile in die)
            for tile in self.edition.tile_ids
        ]
        self.problem = annealing.Problem(
            listed=_words(order.playable, order.listed, self.edition),
            theme=_words(sorted(order.theme), Counter(order.theme), self.edition),
            avoided=_words(sorted(order.avoided), Counter(order.avoided), self.edition),
            least=least,
            most=most,
            maximised=maximised,
            dice_with=np.array(dice_with, np.uint64),
            proposals=self._ids(proposals),
        )
        # Compile now, so that it is neither timed nor left to a thread that Ctrl-C cannot reach.
        self.improved(self._filled({}, Random(0)), "", 0, HOT)

    def with_theme(self, theme: Sequence[str]) -> Self:
        """For boards that hide these sorted words instead. It spares building the list's trie."""
        shop, least = copy(self), self.problem.least.copy()
        least[annealing.THEME_WORDS] = len(theme)
        shop._theme = [clean_tilings(word, self.order) for word in theme]
        words = _words(theme, Counter(theme), self.edition)
        shop.problem = self.problem._replace(theme=words, least=least)
        return shop

    def stop(self) -> None:
        """Cut short all searches, on any thread."""
        self._stop[0] = True

    @property
    def is_stopped(self) -> bool:
        return bool(self._stop[0])

    def started(self, rng: Random) -> TileIds | None:
        """A roll of the dice around the words that must be there. None if they did not fit."""
        for _ in range(_LONG_WORD_DRAWS if self._long_weights else 1):
            choices = [*self._theme, *self._drawn_long_word(rng)]
            if all(choices):
                layout = Layout([rng.choice(it) for it in choices], self.order, rng, _LAYOUT_STEPS)
                if layout.is_found:
                    return self._filled(layout.tile_at, rng)
        return None

    def improved(self, tiles: TileIds, name: str, steps: int, heat: float) -> Candidate:
        """The best board that annealing meets, starting from these tiles."""
        problem, edition = self.problem, self.edition
        tries = (problem.listed, problem.theme, problem.avoided)
        scratch = annealing.Scratch(
            kernel.workspace(edition.rows, edition.columns, problem.listed.nodes.dtype, MAX_STEPS),
            marks=np.zeros(max(len(it.points) for it in tries) + 1, np.uint32),
            measures=np.zeros(len(annealing.MEASURES), np.int64),
            memo_keys=np.zeros(1 << annealing.MEMO_BITS, np.uint64),
            memo_merits=np.empty(1 << annealing.MEMO_BITS),
            matching=_matching_space(edition),
        )
        boards = np.array([tiles] * 3)
        hot, cold = heat / edition.cell_count, _COLD / edition.cell_count
        stream = new_stream(name)
        merit = annealing.anneal(problem, scratch, boards, stream, steps, hot, cold, self._stop)
        return Candidate(merit, boards[0], scratch.measures.tolist(), int(scratch.marks[-1]))

    def identity(self, tiles: TileIds) -> bytes:
        """What a board shares with its turns and mirror images, and with no other board."""
        grid = tiles.reshape(self.edition.rows, self.edition.columns)
        flips = [grid, grid[::-1], grid[:, ::-1], grid[::-1, ::-1]]
        turns = [it.T for it in flips if it.T.shape == grid.shape]
        return min(view.tobytes() for view in flips + turns)

    def _drawn_long_word(self, rng: Random) -> list[list[Tiles]]:
        if not self._long_weights:
            return []
        at = bisect(self._long_weights, rng.random() * self._long_weights[-1])
        return [clean_tilings(self.order.long_words[at], self.order)]

    def _filled(self, tile_at: Mapping[int, str], rng: Random) -> TileIds:
        """Roll the dice in turn for the empty cells, passing over faces that cannot be shown."""
        edition, space = self.edition, _matching_space(self.edition)
        tile_at, dice = dict(tile_at), cycle(rng.sample(edition.dice, len(edition.dice)))
        for cell in (cell for cell in range(edition.cell_count) if cell not in tile_at):
            for die in dice:
                tile_at[cell] = rng.choice(die)
                so_far = self._ids(list(tile_at.values()))
                if annealing.is_rollable(so_far, self.problem.dice_with, space):
                    break
        return self._ids([tile_at[cell] for cell in range(edition.cell_count)])

    def _ids(self, tiles: Sequence[str]) -> TileIds:
        return np.array([self.edition.tile_ids[tile] for tile in tiles], np.uint8)


def _words(words: Sequence[str], counts: Counter[str], edition: Edition) -> annealing.WordTrie:
    """However short: a rude word can be read on a board even where it is too short to score."""
    trie = build_trie(words, edition.with_min_length(1))
    word_counts = np.fromiter(map(counts.__getitem__, words), np.uint16, len(words))
    lengths = np.fromiter(map(len, words), np.uint8, len(words))
    return annealing.WordTrie(
        trie.nodes,
        trie.tally_of_node,
        word_counts[trie.word_of_tally],
        trie.points_of_tally,
        lengths[trie.word_of_tally],
    )


def _matching_space(edition: Edition) -> annealing.Integers:
    return np.zeros((4, len(edition.dice)), np.int64)
