"""Every self-avoiding path on a grid, counted exactly by the frontier method (Knuth's SIMPATH).

A 6×6 grid has 10¹⁶ paths, too many to list. So the cells are visited in reading order, and each
chooses the earlier neighbours that it links to. What can still follow depends only on the open ends
among the last few cells, so choices that leave the same ends lead to the same node of a diagram.
A route through the diagram is one path, without a direction.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwh.boggle.engine.board import neighbours

Integers = NDArray[np.int64]
# A row for each partial choice, giving each cell's mate: the other end of the piece of path that
# ends at it. An untouched cell is its own mate. Two more mates index spare columns:
_LOOSE = 36  # The other end takes no more links, so it is an end of the whole path.
_DONE = 37  # This cell takes no more links. Once the path is whole, that goes for every cell.
Mates = NDArray[np.int8]
_MATE_BITS = 6


class PathDiagram(NamedTuple):
    first_arc: Integers  # By node, and one more. The root is node 0.
    arc_child: NDArray[np.int32]
    arc_links: Integers  # The mask of the earlier cells that the arc's cell links to.
    ways: Integers  # By node and number of links, the ways to finish with that many more.


@lru_cache(maxsize=2)
def path_diagram(rows: int, columns: int) -> PathDiagram:
    adjacent = neighbours(rows, columns)
    last_needed = [max((cell, *around)) for cell, around in enumerate(adjacent)]
    mates = np.arange(_DONE + 1, dtype=np.int8)[None, :]
    mates[:, len(adjacent) : _LOOSE] = _DONE
    levels, first_node = [], 0
    for cell, around in enumerate(adjacent):
        parents, links = np.arange(len(mates)) + first_node, np.zeros(len(mates), np.int64)
        first_node += len(mates)
        for other in (it for it in around if it < cell):
            linked, is_valid = _linked(mates, cell, other)
            mates = np.concatenate((mates, linked[is_valid]))
            parents = np.concatenate((parents, parents[is_valid]))
            links = np.concatenate((links, links[is_valid] | 1 << other))
        for leaving in (it for it, last in enumerate(last_needed) if last == cell):
            mates, is_valid = _retired(mates, leaving)
            mates, parents, links = mates[is_valid], parents[is_valid], links[is_valid]
        mates, children = _merged(mates[:, max(0, cell - columns) : cell + 2], mates)
        order = np.argsort(parents, kind="stable")
        levels.append((parents[order], children[order] + first_node, links[order]))

    ways = np.zeros((first_node + 1, len(adjacent)), np.int64)
    ways[-1, 0] = 1
    for parents, children, links in reversed(levels):
        for count in range(3):
            arcs = np.flatnonzero(np.bitwise_count(links) == count)
            nodes, starts = np.unique(parents[arcs], return_index=True)
            sums = np.add.reduceat(ways[children[arcs]], starts)
            ways[nodes, count:] += sums[:, : max(0, len(adjacent) - count)]
    parents, children, links = map(np.concatenate, zip(*levels, strict=True))
    first_arc = np.searchsorted(parents, np.arange(len(ways) + 1))
    return PathDiagram(first_arc, children.astype(np.int32), links, ways)


def path_counts(rows: int, columns: int) -> Integers:
    """By number of cells, how many paths there are, counting each direction."""
    return np.array([0, rows * columns, *2 * path_diagram(rows, columns).ways[0, 1:]], np.int64)


def _linked(mates: Mates, cell: int, other: int) -> tuple[Mates, NDArray[np.bool_]]:
    """The mates after a link between two cells, and whether they can still become one path."""
    each, one_end, other_end = np.arange(len(mates)), mates[:, cell], mates[:, other]
    makes_loop = (one_end == other) & (other != _LOOSE)
    is_valid = (one_end != _DONE) & (other_end != _DONE) & ~makes_loop
    linked = mates.copy()
    linked[:, [cell, other]] = _DONE
    linked[each, one_end], linked[each, other_end] = other_end, one_end
    linked[:, _LOOSE] = _LOOSE
    whole = np.flatnonzero((one_end == _LOOSE) & (other_end == _LOOSE))
    others = linked[whole, :_LOOSE]
    is_valid[whole] = ((others == _DONE) | (others == np.arange(_LOOSE))).all(axis=1)
    linked[whole, :_LOOSE] = _DONE
    return linked, is_valid


def _retired(mates: Mates, cell: int) -> tuple[Mates, NDArray[np.bool_]]:
    """The same, once a cell can get no more links. With only one, it is an end of the path."""
    ends = np.flatnonzero((mates[:, cell] != cell) & (mates[:, cell] != _DONE))
    is_valid = np.ones(len(mates), np.bool_)
    mates[ends], is_valid[ends] = _linked(mates[ends], cell, _LOOSE)
    is_valid[ends] &= (mates[ends, :_LOOSE] == _LOOSE).sum(axis=1) <= 2
    mates[:, cell] = _DONE
    return mates, is_valid


def _merged(frontier: Mates, mates: Mates) -> tuple[Mates, Integers]:
    """The different rows of `mates`, which `frontier` tells apart, and each row's place there."""
    keys = frontier @ (1 << _MATE_BITS * np.arange(frontier.shape[1]))
    _, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
    return mates[firsts], places
