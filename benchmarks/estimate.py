"""The time to estimate a whole list, and whether its standard errors agree with a simulation.

Usage: python benchmarks/estimate.py [EDITION...]   (new, master and super-big by default)
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

from measure import DICTIONARY, against_yardstick, ask, show, wordwh

TARGETS = {"new": "70,000, goal 30,000", "master": "300,000, goal 100,000"}
PRECISION = """select count(*), sum(expected_paths), avg(sample_count),
    median(std_error / probability), max(std_error / probability)
    from planted_probability_v1 where is_possible"""
# For a word with many hits the simulation is the more precise, so z tests the estimate's error.
DIFFERENCES = """select count(*), avg(z), stddev(z), avg((abs(z) > 1.96)::int) from (
    select (run.probability - it.probability)
        / sqrt(it.probability * (1 - it.probability) / board_count + std_error ** 2) as z
    from planted_probability_v1 as it join board_probability_v1 as run using (word)
    where it.probability * board_count >= {}
)"""


def measure_edition(db: Path, edition: str) -> None:
    run = partial(wordwh, db, "estimate", "--edition", edition)
    wordwh(db, "ingest", "dictionary", DICTIONARY)
    run("toea")  # Compiles the kernels.
    show(f"{edition}: one word", f"{run('toea').seconds:.1f} s")
    [(measured, baseline)] = against_yardstick(run, 1)
    show(f"{edition}: the whole list", "{:.0f} s, {:,.0f} MB".format(*measured))
    if baseline:
        boards = f"{measured.seconds * baseline:,.0f}"
        show("  the plain solver's boards in that time", boards, TARGETS.get(edition, ""))
    possible, paths, samples, median, worst = ask(db, PRECISION)
    show("  possible words; their expected paths", f"{possible:,}; {paths and round(paths, 4)}")
    show("  planted boards for each", f"{samples:,.0f}")
    show("  relative standard error: median; worst", f"{median:.2%}; {worst:.2%}", "1%; 3%")
    wordwh(db, "simulate", "--boards", 10_000_000, "--totals-only", "--edition", edition)
    for hits in (50, 50_000):
        count, mean, deviation, beyond = ask(db, DIFFERENCES.format(hits))
        show(
            f"  against ten million boards: {count:,} words, {hits:,}+ hits",
            f"z: mean {mean:.3f}, s.d. {deviation:.3f}, {beyond:.1%} beyond 1.96",
            "0, 1, 5%",
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or ["new", "master", "super-big"]:
            measure_edition(Path(folder, f"{name}.duckdb"), name)
