"""The compiled search that improves one board, by simulated annealing.

A step changes a tile or swaps two, and solves the result. A better board is always kept, and a
worse one by chance, less often as the temperature falls. A board's merit is on a log scale, so a
temperature of 0.05 readily gives up 5% of the points, whatever the list and the grid.
"""

from math import exp, inf, log
from typing import NamedTuple

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from wordwh.boggle.engine import kernel
from wordwh.boggle.engine.bits import LANES, lowest_bit
from wordwh.boggle.engine.draws import Stream, random_below, uniform
from wordwh.compiling import compiled, internal

TileIds = NDArray[np.uint8]
Integers = NDArray[np.int64]

# What is measured on a board. The last three count cells on a word's path, theme words that are
# present, and avoided words that are present.
WORDS, POINTS, LONGEST, USED_CELLS, THEME_WORDS, AVOIDED_WORDS = MEASURES = range(6)
NO_MEASURE = -1
MEMO_BITS = 16
_FAULT = 0.15  # The merit lost for each unused cell and each avoided word.
_CHANGE_SHARE = 0.35  # Of all steps. The others are swaps.
_NEIGHBOUR_SHARE = 0.4  # Of swaps. The others are between any two cells.


class WordTrie(NamedTuple):
    """A trie, and what each of its tallies stands for."""

    nodes: kernel.Masks
    tally_of_node: kernel.Counts
    word_counts: NDArray[np.uint16]  # More than 1 where several words have the same letters.
    points: NDArray[np.uint32]  # For one of those words.
    lengths: NDArray[np.uint8]


class Problem(NamedTuple):
    listed: WordTrie
    theme: WordTrie
    avoided: WordTrie
    least: Integers  # By measure, the range that a board must be in.
    most: Integers
    maximised: int  # The measure to raise. With NO_MEASURE, any board within the ranges will do.
    dice_with: NDArray[np.uint64]  # By tile, the mask of the dice that have it. Blocked is last.
    proposals: TileIds  # A new tile is drawn from these.


class Scratch(NamedTuple):
    """One search's memory."""

    space: kernel.Workspace
    # By tally, the number of the last solve that found the word. The last item counts the solves.
    marks: kernel.Counts
    measures: Integers  # Of the board that was measured last.
    # Most steps are undone, so the same boards come up again. These hold the merits of recent ones.
    memo_keys: NDArray[np.uint64]
    memo_merits: NDArray[np.float64]
    matching: Integers  # Four rows of working space for `is_rollable`.


@compiled(_nrt=False, error_model="numpy")
def anneal(
    problem: Problem,
    scratch: Scratch,
    boards: TileIds,
    stream: Stream,
    steps: int,
    hot: float,
    cold: float,
    stop: NDArray[np.bool_],
) -> float:
    """Improve boards[0] in place, and return its merit. Two more rows are working space.

    It ends early if `stop` is set, or if the board will do. `scratch.measures` then describes it.
    """
    best, board, trial = boards[0], boards[1], boards[2]
    _copy(best, board)
    merit = best_merit = _merit(problem, scratch, board)
    for step in range(steps):
        if stop[0] or (problem.maximised == NO_MEASURE and best_merit == 0):
            break
        _copy(board, trial)
        if uniform(stream) < _CHANGE_SHARE:
            new_tile = problem.proposals[random_below(stream, len(problem.proposals))]
            trial[random_below(stream, len(trial))] = new_tile
            if not is_rollable(trial, problem.dice_with, scratch.matching):
                continue
        else:
            _swap_two(trial, scratch.space.neighbours, stream)
        trial_merit = _remembered_merit(problem, scratch, trial)
        temperature = hot * (cold / hot) ** (step / steps)
        if uniform(stream) < exp((trial_merit - merit) / temperature):
            board, trial, merit = trial, board, trial_merit
            if merit > best_merit:
                _copy(board, best)
                best_merit = merit
    return float(_merit(problem, scratch, best))


@internal
def _swap_two(tiles: TileIds, neighbours: NDArray[np.uint8], stream: Stream) -> None:
    cell, other = random_below(stream, len(tiles)), random_below(stream, len(tiles))
    neighbour = neighbours[cell, random_below(stream, LANES)]
    if uniform(stream) < _NEIGHBOUR_SHARE and neighbour < len(tiles):
        other = uint64(neighbour)
    tiles[cell], tiles[other] = tiles[other], tiles[cell]


