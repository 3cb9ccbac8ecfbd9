"""Searching for the board with the most points or words.

Each restart anneals a new board. Single steps cannot move a good cluster of tiles, so the board is
then jolted (shifted, or partly mirrored or shuffled) and annealed again, and kept if it is better.
After each round, the better half of the boards go on, with twice as many jolts each.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from wordwh.boggle.engine.annealing import TileIds
from wordwh.boggle.engine.order import Order, weighted
from wordwh.boggle.engine.workshop import HOT, WARM, Candidate, Workshop
from wordwh.parallel.workers import Workers

_EFFORT = 11  # The steps after a jolt, for each pair of cells. A new board gets twice as many.
_FIRST_JOLTS = 2
_FINALISTS = 4
_JOLT_DRAWS = 8
_START_DRAWS = 10
# Rich boards have few rare letters, so new tiles are drawn by this power of their frequency.
_FREQUENCY_POWER = 1.5
_NO_BOARD = Candidate(merit=-inf, tiles=np.empty(0, np.uint8), measures=[], solve_count=0)


class BestBoards(NamedTuple):
    boards: list[TileIds]  # Different ones, the best first.
    solve_count: int


def rounds(restarts: int) -> Iterator[tuple[int, int]]:
    """How many boards are in each round after the first annealing, and the jolts that each gets."""
    boards, jolts = restarts, _FIRST_JOLTS
    yield boards, jolts
    while boards > _FINALISTS:
        boards, jolts = max(boards // 2, _FINALISTS), jolts * 2
        yield boards, jolts


def search_count(restarts: int) -> int:
    return restarts + sum(boards * jolts for boards, jolts in rounds(restarts))


def best_boards(
    order: Order,
    maximised: int,
    restarts: int,
    seed: int,
    workers: Workers,
    advance: Callable[[int], None],
) -> BestBoards:
    text = " ".join(order.playable)
    frequencies = {tile: text.count(tile) ** _FREQUENCY_POWER for tile in order.edition.tile_ids}
    shop = Workshop(order, maximised, weighted(frequencies))
    solve_count = 0

    def searched(
        task: Callable[..., Candidate], tasks: Iterable[tuple[object, ...]]
    ) -> list[Candidate]:
        nonlocal solve_count
        found: list[Candidate] = []
        for candidate in workers.results(partial(task, shop), tasks):
            found.append(candidate)
            advance(1)
        solve_count += sum(it.solve_count for it in found)
        return found

    try:
        pool = searched(_restarted, [(f"{seed}/{number}",) for number in range(restarts)])
        retired: list[Candidate] = []
        for size, jolts in rounds(restarts):
            ranked = _ranked(shop, pool)
            retired += ranked[size:]
            pool = (ranked * size)[:size]  # If too few are different, the best go on twice.
            for jolt in range(jolts):
                tasks = [(it, f"{seed}/{size}/{jolt}/{at}") for at, it in enumerate(pool)]
                pairs = zip(pool, searched(_jolted, tasks), strict=True)
                pool = [new if new.merit >= old.merit else old for old, new in pairs]
    finally:
        shop.stop()
    return BestBoards([it.tiles for it in _ranked(shop, pool + retired)], solve_count)


def _ranked(shop: Workshop, candidates: list[Candidate]) -> list[Candidate]:
    different = {shop.identity(it.tiles): it for it in candidates if it.merit > -inf}
    return sorted(different.values(), key=lambda it: -it.merit)


def _restarted(shop: Workshop, name: str) -> Candidate:
    rng = Random(name)
    for _ in range(_START_DRAWS):
        if (start := shop.started(rng)) is not None:
            return shop.improved(start, name, 2 * _steps(shop), HOT)
    return _NO_BOARD


def _jolted(shop: Workshop, candidate: Candidate, name: str) -> Candidate:
    rng = Random(name)
    for _ in range(_JOLT_DRAWS):
        found = shop.improved(_jolt(shop, candidate.tiles, rng), name, 0, WARM)
        if found.merit > -inf:  # It still has its theme words.
            return shop.improved(found.tiles, name, _steps(shop), WARM)
    return shop.improved(candidate.tiles, name, _steps(shop), HOT)


def _jolt(shop: Workshop, tiles: TileIds, rng: Random) -> TileIds:
    """Move the tiles about from one side of the grid. The dice can still show them."""
    jolted = tiles.copy()
    grid = jolted.reshape(shop.edition.rows, shop.edition.columns)
    side = np.rot90(grid, rng.randrange(4))  # A view, so that changing it changes `jolted`.
    band = side[: rng.randint(1, max(len(side) // 2, 1))]
    match rng.choice(("shift", "slide", "mirror", "shuffle")):
        case "shift":
            side[:] = np.roll(side, 1, axis=0)
        case "slide":
            band[:] = np.roll(band, rng.choice((-1, 1)), axis=1)
        case "mirror":
            band[:] = band[:, ::-1].copy()
        case "shuffle":
            band = side[: max(len(side) // 2, 1)]
            band[:] = np.reshape(rng.sample(band.ravel().tolist(), band.size), band.shape)
    return jolted


def _steps(shop: Workshop) -> int:
    return _EFFORT * shop.edition.cell_count**2
