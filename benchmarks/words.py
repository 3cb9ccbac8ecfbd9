"""Finding and learning words, on the dictionary and on a list ten times its size.

Run: python benchmarks/words.py
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measure import DICTIONARY, show

import wordwh

ROUNDS = 3
SEARCHES = [
    {"pattern": "t?e?"},
    {"pattern": "*q[!u]*"},
    {"anagram": "aeinrs?"},
    {"from_rack": "aeinrst"},
    {"from_rack": "aeinr??"},
    {"from_rack": "aeinrst??"},
]
# Each copy has its alphabet shifted, which keeps the words' lengths and repeated letters.
TENFOLD = """
select translate(word, $alphabet, substring($alphabet || $alphabet, shift + 1, 26))
from words_v1, range(10) as shifts (shift)
where list_name = 'words'
"""


def timed(call: Callable[[], object]) -> tuple[float, float]:
    """The median CPU and wall seconds of a call, opening the file included."""
    times = []
    for _ in range(ROUNDS):
        cpu, wall = time.process_time(), time.perf_counter()
        call()
        times.append((time.process_time() - cpu, time.perf_counter() - wall))
    return median(cpu for cpu, _ in times), median(wall for _, wall in times)


def main(path: Path) -> None:
    client = wordwh.open(path)
    client.ingest.dictionary(DICTIONARY, name="words")
    client.ingest.wordfreq()
    client.simulate(totals_only=True)
    client.ingest.query("tenfold", TENFOLD, param={"alphabet": "abcdefghijklmnopqrstuvwxyz"})
    for search in SEARCHES:
        label = "find " + " ".join(f"{name}={text}" for name, text in search.items())
        cpu, wall = timed(partial(client.find, list_name="words", **search))
        show(label, f"{cpu:.2f} s of CPU, {wall:.2f} s", "0.5 s")
        tenfold, _ = timed(partial(client.find, list_name="tenfold", **search))
        show("  on ten times the words", f"{tenfold:.2f} s of CPU, {tenfold / cpu:.1f}×", "10×")
    cpu, wall = timed(client.learn)
    show("learn", f"{cpu:.2f} s of CPU, {wall:.2f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder, "wordwh.duckdb"))
