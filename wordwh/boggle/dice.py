"""Which faces of an edition's dice cost most, and what to put on them instead."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

from wordwh.boggle.defaults import DEFAULT_EDITION, DEFAULT_SEED
from wordwh.boggle.editions import EditionName, dice_notes, find_dice
from wordwh.boggle.engine.edition import Edition, written
from wordwh.errors import UserError
from wordwh.lists.names import chosen_dictionary
from wordwh.lists.stored import list_words
from wordwh.mentions import flag
from wordwh.options import ListName, Option, Seed, WorkerCount
from wordwh.output.rows import Rows, typed_rows
from wordwh.parallel.workers import open_workers
from wordwh.warehouse.job import Job

if TYPE_CHECKING:
    from wordwh.boggle.engine.relettering import Totals

COLUMNS = {"die": str, "face": str, "tile": str} | dict.fromkeys(
    ("points_gained", "ci_low", "ci_high", "words_gained", "words_ci_low", "words_ci_high"), float
)
BOARDS_ON_4X4 = 20_000
# Choosing tries every tile on every die, so a board costs far more than one that only measures.
MEASURED_PER_CHOOSING_BOARD = 5
BATCH_BOARDS = 100
# A letter that no die has is tried if it makes up this share of the list's letters.
LEAST_LETTER_SHARE = 0.005


def dice(
    job: Job,
    *,
    list_name: ListName = None,
    edition: EditionName = DEFAULT_EDITION,
    top: Annotated[int, Option("How many faces to show.", "N", 1)] = 10,
    boards: Annotated[
        int | None,
        Option("Boards to measure on; by default 20,000, or fewer past 4×4.", "N", 500, 10_000_000),
    ] = None,
    seed: Seed = DEFAULT_SEED,
    workers: WorkerCount = None,
) -> Rows:
    """Rank the dice's faces by the points that a board would gain if one were relettered.

    One sample of boards chooses each face's new tile and the order of the rows. A fresh sample
    gives the gains and their 95% intervals.

    Example: wordwh dice --edition classic
    """
    with job.reading() as warehouse:
        name = chosen_dictionary(warehouse, list_name)
        found_edition, words = find_dice(warehouse, edition, name), list_words(warehouse, name)
        job.note(*dice_notes(warehouse, found_edition, name))
    rules = found_edition.edition
    from wordwh.boggle.engine import relettering
    from wordwh.boggle.engine.solver import Solver

    letters = _common_letters(rules.spelling.letters("".join(words)))
    solver = Solver(words, relettering.with_spare_tiles(rules, letters))
    tiles = solver.edition.tiles
    measuring_count = boards or _default_boards(rules)
    choosing_count = measuring_count // MEASURED_PER_CHOOSING_BOARD

    with open_workers(workers, None) as pool:

        def batches(
            stage: str, placed: Sequence[tuple[int, str]], count: int
        ) -> Iterator["Totals"]:
            advance = job.progress(f"Boards to {stage}", count)
            tasks = (
                (solver, rules, placed, f"{seed}/{stage}/{at}", min(BATCH_BOARDS, count - at))
                for at in range(0, count, BATCH_BOARDS)
            )
            for batch in pool.results(relettering.placed_values, tasks):
                advance(len(batch))
                yield batch

        every_placing = relettering.placings(rules, tiles)
        ranked = relettering.best_changes(
            rules, tiles, batches("choose", every_placing, choosing_count)
        )
        if not (changes := ranked[:top]):
            raise UserError(
                f'"{name}" has no letter to put on these dice. Pick another {flag("--list")}.'
            )
        gains = relettering.measured_gains(
            rules, changes, batches("measure", relettering.placings_for(changes), measuring_count)
        )
    rows = [
        (written(rules.dice[it.die]), it.face, it.tile, *points.with_interval, *found.with_interval)
        for it, (points, found) in zip(changes, gains, strict=True)
    ]
    return typed_rows(
        COLUMNS,
        rows,
        f'Gains a board, with "{name}" and the edition "{rules.name}". Each row is one change on '
        "its own, to one face.",
        f"{choosing_count:,} boards chose the tiles and the order, from {len(tiles)} tiles on "
        f"{len(ranked)} faces. {measuring_count:,} others gave the gains and their 95% intervals.",
    )


def _default_boards(edition: Edition) -> int:
    """A larger grid has more dice to try and slower boards, so it gets fewer boards."""
    share: float = min(1, 16 / edition.cell_count) ** 2.5
    return round(BOARDS_ON_4X4 * share / 500) * 500


def _common_letters(letters: str) -> list[str]:
    counts = Counter(letters)
    return [
        it for it, count in counts.most_common() if count >= LEAST_LETTER_SHARE * counts.total()
    ]