@internal
def _remembered_merit(problem: Problem, scratch: Scratch, tiles: TileIds) -> float:
    key = uint64(1)
    for tile in tiles:
        key = (key + uint64(tile)) * uint64(0x9E3779B97F4A7C15)
        key ^= key >> uint64(32)
    slot = key >> uint64(64 - MEMO_BITS)
    if scratch.memo_keys[slot] != key:
        scratch.memo_keys[slot], scratch.memo_merits[slot] = key, _merit(problem, scratch, tiles)
    return float(scratch.memo_merits[slot])


@internal
def _merit(problem: Problem, scratch: Scratch, tiles: TileIds) -> float:
    """The log of the maximised measure, if any, less how far the board is outside the ranges.

    A theme word or long word that is lost would hardly ever come back, so no step may lose one.
    """
    measures, least, most = scratch.measures, problem.least, problem.most
    tile_count = len(problem.dice_with) - 1
    measures[THEME_WORDS] = _solve(problem.theme, tiles, tile_count, scratch)[0]
    if measures[THEME_WORDS] < least[THEME_WORDS]:
        return -inf
    measures[AVOIDED_WORDS] = _solve(problem.avoided, tiles, tile_count, scratch)[0]
    word_count, points, longest, path_count = _solve(problem.listed, tiles, tile_count, scratch)
    measures[WORDS], measures[POINTS], measures[LONGEST] = word_count, points, longest
    if min(word_count, measures[AVOIDED_WORDS]) < 0 or longest < least[LONGEST]:
        return -inf
    is_wanted = least[USED_CELLS] > 0
    measures[USED_CELLS] = kernel.cells_in_words(scratch.space, path_count if is_wanted else 0)
    faults = max(least[USED_CELLS] - measures[USED_CELLS], 0) + measures[AVOIDED_WORDS]
    merit = -_FAULT * faults
    for it in (WORDS, POINTS):
        nearest = min(max(measures[it], least[it]), most[it])
        merit -= abs(log((measures[it] + 1) / (nearest + 1)))
    if problem.maximised != NO_MEASURE:
        merit += log(measures[problem.maximised] + 1)
    return float(merit)


@internal
def _solve(
    words: WordTrie, tiles: TileIds, tile_count: int, scratch: Scratch
) -> tuple[int, int, int, int]:
    """The words on a board (-1 if it has too many paths), their points, longest and paths."""
    if len(words.points) == 0:
        return 0, 0, 0, 0
    ends, fits = kernel.word_ends(tiles, tile_count, words.nodes, scratch.space)
    marks = scratch.marks
    marks[-1] = mark = marks[-1] + 1
    word_count = points = longest = 0
    for node in ends:
        tally = words.tally_of_node[node]
        new_words = np.int64(words.word_counts[tally]) * (marks[tally] != mark)
        marks[tally] = mark
        word_count += new_words
        points += new_words * words.points[tally]
        longest = max(longest, words.lengths[tally])
    return word_count if fits else -1, points, longest, len(ends)


@compiled(_nrt=False)
def is_rollable(tiles: TileIds, dice_with: NDArray[np.uint64], matching: Integers) -> bool:
    """Whether each cell can have a die of its own: a bipartite matching, one cell at a time.

    If a cell's dice are all taken, a breadth-first search finds cells that can pass theirs along.
    """
    cell_of_die, die_of_cell, asked_by, waiting = matching[0], matching[1], matching[2], matching[3]
    taken = uint64(0)
    for first in range(len(tiles)):
        cell, asked, head, tail = first, uint64(0), 0, 0
        while dice_with[tiles[cell]] & ~taken == 0:
            dice = dice_with[tiles[cell]] & ~asked
            asked |= dice
            while dice:
                holder = cell_of_die[lowest_bit(dice)]
                waiting[tail], asked_by[holder] = holder, cell
                dice, tail = dice & dice - uint64(1), tail + 1
            if head == tail:
                return False
            cell, head = waiting[head], head + 1
        die = np.int64(lowest_bit(dice_with[tiles[cell]] & ~taken))
        taken |= uint64(1) << uint64(die)
        while True:
            cell_of_die[die] = cell
            die, die_of_cell[cell] = die_of_cell[cell], die
            if cell == first:
                break
            cell = asked_by[cell]
    return True


@internal
def _copy(source: TileIds, target: TileIds) -> None:
    for cell in range(len(source)):
        target[cell] = source[cell]
