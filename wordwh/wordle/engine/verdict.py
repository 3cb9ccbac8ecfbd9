"""The result of searching one guess. It has its own module so that storing it needs no numba."""

from typing import NamedTuple


class Verdict(NamedTuple):
    """A guess's cost, or only that it costs at least so much. Of two, the greater says more."""

    word: str
    cost: int
    is_exact: bool
