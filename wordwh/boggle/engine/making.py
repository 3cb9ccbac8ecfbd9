"""Finding different boards that meet an order.

Attempt k depends only on the seed and k, and attempts are read in order. So the boards do not
depend on the number of workers, and a time limit can only cut their list short.
"""

import time
from collections import Counter
from collections.abc import Callable
from itertools import count
from math import inf
from random import Random
from typing import NamedTuple

from wordwh.boggle.engine import annealing
from wordwh.boggle.engine.annealing import TileIds
from wordwh.boggle.engine.order import Order
from wordwh.boggle.engine.workshop import HOT, Workshop
from wordwh.parallel.workers import Workers

REPEAT = "repeat"  # The fault of a good board that was found before.
CROWDED = "crowded"  # The fault of a board with more paths than the solver has room for.
# An attempt's steps, for each pair of cells. Attempts take these in turn, since loose conditions
# are met sooner by starting again, and tight ones by going on.
_EFFORTS = (5, 10, 20, 80)


class Made(NamedTuple):
    boards: list[TileIds]
    attempt_count: int
    faults: Counter[str]  # For each field of the order, the attempts that ended without meeting it.


class Attempt(NamedTuple):
    tiles: TileIds | None
    faults: list[str]


def make_boards(
    order: Order,
    wanted: int,
    seed: int,
    seconds: float,
    workers: Workers,
    advance: Callable[[int], None],
) -> Made:
    shop = workshop_for(order)
    boards: dict[bytes, TileIds] = {}
    faults: Counter[str] = Counter()
    deadline, attempt_count = time.monotonic() + seconds, 0
    try:
        for tried in workers.queue(attempt, ((shop, seed, it) for it in count())).polled():
            if tried is not None:
                attempt_count += 1
                faults.update(tried.faults)
                if tried.tiles is not None and shop.identity(tried.tiles) in boards:
                    faults[REPEAT] += 1
                elif tried.tiles is not None:
                    boards[shop.identity(tried.tiles)] = tried.tiles
                    advance(1)
                if len(boards) == wanted or shop.is_stopped:
                    break
            if time.monotonic() > deadline:
                shop.stop()  # The attempt in hand now ends, and still says what it lacked.
    finally:
        shop.stop()
    return Made(list(boards.values()), attempt_count, faults)


def workshop_for(order: Order) -> Workshop:
    """One in which any board that meets the order will do."""
    faces = [face for die in order.edition.dice for face in die]
    return Workshop(order, annealing.NO_MEASURE, faces)


def attempt(shop: Workshop, seed: int | str, number: int) -> Attempt:
    order, name = shop.order, f"{seed}/{number}"
    start = shop.started(Random(name))
    if start is None:
        return Attempt(None, ["longest" if order.needs_long_word else "theme"])
    steps = _EFFORTS[number % len(_EFFORTS)] * order.edition.cell_count**2
    found = shop.improved(start, name, steps, HOT)
    if found.merit == 0:
        return Attempt(found.tiles, [])
    if found.merit == -inf:
        return Attempt(None, [CROWDED])
    measures = found.measures
    is_met = {
        "words": order.words.least <= measures[annealing.WORDS] <= order.words.most,
        "points": order.points.least <= measures[annealing.POINTS] <= order.points.most,
        "every_tile": measures[annealing.USED_CELLS] >= order.cells_to_use,
        "avoided": measures[annealing.AVOIDED_WORDS] == 0,
    }
    return Attempt(None, [condition for condition in is_met if not is_met[condition]])
