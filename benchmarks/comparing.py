"""`dice` and `compare` as whole commands, and how often `compare`'s interval for a mean covers.

Run: python benchmarks/comparing.py [time] [coverage]
"""

import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from measure import DICTIONARY, show, wordwh
from numpy.typing import NDArray

from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.roll import roll
from wordwh.boggle.engine.solver import Solver
from wordwh.lists.stored import list_words
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.opening import writing

POOL_BOARDS = 50_000
TRIALS = 300
MEASURES = ["words", "points", "paths"]
Scores = NDArray[np.int64]  # A row per board, and a column per measure.


def timed(db: Path, *arguments: str, target: str = "") -> None:
    before = os.times().children_user
    command = wordwh(db, *arguments)
    cpu_seconds = os.times().children_user - before
    value = f"{command.seconds:.1f} s, {cpu_seconds:.1f} CPU s, {command.megabytes:.0f} MB"
    show(" ".join(arguments), value, target)


def times(db: Path) -> None:
    for edition in ("new", "classic"):
        wordwh(db, "simulate", "--edition", edition, "--name", edition)
    timed(db, "compare", "new", "classic")
    timed(db, "compare", "new", "classic", "--by-word")
    for edition in ("new", "big", "super-big"):
        timed(db, "dice", "--edition", edition, target="under 60 s")


def coverage(warehouse: Warehouse) -> None:
    """Runs are drawn from a pool of solved boards, so the pool's own difference is the truth."""
    new, words = find_edition(None, "new").edition, list_words(warehouse, "words")
    dice = tuple(tuple(face.replace("z", "s") for face in die) for die in new.dice)
    pools = []
    for edition in (replace(new, dice=dice), new):
        solved = Solver(words, edition).solve(roll(edition, 1, 0, POOL_BOARDS), keep_rows=False)
        pools.append(np.stack([solved.word_counts, solved.points, solved.path_counts], axis=1))
    truth = (pools[0] - pools[1]).mean(axis=0)
    rng = np.random.RandomState(1)
    for label, count_b in [("two seeds", 1000), ("one seed", 1000), ("one seed", 2500)]:
        covered = 0
        for _ in range(TRIALS):
            picks_b = rng.randint(POOL_BOARDS, size=count_b)
            picks_a = picks_b[:1000] if label == "one seed" else rng.randint(POOL_BOARDS, size=1000)
            store(warehouse, pools[0][picks_a], pools[1][picks_b])
            intervals = warehouse.rows("select ci_low, ci_high from compare_means_v1('a', 'b')")
            covered += sum(
                low <= it <= high for (low, high), it in zip(intervals, truth, strict=True)
            )
        show(
            f"coverage: {label}, 1,000 and {count_b:,} boards", f"{covered} of {3 * TRIALS}", "95%"
        )


def store(warehouse: Warehouse, *runs: Scores) -> None:
    """As much of the runs a and b as the comparison reads, in place of any others."""
    with warehouse.transaction():
        for table in ("runs", "run_boards", "run_vowel_totals"):
            warehouse.execute(f"delete from _store.{table}")
        for run_id, scores in enumerate(runs):
            count = len(scores)
            warehouse.execute(
                "insert into _store.runs values ($id, $name, '', '', '', 1, $n, $n, true, 1)",
                id=run_id,
                name="ab"[run_id],
                n=count,
            )
            boards = dict(zip(("word_count", "points", "path_count"), scores.T, strict=True))
            warehouse.insert("run_boards", {"board_number": range(count), **boards}, run_id=run_id)
            sums = {"total": scores.sum(axis=0), "total_of_squares": (scores**2).sum(axis=0)}
            warehouse.insert(
                "run_vowel_totals", {"target": MEASURES, **sums}, run_id=run_id, board_count=count
            )


if __name__ == "__main__":
    parts = sys.argv[1:] or ["time", "coverage"]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "comparing.duckdb"
        wordwh(path, "ingest", "dictionary", DICTIONARY, "--name", "words")
        if "time" in parts:
            times(path)
        if "coverage" in parts:
            with writing(path) as opened:
                coverage(opened)
