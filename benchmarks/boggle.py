"""Speed, size and memory of simulating, querying, exporting, reporting and estimating.

Usage: python benchmarks/boggle.py [solver] [rows] [totals] [estimate]   (all by default)
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from measure import DICTIONARY, show, wordwh, yardstick

from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.roll import roll
from wordwh.boggle.engine.solver import Solver
from wordwh.lists.stored import list_words
from wordwh.warehouse.opening import reading

MILLION = 1_000_000
VIEWS = ("runs_v1", "board_probability_v1", "word_ranks_v1", "opportunity_v1", "vowel_outcomes_v1")


def rate(boards: int, seconds: Callable[[], float], repeats: int = 3) -> str:
    """The median of several timings, each against the yardstick just before and after it."""
    timings = []
    before = yardstick()
    for _ in range(repeats):
        speed, after = boards / seconds(), yardstick()
        timings.append((speed / ((before + after) / 2) if before and after else 0, speed))
        before = after
    ratio, speed = sorted(timings)[repeats // 2]
    spread = f" ({min(timings)[0]:.0f} to {max(timings)[0]:.0f})" if repeats > 1 else ""
    return f"{speed:,.0f} boards/s" + (f" = {ratio:.0f} B{spread}" if ratio else "")


def ask(db: Path, sql: str) -> tuple:
    with reading(db) as warehouse:
        return tuple(warehouse.rows(sql)[0])


def solver(base: Path, db: Path) -> None:
    edition = find_edition(None, "new").edition
    with reading(base) as warehouse:
        solver = Solver(list_words(warehouse, "words"), edition)
    blocks = [roll(edition, 1, start, start + 25_000) for start in range(0, 500_000, 25_000)]
    solver.solve(blocks[0])

    def seconds() -> float:
        start = time.perf_counter()
        for boards in blocks:
            solver.solve(boards)
        return time.perf_counter() - start

    show("solver, one core, with path counts", rate(500_000, seconds, 5), "150 B, then 200 B")


def simulated(base: Path, db: Path, boards: int, *options: str, repeats: int) -> tuple[str, float]:
    """The rate of the whole command on a fresh copy, and its peak megabytes."""
    peaks = []

    def seconds() -> float:
        shutil.copy(base, db)
        measured = wordwh(db, "simulate", "--boards", boards, *options)
        peaks.append(measured.megabytes)
        return measured.seconds

    return rate(boards, seconds, repeats), max(peaks)


def rows(base: Path, db: Path) -> None:
    speed, peak = simulated(base, db, MILLION, repeats=5)
    (row_count,) = ask(db, "select count(*) from board_words_v1")
    row_bytes = (db.stat().st_size - base.stat().st_size) / row_count
    show("simulate, a million boards with rows", speed, "80 B, then 120 B")
    show(f"  disk, {row_count:,} rows", f"{row_bytes:.2f} bytes a row", "4")
    show("  peak memory", f"{peak:,.0f} MB", "1,500 MB")
    show("--help", f"{wordwh(db, '--help').seconds:.2f} s", "1 s")
    for view in VIEWS:
        with reading(db) as warehouse:
            start = time.perf_counter()
            warehouse.relation(f"from {view}").to_arrow_table()
            query = time.perf_counter() - start
        command = wordwh(db, "sql", f"from {view}", "--format", "table").seconds
        show(f"{view}: all rows; a table by `sql`", f"{query:.2f} s; {command:.2f} s", "1 s")
    show("report", f"{wordwh(db, 'report', db.parent / 'report').seconds:.1f} s", "20 s")
    show("check", "{:.1f} s, {:,.0f} MB".format(*wordwh(db, "check")))
    if sys.platform != "win32":
        show("Ctrl-C during a heavy query", f"{interruption_seconds(db):.2f} s", "1 s")
    for boards in (10_000, 100_000, 300_000):
        wordwh(db, "simulate", "--boards", boards, "--name", boards)
        (row_count,) = ask(db, f"select count(*) from board_words_v1 where run_name = '{boards}'")
        exported = wordwh(db, "export", "board_words_v1", "--run", boards)
        show(f"export of {row_count:,} rows", "{:.1f} s, {:,.0f} MB".format(*exported), "flat")


def interruption_seconds(db: Path) -> float:
    query = "select count(*) from board_words_v1 a join board_words_v1 b using (word)"
    command = [sys.executable, "-m", "wordwh", "sql", query, "--db", db]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        time.sleep(4)
        start = time.perf_counter()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    return time.perf_counter() - start


def totals(base: Path, db: Path) -> None:
    for boards in (MILLION, 10 * MILLION):
        speed, peak = simulated(base, db, boards, "--totals-only", repeats=3)
        show(f"simulate --totals-only, {boards:,} boards", speed, "230 B")
        show("  peak memory; file", f"{peak:,.0f} MB; {db.stat().st_size / 1e6:.1f} MB", "flat")


def estimate(base: Path, db: Path) -> None:
    shutil.copy(base, db)
    wordwh(db, "estimate", "toea")
    show("estimate toea", f"{wordwh(db, 'estimate', 'toea').seconds:.1f} s")
    before, measured, after = yardstick(), wordwh(db, "estimate"), yardstick()
    allowed = f"{200_000 / ((before + after) / 2):.0f} s" if before and after else ""
    show("estimate, the whole list", "{:.0f} s, {:,.0f} MB".format(*measured), allowed)
    possible, paths, median, worst = ask(
        db,
        """select count(*), sum(expected_paths), median(std_error / probability),
        max(std_error / probability) from planted_probability_v1 where is_possible""",
    )
    show("  possible words; their expected paths", f"{possible:,}; {paths:.4f}")
    show("  relative standard error: median; worst", f"{median:.2%}; {worst:.2%}", "1%; 3%")
    sample = "select word from words_v1 where list_name = 'words' and hash(word) % 200 = 0"
    wordwh(db, "ingest", "query", "sample", sample)
    for edition in ("master", "super-big"):
        seconds = wordwh(db, "estimate", "--list", "sample", "--edition", edition).seconds
        show(f"  one word in 200, with {edition}", f"{seconds:.0f} s")
    wordwh(db, "drop", "sample", "--cascade")
    wordwh(db, "simulate", "--boards", 10 * MILLION, "--totals-only")
    count, mean, deviation, beyond = ask(
        db,
        """select count(*), avg(z), stddev(z), avg((abs(z) > 1.96)::int) from (
            select (run.probability - it.probability)
                / sqrt(it.probability * (1 - it.probability) / board_count + std_error ** 2) as z
            from planted_probability_v1 as it join board_probability_v1 as run using (word)
            where it.probability * board_count >= 50
        )""",
    )
    show(
        f"  against ten million boards, {count:,} words",
        f"z: mean {mean:.3f}, s.d. {deviation:.3f}, {beyond:.1%} beyond 1.96",
        "0, 1, 5%",
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (solver, rows, totals, estimate)}
    with tempfile.TemporaryDirectory() as folder:
        base, db = Path(folder, "base.duckdb"), Path(folder, "run.duckdb")
        wordwh(base, "ingest", "dictionary", DICTIONARY, "--name", "words")
        wordwh(base, "ingest", "wordle")
        wordwh(base, "ingest", "wordfreq")
        wordwh(base, "wordle", "rate")
        wordwh(shutil.copy(base, db), "simulate", "--boards", 10)  # Compiles the kernels.
        show(
            f"{os.cpu_count()} cores, {Path(DICTIONARY).name}; B", f"{yardstick() or 'unknown'}"[:7]
        )
        for name in sys.argv[1:] or parts:
            parts[name](base, db)
