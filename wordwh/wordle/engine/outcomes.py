"""What the search reports. These have their own module so that handling them needs no numba."""

from collections.abc import Callable
from typing import NamedTuple

from wordwh.wordle.engine.clues import Turn

Game = tuple[Turn, ...]  # Played to its end, so its last guess is the answer.
Advance = Callable[[int], object]  # Called with each further amount of work done.


def ignore_progress(count: int) -> None:
    pass


class Verdict(NamedTuple):
    """A guess's cost, or only that it costs at least so much. Of two, the greater says more."""

    word: str
    cost: int
    is_exact: bool


class DeadEnd(NamedTuple):
    """A first clue after which the search found no way to win every game in time."""

    clue: str
    answer_count: int
