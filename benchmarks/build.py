"""`wordwh build` with no kernel compiled, as after a fresh install, and then with all of them."""

import os
import tempfile
from pathlib import Path

from measure import median_and_range, show, wordwh

if __name__ == "__main__":
    first, later = [], []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["NUMBA_CACHE_DIR"] = folder
            first.append(wordwh(Path(folder, "first.duckdb"), "build").seconds)
            later.append(wordwh(Path(folder, "later.duckdb"), "build").seconds)
    show("the first build", f"{median_and_range(first, '.1f')} s", "25 s, goal 10 s")
    show("a build with compiled kernels", f"{median_and_range(later, '.1f')} s")
