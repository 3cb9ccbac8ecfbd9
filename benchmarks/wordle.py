"""Wordle: ratings, advice, the strategy search, proofs, the best openers, and reviews.

Run: python benchmarks/wordle.py [PART...]

The part `proof` searches all 12,972 openers, which takes minutes, and runs only if it is named.
The part `sample` estimates its time from a seeded sample.
"""

import random
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from measure import show, wordwh

from wordwh.warehouse.opening import reading
from wordwh.wordle.engine.exact.ranking import Leaders
from wordwh.wordle.engine.exact.table import EVERY_GUESS
from wordwh.wordle.engine.exact.trees import best_tree
from wordwh.wordle.engine.information import information
from wordwh.wordle.engine.kernel import letters_of
from wordwh.wordle.engine.limits import DEFAULT_HARD_WIDTH, DEFAULT_WIDTH, TURNS
from wordwh.wordle.engine.outcomes import DeadEnd
from wordwh.wordle.lists import WordleList, find_wordle_list

REPEATS = 5
TOP = 6
# From and to which place among the promising openers, and how many of those to time.
STRATA = ((0, 100, 10), (100, 1000, 20), (1000, None, 70))


def whole(db: Path, command: str, target: str = "") -> None:
    measured = wordwh(db, "wordle", *command.split())
    show(
        f"{command}: whole command",
        f"{measured.seconds:.2f} s, {measured.megabytes:.0f} MB",
        target,
    )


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
    games = best_tree(words.table(hard=hard), "salet", width=width)
    total = "no tree" if isinstance(games, DeadEnd) else f"{sum(map(len, games)):,} guesses"
    label = f"strategy salet: {'hard' if hard else 'normal'} mode, width {width}, searching"
    show(label, f"{total} in {time.perf_counter() - start:.2f} s", target)


def first_clue(db: Path, words: WordleList) -> None:
    advice(db, "with no clue, unrated")
    rating(db, words)
    advice(db, "with no clue, rated")
    advice(db, "raise=bybbg", "raise=bybbg")
    advice(db, "qajaq=bbbbb", "qajaq=bbbbb")  # A poor opener: over half of the answers remain.


def best_found(db: Path, words: WordleList) -> None:
    for width in (1, 10):
        search(words, width, hard=False)
    search(words, DEFAULT_WIDTH, hard=False, target="7,920")
    for width in (10, 50):
        search(words, width, hard=True)
    search(words, DEFAULT_HARD_WIDTH, hard=True, target="8,122")
    whole(db, "strategy salet")
    whole(db, "strategy salet --hard")


def optimum(db: Path, words: WordleList) -> None:
    for mode, target in (("normal", "7,920 in 1 s"), ("hard", "8,122 in 5 s")):
        start = time.process_time()
        games = best_tree(words.table(hard=mode == "hard"), "salet")
        total = "no tree" if isinstance(games, DeadEnd) else f"{sum(map(len, games)):,} guesses"
        seconds = time.process_time() - start
        show(f"prove salet: {mode} mode, clues to tree", f"{total} in {seconds:.2f} CPU s", target)
    whole(db, "strategy salet --prove")
    whole(db, "strategy salet --prove --hard")


def playing(db: Path, words: WordleList) -> None:
    whole(db, "best", "seconds")
    whole(db, "best --hard", "seconds")
    whole(db, "next raise=bybbg --by guesses")
    whole(db, "next qajaq=bbbbb --by guesses")
    whole(db, "review crane moist hoist", "a few seconds")
    whole(db, "review qajaq xylyl fuzzy mummy", "a few seconds")


def sample(db: Path, words: WordleList) -> None:
    """The more promising openers take longer, so each stratum has its own sample."""
    leaders = Leaders(words.table(hard=False, is_long=True), TOP, TURNS, words.guesses)
    start = time.process_time()
    leaders.table.memo.fill(0)  # Its pages are mapped once, which must not be scaled up.
    list(leaders.search(leaders.shortlist, DEFAULT_WIDTH))
    list(leaders.search(list(leaders.costs), EVERY_GUESS))
    seconds = time.process_time() - start
    others = [word for word in leaders.promising if word not in leaders.costs]
    for first, end, count in STRATA:
        stratum, start = others[first:end], time.process_time()
        list(leaders.search(random.Random(0).sample(stratum, count), EVERY_GUESS))
        seconds += (time.process_time() - start) / count * len(stratum)
    show(f"best --top {TOP} --prove: estimated", f"{seconds:.0f} CPU s", "under 1,200")


def proof(db: Path, words: WordleList) -> None:
    whole(db, f"best --top {TOP} --prove", "600 s on two cores")
    with reading(db) as warehouse:
        query = "select opener, total_guesses from strategies_v2 where is_proven order by 2, 1"
        for opener, total in warehouse.rows(query):
            show(f"  {opener}", f"{total:,} guesses")


if __name__ == "__main__":
    usual = (first_clue, best_found, optimum, playing, sample)
    parts = {part.__name__: part for part in (*usual, proof)}
    with tempfile.TemporaryDirectory() as folder:
        base, db = Path(folder, "base.duckdb"), Path(folder, "wordle.duckdb")
        wordwh(base, "ingest", "wordle")
        with reading(base) as warehouse:
            words = find_wordle_list(warehouse, None)
        # Compile the kernels, and load them into this process.
        wordwh(base, "wordle", "next", "raise=bybbg", "--by", "guesses")
        best_tree(WordleList("", words.answers[:9], words.answers[:9]).table(hard=False), "aback")
        for name in sys.argv[1:] or [part.__name__ for part in usual]:
            parts[name](Path(shutil.copy(base, db)), words)
