"""Fixed Wordle openings on the original lists, as whole commands.

Run: python benchmarks/openings.py
"""

import csv
import os
import tempfile
from pathlib import Path

from measure import show, wordwh


def opening(db: Path, *options: str, target: str = "") -> None:
    output, before = db.with_name("openings.csv"), os.times().children_user
    command = wordwh(db, "wordle", "openings", *options, "--output", output)
    cpu_seconds = os.times().children_user - before
    best = next(csv.DictReader(output.read_text(encoding="utf-8").splitlines()))
    verdict = "proven" if best["is_proven"] == "true" else "best found"
    show(
        f"{' '.join(options)}: {best['words']}, {float(best['entropy_bits']):.5f}, {verdict}",
        f"{command.seconds:.1f} s, {cpu_seconds:.1f} CPU s, {command.megabytes:.0f} MB",
        target,
    )


def main(db: Path) -> None:
    wordwh(db, "ingest", "wordle")
    wordwh(db, "wordle", "openings", "--words", 1)  # Compiles.
    opening(db, "--words", "2", target="soare clint in 30 s")
    opening(db, "--with", "crane")
    opening(db, "--words", "3")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "openings.duckdb")
