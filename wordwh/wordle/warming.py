"""Compiling the exact search on another core, while the caller does something else.

It is the slowest kernel to compile, and numba compiles one at a time in a process. So a second
process plays a tiny game, and leaves the compiled code in the cache.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def warming_search() -> Iterator[None]:
    """The block's end waits for it. If it fails, the caller just compiles for itself."""
    from subprocess import DEVNULL, Popen

    # -P keeps a user's own numba.py or wordwh folder from being imported in place of the real one.
    command = [sys.executable or "", "-P", "-m", __name__]
    try:
        process = Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)
    except OSError:
        yield
        return
    try:
        yield
        process.wait()
    finally:
        process.kill()
        process.wait()


def play_tiny_game() -> None:
    """Its arrays have the types of the original lists'."""
    from wordwh.wordle.engine.exact.columns import measured
    from wordwh.wordle.engine.exact.ranking import best_in_seconds
    from wordwh.wordle.engine.exact.recursion import cost_with
    from wordwh.wordle.engine.exact.table import ClueTable

    if cost_with.stats.cache_path:  # type: ignore[attr-defined]
        words = ["crane", "crate", "trace"]
        best_in_seconds(ClueTable(words, words), 1, words)
        measured(words, words, [1, 1, 1])


if __name__ == "__main__":
    play_tiny_game()
