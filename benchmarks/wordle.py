"""Wordle: rating every opener, advice as a whole command, and the strategy search.

Run: python benchmarks/wordle.py
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from measure import show, wordwh

from wordwh.warehouse.opening import reading
from wordwh.wordle.engine.information import information
from wordwh.wordle.engine.kernel import letters_of
from wordwh.wordle.engine.limits import DEFAULT_HARD_WIDTH, DEFAULT_WIDTH
from wordwh.wordle.engine.strategy import DeadEnd, best_strategy
from wordwh.wordle.lists import WordleList, find_wordle_list

REPEATS = 5


def rating(db: Path, words: WordleList) -> None:
    start = time.perf_counter()
    information(letters_of(words.guesses), letters_of(words.answers))
    label = f"rate: computing {len(words.guesses):,} by {len(words.answers):,}"
    show(label, f"{time.perf_counter() - start:.2f} s", "under 3 s")
    command = wordwh(db, "wordle", "rate")
    show("rate: the whole command", f"{command.seconds:.2f} s, {command.megabytes:.0f} MB")


def advice(db: Path, label: str, *clues: str) -> None:
    seconds = median(wordwh(db, "wordle", "next", *clues).seconds for _ in range(REPEATS))
    show(f"next {label}: whole command, median of {REPEATS}", f"{seconds:.2f} s", "about 1 s")


def search(words: WordleList, width: int, *, hard: bool, target: str = "") -> None:
    start = time.perf_counter()
    games = best_strategy("salet", words.answers, words.guesses, width=width, hard=hard)
    total = "no tree" if isinstance(games, DeadEnd) else f"{sum(map(len, games)):,} guesses"
    label = f"strategy salet: {'hard' if hard else 'normal'} mode, width {width}, searching"
    show(label, f"{total} in {time.perf_counter() - start:.2f} s", target)


def main(db: Path) -> None:
    wordwh(db, "ingest", "wordle")
    with reading(db) as warehouse:
        words = find_wordle_list(warehouse, None)

    advice(db, "with no clue, unrated")
    rating(db, words)
    advice(db, "with no clue, rated")
    advice(db, "raise=bybbg", "raise=bybbg")
    advice(db, "qajaq=bbbbb", "qajaq=bbbbb")  # A poor opener: over half of the answers remain.

    best_strategy("cat", ["bat", "hat", "mat"], ["bat", "cat", "hat", "mat"], width=1)  # Compiles.
    for width in (1, 10):
        search(words, width, hard=False)
    search(words, DEFAULT_WIDTH, hard=False, target="7,920")
    for width in (10, 50):
        search(words, width, hard=True)
    search(words, DEFAULT_HARD_WIDTH, hard=True, target="8,122")
    for options in ((), ("--hard",)):
        command = wordwh(db, "wordle", "strategy", "salet", *options)
        label = " ".join(("strategy salet", *options))
        show(f"{label}: the whole command", f"{command.seconds:.2f} s, {command.megabytes:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "wordle.duckdb")
