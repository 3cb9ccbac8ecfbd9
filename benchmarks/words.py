"""Finding and learning words, on the dictionary and on a list ten times its size.

Run: python benchmarks/words.py
"""

import time
from collections.abc import Callable, Sized
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measure import DICTIONARY, show

import wordwh

ROUNDS = 3
SEARCHES = [
    ("words_matching_v1", "pattern", "t?e?"),
    ("words_matching_v1", "pattern", "*q[!u]*"),
    ("anagrams_v1", "anagram", "aeinrs?"),
    ("words_from_v1", "from_rack", "aeinrst"),
    ("words_from_v1", "from_rack", "aeinr??"),
    ("words_from_v1", "from_rack", "aeinrst??"),
]
# Each copy has its alphabet shifted, which keeps the words' lengths and repeated letters.
TENFOLD = """
select translate(word, $alphabet, substring($alphabet || $alphabet, shift + 1, 26))
from words_v1, range(10) as shifts (shift)
where list_name = 'words'
"""


def timed(label: str, call: Callable[[], Sized], target: str = "") -> None:
    """Show the median CPU and wall seconds of a call, opening the file included."""
    cpus, walls = [], []
    for _ in range(ROUNDS):
        cpu, wall = time.process_time(), time.perf_counter()
        rows = call()
        cpus.append(time.process_time() - cpu)
        walls.append(time.perf_counter() - wall)
    result = f"{median(cpus):.2f} s of CPU, {median(walls):.2f} s"
    show(f"{label}: {len(rows):,} rows", result, target)


def main(path: Path) -> None:
    client = wordwh.open(path)
    client.ingest.dictionary(DICTIONARY, name="words")
    client.ingest.wordfreq()
    client.simulate(totals_only=True)
    client.ingest.query("tenfold", TENFOLD, param={"alphabet": "abcdefghijklmnopqrstuvwxyz"})
    for macro, keyword, text in SEARCHES:
        query = partial(client.sql, f"from {macro}($name, $text)", text=text)
        timed(f"{macro} {text}", partial(query, name="words"), "0.5 s")
        timed("  on ten times the words", partial(query, name="tenfold"), "10 times as long")
        find = partial(client.find, list_name="words", **{keyword: text})
        timed("  find, with hooks and chances", find, "0.5 s")
    timed("learn", client.learn)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder, "wordwh.duckdb"))
