"""The search itself. tests/boggle/plain.py is the plain solver that it must always equal.

A step extends a path to one cell. Steps wait in a queue, each packed as the number of the step
before it and its cell. Taking one leaves a state: its trie node's mask and first child, and the
cells still free. Two vector comparisons over the cell's eight neighbours (is its tile a child?
is it free?) give all the next steps, and one vector store queues them.

Nothing in that loop branches on the data: an item is always written, and the cursor then advances
by as many as count. Indexes are unsigned, which spares numba its check for negative ones.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import njit, uint32, uint64
from numpy.typing import NDArray

from wordwh.boggle.engine.bits import LANES, bit_count, lanes_sharing, prefetch, store_sums, top_bit

# Masks of tiles and of cells have 32 bits where they fit, and else 64.
Masks = NDArray[Any]
Counts = NDArray[np.uint32]

_DIRECTIONS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
_ZERO, _ONE, _CELL_BITS, _CELL_MASK = map(uint64, (0, 1, 6, 63))
# The number of the empty path. Steps are numbered on from it, and tables fill the space before it.
_ROOT = uint64(LANES << LANES)
# The fields of a state,
_CHILDREN, _FIRST_CHILD, _FREE, _STATE_SIZE = map(uint64, (0, 1, 2, 4))
# of a cell's row (its neighbours' tiles, its neighbours, the tiles below its own, the other cells),
_TILES_AROUND, _CELLS_AROUND, _LOWER_TILES, _OTHER_CELLS = map(uint64, (0, 8, 16, 17))
_ROW_SIZE = uint64(32)
# of a word's tally (its paths on this board, its boards so far, its id, its score),
PATHS_HERE, HITS, WORD_ID, SCORE, TALLY_SIZE = map(uint64, range(5))
# and of a board's totals.
WORDS, PATHS, POINTS = range(3)


class Workspace(NamedTuple):
    """What one thread searches in. Tables share two arrays, to leave the loop its registers."""

    # Before _ROOT, for each set of directions, what they add to a cell's number, packed left.
    # After it, the steps. Those already taken make way for the nodes of the words found.
    queue: Counts
    # Before _ROOT's state, each cell's row. After it, each step's state.
    states: Masks
    neighbours: NDArray[np.uint8]  # By cell and direction. Off the grid is the number of cells.
    tile_bits: Masks


def workspace(rows: int, columns: int, mask_type: np.dtype[Any], max_steps: int) -> Workspace:
    """It has room for the limit from the start: memory that is never touched costs nothing."""
    cell_count, room = rows * columns, int(_ROOT) + max_steps + 64
    queue, states = np.empty(room, np.uint32), np.empty(room * int(_STATE_SIZE), mask_type)
    offsets = np.array([down * columns + right for down, right in _DIRECTIONS])
    is_left_out = (np.arange(1 << LANES)[:, None] >> np.arange(LANES) & 1) == 0
    queue[:_ROOT] = offsets[np.argsort(is_left_out, axis=1, kind="stable")].ravel()
    neighbours = np.full((cell_count, LANES), cell_count, np.uint8)
    cell_rows = states[: cell_count * int(_ROW_SIZE)].reshape(cell_count, -1)
    cell_rows[:] = 0
    for cell, (row, column) in enumerate(np.ndindex(rows, columns)):
        cell_rows[cell, _OTHER_CELLS] = (1 << cell_count) - 1 - (1 << cell)
        for lane, (down, right) in enumerate(_DIRECTIONS):
            if 0 <= row + down < rows and 0 <= column + right < columns:
                neighbours[cell, lane] = neighbour = cell + down * columns + right
                cell_rows[cell, int(_CELLS_AROUND) + lane] = 1 << neighbour
    return Workspace(queue, states, neighbours, np.zeros(cell_count + 1, mask_type))


@njit(cache=True, nogil=True, _nrt=False)
def search(
    boards: NDArray[np.uint8],
    tile_count: int,
    nodes: Masks,
    slot_of_node: Counts,
    space: Workspace,
    tallies: Counts,
    totals: NDArray[np.int64],
    row_words: Counts,
    row_paths: Counts,
    keep_rows: bool,
) -> tuple[int, int]:
    """Solve boards in turn. Returns how many were solved, and how many rows were written.

    It stops early at a board that would overflow the queue or the rows.
    """
    queue = space.queue
    row_count = _ZERO
    for board in range(len(boards)):
        tail = _set_up(boards[board], tile_count, nodes, space)
        path_count = _walk(nodes, queue, space.states, tail)
        if path_count < 0 or np.int64(row_count) + path_count >= len(row_words):
            return board, int(np.int64(row_count))
        found = queue[_ROOT : _ROOT + uint64(path_count)]
        for path in range(path_count):
            found[path] = tally = uint64(slot_of_node[found[path]]) * TALLY_SIZE
            prefetch(tallies, tally)
        end = row_count
        for path in range(path_count):
            row_words[end] = tally = uint64(found[path])
            end += uint64(tallies[tally + PATHS_HERE] == 0)
            tallies[tally + PATHS_HERE] += 1
        points = _ZERO
        for row in range(row_count, end):
            tally = uint64(row_words[row])
            row_words[row], row_paths[row] = tallies[tally + WORD_ID], tallies[tally + PATHS_HERE]
            tallies[tally + PATHS_HERE] = 0
            tallies[tally + HITS] += 1
            points += tallies[tally + SCORE]
        totals[board, WORDS], totals[board, PATHS] = end - row_count, path_count
        totals[board, POINTS] = points
        if keep_rows:
            row_count = end
    return len(boards), int(np.int64(row_count))


@njit(_nrt=False)
def _set_up(tiles: NDArray[np.uint8], tile_count: int, nodes: Masks, space: Workspace) -> Any:
    """Describe the board, and queue its first steps. Returns the end of the queue."""
    queue, states, neighbours, tile_bits = space
    root = _ROOT * _STATE_SIZE
    states[root + _CHILDREN], states[root + _FIRST_CHILD] = nodes[0], nodes[1]
    states[root + _FREE] = ~_ZERO
    tail = _ROOT + _ONE
    for cell in range(len(tiles)):
        tile_bits[cell] = bit = uint64(tiles[cell] < tile_count) << uint64(tiles[cell])
        states[uint64(cell) * _ROW_SIZE + _LOWER_TILES] = bit - _ONE
        queue[tail] = _ROOT << _CELL_BITS | uint64(cell)
        tail += uint64(nodes[0] & bit != 0)
    for cell in range(len(tiles)):
        for lane in range(LANES):
            at = uint64(cell) * _ROW_SIZE + _TILES_AROUND + uint64(lane)
            states[at] = tile_bits[neighbours[cell, lane]]
    return tail


@njit(_nrt=False)
def _walk(nodes: Masks, queue: Counts, states: Masks, tail: Any) -> int:
    """Take every step. Returns how many paths end a word, or -1 if the queue would overflow."""
    head, found = _ROOT + _ONE, _ROOT
    last = uint64(len(queue) - 2 * LANES)
    while head < tail:
        if tail > last:
            return -1
        step = uint64(queue[head])
        cell, before = step & _CELL_MASK, (step >> _CELL_BITS) * _STATE_SIZE
        row, state = cell * _ROW_SIZE, head * _STATE_SIZE
        earlier_siblings = bit_count(states[before + _CHILDREN] & states[row + _LOWER_TILES])
        node = uint64(states[before + _FIRST_CHILD]) + earlier_siblings
        children, first_child = nodes[node + node], nodes[node + node + _ONE]
        free = states[before + _FREE] & states[row + _OTHER_CELLS]
        states[state + _CHILDREN], states[state + _FIRST_CHILD] = children, first_child
        states[state + _FREE] = free
        queue[found] = node
        found += top_bit(children)
        directions = uint64(
            lanes_sharing(states, row + _TILES_AROUND, children)
            & lanes_sharing(states, row + _CELLS_AROUND, free)
        )
        store_sums(queue, tail, directions * uint64(LANES), uint32(head << _CELL_BITS | cell))
        tail += bit_count(directions)
        # By the time those steps leave the queue, their nodes have arrived.
        prefetch(nodes, uint64(first_child + first_child) * uint64(directions != 0))
        head += _ONE
    return int(np.int64(found - _ROOT))
