"""The compiled search for words on a board. It must always equal tests/boggle/plain.py.

The search is breadth-first. A step extends a path by one cell, and waits in a queue as one number:
the previous step's place in the queue in the high 26 bits, and the cell in the low 6. Each step
saves a state (its trie node and the cells still free) for the steps that extend it. All eight
neighbours are tested at once, one per vector lane: does its tile continue a word, and is it free?

Mispredicted branches are slow, so the loops write each item whether it is wanted or not, and move
the cursor past it only if it is. Indexes are unsigned, so numba omits its check for negative ones.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import uint32, uint64
from numpy.typing import NDArray

from wordwh.boggle.engine import bits
from wordwh.boggle.engine.bits import LANES, bit_count, prefetch
from wordwh.compiling import compiled, inlined, internal

# Masks of tiles and of cells have 32 bits where they fit, and else 64.
Masks = NDArray[Any]
Counts = NDArray[np.uint32]

_DIRECTIONS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
_ZERO, _ONE, _CELL_BITS, _CELL_MASK = map(uint64, (0, 1, 6, 63))
# The empty path's place in the queue. Real steps follow it, and a look-up table precedes it.
_ROOT = uint64(LANES << LANES)
# Records lie in flat arrays, and the names below are the offsets of their fields.
# A step's state: the two numbers of its trie node, and the mask of the cells not on its path. The
# fourth numbers of a round's states are a list of their own, of the steps that may go on.
_CHILDREN, _FIRST_CHILD, _FREE, _LISTED, _STATE_SIZE = map(uint64, range(5))
# A cell's row of masks: each neighbour's tile, each neighbour's cell, the tiles that sort before
# its own, all cells but itself, and all its neighbours' tiles in one mask.
_TILES_AROUND, _CELLS_AROUND, _LOWER_TILES, _OTHER_CELLS = map(uint64, (0, 8, 16, 17))
_ANY_TILE_AROUND, _ROW_SIZE = uint64(18), uint64(32)
# A word's tally: its paths on this board, the boards so far that hold it, its id and its points.
PATHS_HERE, HITS, WORD_ID, SCORE, TALLY_SIZE = map(uint64, range(5))
WORDS, PATHS, POINTS = range(3)  # The columns of `totals`, which has a row per board.


class Workspace(NamedTuple):
    """One thread's memory. Tables share arrays, since each array costs the hot loop a register."""

    # Starts with a look-up table: row d holds the cell offsets of the directions in bit mask d,
    # with no gaps. Then come the steps. The nodes of words found overwrite steps already taken.
    queue: Counts
    states: Masks  # Starts with each cell's row. From _ROOT's state on, it has each step's state.
    neighbours: NDArray[np.uint8]  # By cell and direction. Off the grid is one past the last cell.
    tile_bits: Masks  # Each cell's tile as a one-bit mask, or 0 if blocked or off the grid.


def workspace(rows: int, columns: int, mask_type: np.dtype[Any], max_steps: int) -> Workspace:
    """Sized for `max_steps` at once, since memory that is never touched costs nothing."""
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


@compiled(_nrt=False)
def search(
    boards: NDArray[np.uint8],
    tile_count: int,
    nodes: Masks,
    tally_of_node: Counts,
    space: Workspace,
    tallies: Counts,
    totals: NDArray[np.int64],
    row_words: Counts,
    row_paths: Counts,
    keep_rows: bool,
) -> tuple[int, int]:
    """Solve boards in turn. Returns how many were solved, and how many rows were written.

    A row is one word on one board. It stops at a board that would overflow the queue or the rows.
    """
    queue = space.queue
    row_count = _ZERO
    for board in range(len(boards)):
        tail = _set_up(boards[board], tile_count, nodes, space)
        path_count = _take_steps(nodes, queue, space.states, tail)
        if path_count < 0 or np.int64(row_count) + path_count >= len(row_words):
            return board, int(np.int64(row_count))
        found = queue[_ROOT : _ROOT + uint64(path_count)]
        for path in range(path_count):  # Turn each path's node into its word's tally.
            found[path] = tally = uint64(tally_of_node[found[path]]) * TALLY_SIZE
            prefetch(tallies, tally)
        end = row_count
        for path in range(path_count):  # Count the paths. A word's first path opens its row.
            row_words[end] = tally = uint64(found[path])
            end += uint64(tallies[tally + PATHS_HERE] == 0)
            tallies[tally + PATHS_HERE] += 1
        points = _ZERO
        for row in range(row_count, end):  # Fill in the rows, and reset for the next board.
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


