"""Drawing paths on the grid, with every path of a length equally likely."""

from functools import lru_cache

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from wordwh.boggle.engine.bits import bit_count, lowest_bit
from wordwh.boggle.engine.draws import Stream, new_stream, random_below, uniform
from wordwh.boggle.engine.path_diagram import Integers, PathDiagram, path_counts, path_diagram
from wordwh.compiling import compiled, internal

# Many times what one word takes, so that two words seldom share any.
POOL_PATHS = 1 << 16

Cells = NDArray[np.uint8]


class PathPools:
    """Paths that all words share, since drawing one costs more than the rest of a planting."""

    def __init__(self, rows: int, columns: int, seed: int) -> None:
        self.diagram, self.counts = path_diagram(rows, columns), path_counts(rows, columns)
        # By length, path and step. Memory that is never touched costs nothing.
        self.paths = np.zeros((rows * columns + 1, POOL_PATHS, rows * columns), np.uint8)
        self._seed, self._filled = seed, set[int]()

    def fill(self, lengths: set[int]) -> None:
        for length in lengths - self._filled:
            stream, links = new_stream(f"{self._seed} {length}"), np.zeros(64, np.int64)
            _fill(self.diagram, self.counts[length], length, stream, links, self.paths[length])
            self._filled.add(length)


path_pools = lru_cache(maxsize=1)(PathPools)


@compiled(_nrt=False, error_model="numpy")
def _fill(
    diagram: PathDiagram, count: int, length: int, stream: Stream, links: Integers, pool: Cells
) -> None:
    """A path from each equal share of the ranks, which evens out the pool's luck, shuffled."""
    for index in range(len(pool)):
        rank = min(count - 1, int((index + uniform(stream)) / len(pool) * count))
        place = np.int64(random_below(stream, index + 1))
        for step in range(length):
            pool[index, step] = pool[place, step]
        write_path(diagram, length, rank, links, pool[place])


@internal
def write_path(diagram: PathDiagram, length: int, rank: int, links: Integers, path: Cells) -> None:
    """The path of this rank, among those of `length` cells. `links` is space for a mask a cell."""
    first_arc, arc_child, arc_links, ways = diagram
    if length == 1:
        path[0] = rank
        return
    is_reversed, rank = rank & 1, rank >> 1
    node, links_left, ends = 0, np.int64(length - 1), np.int64(0)
    for cell in range(ways.shape[1]):
        arc = first_arc[node]
        while True:
            node, left = arc_child[arc], links_left - np.int64(bit_count(uint64(arc_links[arc])))
            if left >= 0:
                if rank < ways[node, left]:
                    break
                rank -= ways[node, left]
            arc += 1
        links_left = left
        links[cell] = rest = arc_links[arc]
        while rest:
            other = np.int64(lowest_bit(uint64(rest)))
            links[other] |= 1 << cell
            ends ^= 1 << other | 1 << cell
            rest &= rest - 1
    choices, used = ends & ends - 1 if is_reversed else ends, np.int64(0)
    for step in range(length):
        path[step] = here = np.int64(lowest_bit(uint64(choices)))
        used |= 1 << here
        choices = links[here] & ~used
