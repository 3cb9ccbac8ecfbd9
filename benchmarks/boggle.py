"""Speed, size and memory of simulating, checking, querying, exporting and reporting.

Usage: python benchmarks/boggle.py [solver] [rows] [totals] [writer] [workers] [check] [asking]
[report]
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from measure import (
    DICTIONARY,
    Measured,
    against_yardstick,
    ask,
    median_and_range,
    show,
    wordwh,
    yardstick,
)

from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.batch import simulated_batch
from wordwh.boggle.engine.roll import BLOCK_BOARDS, roll
from wordwh.boggle.engine.solver import Solver
from wordwh.boggle.runs import add_batches, find_run
from wordwh.lists.stored import list_words
from wordwh.warehouse.opening import reading, writing

MILLION = 1_000_000
VIEWS = ("runs_v1", "board_probability_v1", "word_ranks_v1", "opportunity_v1", "vowel_outcomes_v1")


def rate(boards: int, timings: list[tuple[Measured, float]]) -> str:
    speed = f"{median(boards / it.seconds for it, _ in timings):,.0f} boards/s"
    ratios = [boards / it.seconds / baseline for it, baseline in timings if baseline]
    return f"{speed}, {median_and_range(ratios, '.0f')} B" if ratios else speed


def new_solver(db: Path) -> Solver:
    with reading(db) as warehouse:
        return Solver(list_words(warehouse, "words"), find_edition(None, "new").edition)


def solver(base: Path, db: Path) -> None:
    solver = new_solver(base)
    blocks = [roll(solver.edition, 1, start, start + 25_000) for start in range(0, 500_000, 25_000)]
    solver.solve(blocks[0])

    def solve() -> Measured:
        start = time.perf_counter()
        for boards in blocks:
            solver.solve(boards)
        return Measured(time.perf_counter() - start, 0)

    show("solver, one core, with path counts", rate(500_000, against_yardstick(solve, 5)), "200 B")


def simulated(base: Path, db: Path, boards: int, *options: object) -> Measured:
    return wordwh(shutil.copy(base, db), "simulate", "--boards", boards, *options)


def rows(base: Path, db: Path) -> None:
    timings = against_yardstick(lambda: simulated(base, db, MILLION), 7)
    (row_count,) = ask(db, "select count(*) from board_words_v1")
    row_bytes = (db.stat().st_size - base.stat().st_size) / row_count
    show("simulate, a million boards with rows", rate(MILLION, timings), "120 B, goal 160 B")
    show(f"  disk, {row_count:,} rows", f"{row_bytes:.2f} bytes a row", "4")
    show("  peak memory", f"{max(it.megabytes for it, _ in timings):,.0f} MB", "1,500 MB")
    timings = against_yardstick(lambda: simulated(base, db, 10 * MILLION), 1)
    show("simulate, ten million boards with rows", rate(10 * MILLION, timings))
    show("  peak memory", f"{timings[0][0].megabytes:,.0f} MB", "flat")


def totals(base: Path, db: Path) -> None:
    for boards, repeats in ((MILLION, 7), (10 * MILLION, 3)):
        timings = against_yardstick(partial(simulated, base, db, boards, "--totals-only"), repeats)
        peak = max(it.megabytes for it, _ in timings)
        show(f"--totals-only, {boards:,} boards", rate(boards, timings), "260 B, goal 700 B")
        show("  peak memory; file", f"{peak:,.0f} MB; {db.stat().st_size / 1e6:.1f} MB", "flat")


def writer(base: Path, db: Path) -> None:
    """Storing alone, of boards that are already solved.

    If a share s of the CPU time C is serial, n cores take C × (s + (1 - s) / n). Waits for the disk
    count as serial. Since both times come from one run, a change in the machine's speed cancels.
    """
    cores, solver = os.cpu_count(), new_solver(base)
    starts = range(0, MILLION, BLOCK_BOARDS)
    batches = [simulated_batch(solver, 1, it, it + BLOCK_BOARDS, True) for it in starts]
    costs, shares = [], []
    for _ in range(5):
        simulated(base, db, 1, "--name", "run")
        start, start_cpu = time.perf_counter(), time.process_time()
        with writing(db) as warehouse:
            for first in range(0, len(batches), 14):  # As often as simulate commits.
                add_batches(warehouse, find_run(warehouse, "run"), batches[first : first + 14])
        seconds, cpu = time.perf_counter() - start, time.process_time() - start_cpu
        costs.append(cpu)
        shares.append((cores * seconds / cpu - 1) / (cores - 1))
    show("storing a million solved boards", f"{median_and_range(costs, '.1f')} CPU-s")
    show("  the share of that which is serial", median_and_range(shares, ".0%"))


def workers(base: Path, db: Path) -> None:
    for count in (1, 2, 1024):
        measured = simulated(base, db, MILLION, "--workers", count)
        show(
            f"a million boards, --workers {count}", "{:.1f} s, {:,.0f} MB".format(*measured), "flat"
        )


def check(base: Path, db: Path) -> None:
    for boards in (MILLION // 10, MILLION, 3 * MILLION):
        simulated(base, db, boards)
        measured = wordwh(db, "check")
        show(f"check, {boards:,} boards", "{:.1f} s, {:,.0f} MB".format(*measured), "600 MB, flat")


def asking(base: Path, db: Path) -> None:
    simulated(base, db, MILLION)
    show("--help", f"{wordwh(db, '--help').seconds:.2f} s", "1 s")
    for view in VIEWS:
        with reading(db) as warehouse:
            start = time.perf_counter()
            warehouse.relation(f"from {view}").to_arrow_table()
            query = time.perf_counter() - start
        command = wordwh(db, "sql", f"from {view}", "--format", "table").seconds
        show(f"{view}: all rows; a table by `sql`", f"{query:.2f} s; {command:.2f} s", "1 s")
    if sys.platform != "win32":
        show("Ctrl-C during a heavy query", f"{interruption_seconds(db):.2f} s", "1 s")
    for boards in (10_000, 100_000, 300_000):
        wordwh(db, "simulate", "--boards", boards, "--name", boards)
        (row_count,) = ask(db, f"select count(*) from board_words_v1 where run_name = '{boards}'")
        exported = wordwh(db, "export", "board_words_v1", "--run", boards)
        show(f"export of {row_count:,} rows", "{:.1f} s, {:,.0f} MB".format(*exported), "flat")


def report(base: Path, db: Path) -> None:
    built = db.with_name("built.duckdb")
    wordwh(built, "build", "--dictionary", DICTIONARY)
    simulated(base, db, MILLION)
    wordwh(built, "report", db.parent / "report")  # Compiles the kernels.
    for label, warehouse in (("after build", built), ("a million boards", db)):
        time_report(label, warehouse)
        time_report(label, warehouse, "--findings-only")


def time_report(label: str, db: Path, *flags: str) -> None:
    folder = db.parent / "report"
    timings = against_yardstick(partial(wordwh, db, "report", folder, *flags), 3)
    seconds = median_and_range((it.seconds for it, _ in timings), ".1f")
    size = sum(it.stat().st_size for it in folder.iterdir()) / 1e6
    peak = max(it.megabytes for it, _ in timings)
    show(" ".join([f"{label}: report", *flags]), f"{seconds} s, {peak:,.0f} MB")
    show("  the folder", f"{size:.0f} MB")
    boards = median_and_range((it.seconds * rate for it, rate in timings), ",.0f")
    show("  the plain solver's boards in that time", boards, "10,000")


def interruption_seconds(db: Path) -> float:
    query = "select count(*) from board_words_v1 a join board_words_v1 b using (word)"
    command = [sys.executable, "-m", "wordwh", "sql", query, "--db", db]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        time.sleep(4)
        start = time.perf_counter()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    return time.perf_counter() - start


if __name__ == "__main__":
    known = (solver, rows, totals, writer, workers, check, asking, report)
    parts = {part.__name__: part for part in known}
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