@internal
def word_ends(tiles: NDArray[np.uint8], tile_count: int, nodes: Masks, space: Workspace) -> Any:
    """Solve one board, for other kernels: the trie node of each path that spells a word.

    Also says whether the search fitted in the queue. If not, there are no nodes.
    """
    tail = _set_up(tiles, tile_count, nodes, space)
    path_count = _take_steps(nodes, space.queue, space.states, tail)
    return space.queue[_ROOT : _ROOT + uint64(max(path_count, 0))], path_count >= 0


@internal
def cells_in_words(space: Workspace, path_count: int) -> int:
    """How many cells lie on the `path_count` paths that `word_ends` has just found."""
    used, state = _ZERO, _ROOT * _STATE_SIZE
    while path_count:
        state += _STATE_SIZE
        ends_word = bits.top_bit(space.states[state + _CHILDREN])
        used |= ~uint64(space.states[state + _FREE]) * ends_word
        path_count -= int(np.int64(ends_word))
    return int(np.int64(bit_count(used & (_ONE << uint64(len(space.neighbours))) - _ONE)))


@internal
def _set_up(tiles: NDArray[np.uint8], tile_count: int, nodes: Masks, space: Workspace) -> Any:
    """Put the board's tiles in the cells' rows, and queue the first steps. Returns the tail."""
    queue, states, neighbours, tile_bits = space
    root = _ROOT * _STATE_SIZE
    states[root + _CHILDREN], states[root + _FIRST_CHILD] = nodes[0], nodes[1]
    states[root + _FREE] = ~_ZERO
    tail = _ROOT + _ONE
    for cell in range(len(tiles)):
        tile_bits[cell] = bit = uint64(tiles[cell] < tile_count) << uint64(tiles[cell])
        states[uint64(cell) * _ROW_SIZE + _LOWER_TILES] = bit - _ONE
        queue[tail] = _step(_ROOT, uint64(cell))
        tail += uint64(nodes[0] & bit != 0)
    for cell in range(len(tiles)):
        row, around = uint64(cell) * _ROW_SIZE, _ZERO
        for lane in range(LANES):
            states[row + _TILES_AROUND + uint64(lane)] = bit = tile_bits[neighbours[cell, lane]]
            around |= bit
        states[row + _ANY_TILE_AROUND] = around
    return tail


@internal
def _take_steps(nodes: Masks, queue: Counts, states: Masks, tail: Any) -> int:
    """Take every step. Returns how many paths end a word, or -1 if the queue would overflow."""
    head, found = _ROOT + _ONE, _ROOT
    last = uint64(len(queue) - 2 * LANES)
    while head < tail:  # Each round lengthens the paths by one cell.
        first = listed = head * _STATE_SIZE + _LISTED
        for at in range(head, tail):  # Find each step's node, and list the steps that may go on.
            step = uint64(queue[at])
            cell, before = step & _CELL_MASK, (step >> _CELL_BITS) * _STATE_SIZE
            row, state = cell * _ROW_SIZE, at * _STATE_SIZE
            node = _child_node(states, before, row)
            children, first_child = nodes[node + node], nodes[node + node + _ONE]
            states[state + _CHILDREN], states[state + _FIRST_CHILD] = children, first_child
            states[state + _FREE] = states[before + _FREE] & states[row + _OTHER_CELLS]
            queue[found] = node
            found += bits.top_bit(children)  # Set if the node ends a word.
            states[listed] = _step(at, cell)
            listed += _STATE_SIZE * uint64(children & states[row + _ANY_TILE_AROUND] != 0)
        head = tail
        while first < listed:  # Queue the steps that extend those.
            if tail > last:
                return -1
            step = uint64(states[first])
            row, state = (step & _CELL_MASK) * _ROW_SIZE, (step >> _CELL_BITS) * _STATE_SIZE
            directions = uint64(
                bits.overlapping_lanes(states, row + _TILES_AROUND, states[state + _CHILDREN])
                & bits.overlapping_lanes(states, row + _CELLS_AROUND, states[state + _FREE])
            )
            bits.store_sums(queue, tail, directions * uint64(LANES), uint32(step))
            tail += bit_count(directions)
            # Fetch the children now, so that they are in cache when the new steps are taken.
            first_child = uint64(states[state + _FIRST_CHILD])
            prefetch(nodes, first_child + first_child)
            first += _STATE_SIZE
    return int(np.int64(found - _ROOT))


@inlined
def _step(previous: Any, cell: Any) -> Any:
    return previous << _CELL_BITS | cell


@inlined
def _child_node(states: Masks, state: Any, row: Any) -> Any:
    """The trie node that a cell's tile leads to. Children are stored in the order of tiles."""
    earlier_siblings = bit_count(states[state + _CHILDREN] & states[row + _LOWER_TILES])
    return uint64(states[state + _FIRST_CHILD]) + earlier_siblings
