"""The shape of a word's paths on a board."""

from collections.abc import Sequence
from itertools import pairwise

Path = Sequence[int]


def turns(path: Path, columns: int) -> int:
    """Changes of direction along a path of cells, which count from 0, row by row."""
    places = [divmod(cell, columns) for cell in path]
    steps = [(to[0] - start[0], to[1] - start[1]) for start, to in pairwise(places)]
    return sum(step != next_step for step, next_step in pairwise(steps))


def straightest(paths: Sequence[Path], columns: int) -> Path:
    """The path with the fewest turns: the one that stands for the word on that board."""
    return min(paths, key=lambda path: (turns(path, columns), tuple(path)))
