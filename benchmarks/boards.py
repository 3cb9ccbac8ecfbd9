"""Boards to order: making puzzles, and searching for the records. The targets are for ENABLE.

Run: python benchmarks/boards.py [make] [spread] [best3] [best4] [best5] [record5]

With no part named it runs all but record5, which tries at length to pass the best 5×5 known.
"""

import os
import sys
import tempfile
from pathlib import Path
from random import Random

from measure import DICTIONARY, show, wordwh

from wordwh.warehouse.opening import reading

COMMON = "select word from words_v1 where list_name = 'words' and zipf >= 3"


def boards(db: Path, *arguments: object) -> tuple[float, list[tuple[str, int]]]:
    """The seconds of a whole command, and its boards with their points."""
    seconds = wordwh(db, "boards", *arguments, "--name", "made", "--replace").seconds
    with reading(db) as warehouse:
        return seconds, warehouse.rows("select board, points from puzzles_v1 order by board_number")


def make(db: Path) -> None:
    puzzle = ["--list", "common", "--words", "40-80", "--longest", 9, "--every-tile"]
    orders = {
        "40 to 80 common words, one of 9 letters, every tile": puzzle,
        "the same, avoiding offensive words": [*puzzle, "--avoid", "offensive"],
        "hiding mistletoe": ["--list", "words", "--include", "mistletoe"],
    }
    for label, options in orders.items():
        seconds, made = boards(db, "make", "--count", 30, *options)
        show(f"make: {label}", f"{len(made)} boards in {seconds:.1f} s", "30 in 10 s")


def spread(db: Path) -> None:
    with reading(db) as warehouse:
        words = warehouse.column(f"{COMMON} and length between 4 and 9 and word not like '%q%'")
    for count in (20, 100, 1000):
        file = db.with_name("spread.txt")
        file.write_text("\n".join(Random(1).sample(sorted(words), count)))
        seconds, made = boards(db, "make", "--list", "words", "--spread", file, "--any-letters")
        show(f"spread: {count:,} common words", f"{len(made)} boards in {seconds:.1f} s")


def best(db: Path, label: str, target: str, *options: object) -> tuple[float, int]:
    seconds, [(board, points)] = boards(db, "best", "--list", "words", *options)
    show(f"best {label}: {board}", f"{points:,} points in {seconds:.1f} s", target)
    return seconds, points


def best3(db: Path) -> None:
    best(db, "3×3", "545", "--grid", "3x3", "--any-letters")


def best4(db: Path) -> None:
    results = [best(db, f"4×4, seed {seed}", "", "--seed", seed) for seed in range(1, 11)]
    reached = sum(seconds <= 30 and points >= 3623 for seconds, points in results)
    show("best 4×4: seeds that reach 3,623 within 30 s", f"{reached} of 10", "9 of 10")


def best5(db: Path) -> None:
    best(db, "5×5", "10,300 in 600 s", "--grid", "5x5", "--any-letters")


def record5(db: Path) -> None:
    options = ["--grid", "5x5", "--any-letters", "--restarts", 128]
    best(db, "5×5, 128 restarts", "past 10,397, the best known", *options)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (make, spread, best3, best4, best5, record5)}
    with tempfile.TemporaryDirectory() as folder:
        db = Path(folder, "wordwh.duckdb")
        wordwh(db, "ingest", "dictionary", DICTIONARY, "--name", "words")
        wordwh(db, "ingest", "wordfreq")
        wordwh(db, "ingest", "query", "common", COMMON)
        boards(db, "make", "--list", "common", "--count", 1)  # Compiles the kernels.
        show(f"{os.cpu_count()} cores", Path(DICTIONARY).name)
        for name in sys.argv[1:] or list(parts)[:-1]:
            parts[name](db)
