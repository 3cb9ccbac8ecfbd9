from collections import Counter

import numpy as np
import pytest
from numba import njit
from scipy import stats

from wordwh.boggle.engine.path_diagram import path_counts, path_diagram
from wordwh.boggle.engine.path_drawing import PathPools, write_path

pytestmark = pytest.mark.kernel


def plain_paths(rows, columns, length):
    def touch(one, other):
        apart = abs(one // columns - other // columns), abs(one % columns - other % columns)
        return max(apart) == 1

    cells = range(rows * columns)
    paths = [(cell,) for cell in cells]
    for _ in range(length - 1):
        paths = [
            (*path, cell)
            for path in paths
            for cell in cells
            if touch(path[-1], cell) and cell not in path
        ]
    return paths


@njit
def path_of_rank(diagram, length, rank):
    path = np.zeros(length, np.uint8)
    write_path(diagram, length, rank, np.zeros(64, np.int64), path)
    return path


def test_the_counts_are_the_published_ones():
    assert path_counts(4, 4)[[1, 2, 3, 8, 13, 16]].tolist() == [
        16,
        84,
        408,
        183472,
        2644520,
        343184,
    ]
    # The totals are A236690 of the OEIS.
    totals = [path_counts(side, side).sum() for side in range(1, 6)]
    assert totals == [1, 64, 10_305, 12_029_640, 115_066_382_913]


@pytest.mark.parametrize(
    ("rows", "columns", "longest"),
    [(1, 1, 1), (1, 6, 6), (6, 1, 6), (2, 4, 8), (4, 2, 8), (3, 3, 9), (3, 6, 4), (6, 6, 4)],
)
def test_the_ranks_give_every_path_once(rows, columns, longest):
    diagram, counts = path_diagram(rows, columns), path_counts(rows, columns)
    for length in range(1, longest + 1):
        ranked = [tuple(path_of_rank(diagram, length, rank)) for rank in range(counts[length])]

        assert sorted(ranked) == plain_paths(rows, columns, length)


def test_any_stretch_of_a_pool_is_a_fair_sample():
    pools = PathPools(3, 3, seed=1)
    pools.fill({4})
    drawn = Counter(map(tuple, pools.paths[4, 1000:11_000, :4].tolist()))

    assert sorted(drawn) == plain_paths(3, 3, 4)
    assert stats.chisquare(list(drawn.values())).pvalue > 0.001
