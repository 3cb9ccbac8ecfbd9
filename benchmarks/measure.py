"""What the benchmarks share: timing whole commands, and the yardstick B."""

import os
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from wordwh.warehouse.opening import reading

TEST_DATA = Path(os.environ["WORDWH_TEST_DATA"]) if os.environ.get("WORDWH_TEST_DATA") else None
# ENABLE where the reference data is at hand, and else the bundled list.
DICTIONARY = str(TEST_DATA / "data" / "enable1.txt") if TEST_DATA else "scowl"


class Measured(NamedTuple):
    seconds: float
    megabytes: float  # Peak resident memory, sampled every 20 ms.


def wordwh(db: Path, *arguments: object) -> Measured:
    """Run a whole command in a new process, discarding what it prints."""
    command = [sys.executable, "-m", "wordwh", *map(str, arguments)]
    with tempfile.TemporaryFile() as errors:
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(
            command,
            env=os.environ | {"WORDWH_DB": str(db)},
            stdout=subprocess.DEVNULL,
            stderr=errors,
        )
        while process.poll() is None:
            try:
                peak = max(peak, process.memory_info().rss)
            except psutil.Error:
                break
            time.sleep(0.02)
        if process.wait() != 0:
            errors.seek(0)
            sys.exit(f"{command} failed:\n{errors.read().decode()}")
        return Measured(time.perf_counter() - start, peak / 1e6)


def yardstick() -> float | None:
    """B: the boards a second of the plain solver in the reference data, timed now."""
    if TEST_DATA is None:
        return None
    rate: float = runpy.run_path(str(TEST_DATA / "baseline.py"))["boards_per_second"]()
    return rate


def against_yardstick(work: Callable[[], Measured], repeats: int) -> list[tuple[Measured, float]]:
    """Each timing with B, the mean of just before and just after it, or 0 if that is unknown."""
    timings, before = [], yardstick() or 0
    for _ in range(repeats):
        measured, after = work(), yardstick() or 0
        timings.append((measured, (before + after) / 2))
        before = after
    return timings


def median_and_range(values: Iterable[float], style: str) -> str:
    ordered = sorted(values)
    return f"{median(ordered):{style}} ({ordered[0]:{style}} to {ordered[-1]:{style}})"


def ask(db: Path, sql: str) -> tuple:
    with reading(db) as warehouse:
        return tuple(warehouse.rows(sql)[0])


def show(label: str, value: str, target: str = "") -> None:
    print(f"{label:<58} {value:<34} {f'target: {target}' if target else ''}".rstrip(), flush=True)
