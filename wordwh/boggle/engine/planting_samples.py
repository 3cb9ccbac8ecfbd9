"""Planting each word on as many boards as its estimate needs."""

from typing import NamedTuple

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from wordwh.boggle.engine.draws import Stream, random_below
from wordwh.boggle.engine.path_diagram import Integers, PathDiagram
from wordwh.boggle.engine.path_drawing import POOL_PATHS, Cells, write_path
from wordwh.boggle.engine.planting_dice import DRAWS, DiceTable, Floats, draw_dice, tabulate
from wordwh.boggle.engine.planting_kernel import (
    BATCH_BOARDS,
    GROUP_BOARDS,
    BoardSpace,
    Masks,
    count_paths,
    lay_out,
)
from wordwh.compiling import compiled, inlined, internal

# Sizes are in groups of boards, since it is the groups that are independent.
PILOT_GROUPS = 40
MIN_GROUPS = 120
MAX_PILOT_GROUPS = 500_000
# The pilot's variance is itself uncertain, so a little more is drawn than it calls for.
SAMPLE_MARGIN = 1.15
# Divided by error², the most groups taken. Only a word with weighted dice can need more.
MAX_RELATIVE_VARIANCE = 200
PROBABILITY, VARIANCE, EXPECTED_PATHS, BOARDS = range(4)  # The columns of `results`.


class Words(NamedTuple):
    first_tiling: Integers  # By word, and one more.
    matches: Masks  # By word and letter, the mask of the tiles that match from there. Then 0.
    letter_counts: Integers
    streams: Stream  # Each word has its own.
    tiles: NDArray[np.uint8]  # This and the rest are by tiling.
    tile_counts: Integers
    deviations: Floats  # Space for what the pilots find.


class Paths(NamedTuple):
    diagram: PathDiagram
    counts: Integers  # By length.
    pools: Cells
    links: Integers  # Space for write_path.
    taken: Integers  # Where the word starts in the pools, and how many paths it has taken since.


class _Tiling(NamedTuple):
    tiles: NDArray[np.uint8]
    tile_count: int
    matches: Masks
    letter_count: int
    stream: Stream


@compiled(_nrt=False, error_model="numpy")
def estimate_words(
    words: Words, paths: Paths, dice: DiceTable, boards: BoardSpace, error: float, results: Floats
) -> int:
    """Returns how many words are done: it stops at one that has too many paths to count.

    A discarded pilot sets the sample size, since stopping when it looks good is biased.
    """
    for word in range(len(results)):
        first, stop = words.first_tiling[word], words.first_tiling[word + 1]
        paths.taken[0], paths.taken[1] = random_below(words.streams[word:], POOL_PATHS), 0
        pilot_mean = deviation_sum = scale = 0.0
        for index in range(first, stop):
            tiling = _tiling(words, word, index)
            scale = (
                tabulate(dice, tiling.tiles, tiling.tile_count) * paths.counts[tiling.tile_count]
            )
            mean, variance = _pilot(tiling, paths, dice, boards)
            if mean < 0:
                return word
            pilot_mean += mean * scale
            words.deviations[index] = np.sqrt(variance) * scale
            deviation_sum += words.deviations[index]
        for index in range(stop - 1, first - 1, -1):  # The last tiling's table is still there.
            tiling = _tiling(words, word, index)
            if index < stop - 1:
                chance = tabulate(dice, tiling.tiles, tiling.tile_count)
                scale = chance * paths.counts[tiling.tile_count]
            groups = _group_count(words.deviations[index], deviation_sum, pilot_mean, error)
            mean, variance = _sample(tiling, paths, dice, boards, groups)
            if mean < 0:
                return word
            results[word, PROBABILITY] += mean * scale
            # A rare choice of dice may not have come up, so allow for one group with two paths.
            results[word, VARIANCE] += (variance + (mean / 2) ** 2 / groups) / groups * scale**2
            results[word, EXPECTED_PATHS] += scale
            results[word, BOARDS] += groups * GROUP_BOARDS
    return len(results)


@inlined
def _tiling(words: Words, word: int, index: int) -> _Tiling:
    tiles, tile_count = words.tiles[index], words.tile_counts[index]
    stream = words.streams[word:]
    return _Tiling(tiles, tile_count, words.matches[word], words.letter_counts[word], stream)


@internal
def _group_count(deviation: float, deviation_sum: float, mean: float, error: float) -> int:
    """Neyman's allocation: each tiling in proportion to its standard deviation."""
    groups = MAX_RELATIVE_VARIANCE / error**2
    if mean > 0:
        groups = min(groups, SAMPLE_MARGIN * (deviation / mean) * (deviation_sum / mean) / error**2)
    # With 1 / error groups, the allowance for a rare choice of dice is half the error wanted.
    return int(max(groups, 1 / error, MIN_GROUPS) / DRAWS + 0.5) * DRAWS


@internal
def _pilot(
    tiling: _Tiling, paths: Paths, dice: DiceTable, boards: BoardSpace
) -> tuple[float, float]:
    """A first sample, enlarged until its relative error is under 1/8."""
    groups = np.int64(PILOT_GROUPS)
    while True:
        mean, variance = _sample(tiling, paths, dice, boards, groups)
        if mean < 0 or variance / groups < (mean / 8) ** 2 or groups >= MAX_PILOT_GROUPS:
            return mean, variance
        groups *= 4


@internal
def _sample(
    tiling: _Tiling, paths: Paths, dice: DiceTable, boards: BoardSpace, groups: int
) -> tuple[float, float]:
    """The mean of weight / N over a group's boards, and its variance between groups.

    N is the number of paths that spell the word. The mean is -1 if they are too many to count.
    """
    total = total_of_squares = 0.0
    for _ in range(groups // DRAWS):
        draw_dice(dice, tiling.stream)
        _take_paths(paths, tiling.tile_count, tiling.stream, boards.paths)
        lay_out(boards, dice, tiling.tiles, tiling.tile_count, tiling.stream)
        if not count_paths(boards, tiling.matches, tiling.letter_count):
            return -1.0, 0.0
        for group in range(DRAWS):
            value = 0.0
            for member in range(GROUP_BOARDS):
                value += 1 / boards.path_counts[group * GROUP_BOARDS + member]
            value *= dice.weights[group] / GROUP_BOARDS
            total, total_of_squares = total + value, total_of_squares + value**2
    mean = total / groups
    return mean, max(0.0, total_of_squares - total * mean) / (groups - 1)


@internal
def _take_paths(paths: Paths, length: int, stream: Stream, cells: Cells) -> None:
    """The next paths of the pool. A word that has been all the way round it draws its own."""
    pool, start, taken = paths.pools[length], paths.taken[0], paths.taken[1]
    paths.taken[1] += BATCH_BOARDS
    for board in range(BATCH_BOARDS):
        if taken + board < POOL_PATHS:
            path = pool[uint64(start + taken + board) % uint64(POOL_PATHS)]
            for step in range(uint64(length)):
                cells[board, step] = path[step]
        else:
            rank = np.int64(random_below(stream, paths.counts[length]))
            write_path(paths.diagram, length, rank, paths.links, cells[board])
