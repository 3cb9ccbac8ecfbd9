"""Ingest scales: word lists linearly in time and memory, occurrence rows in flat memory."""

import random
import shutil
import tempfile
from pathlib import Path

from measure import DICTIONARY, Measured, show, wordwh

from wordwh.bundled import DATA_FOLDER

WORD_COUNTS = (1_000, 170_000, 850_000, 1_700_000)
BOARD_COUNTS = (50_000, 200_000, 500_000)


def made_up_words(count: int) -> list[str]:
    """Real words with a letter before them, shuffled, which is the slow case for sorting."""
    stems = (DATA_FOLDER / "scowl.txt").read_text(encoding="ascii").split()
    return random.Random(0).sample([a + stem for a in "abcdefghijklmnop" for stem in stems], count)


def word_lists(folder: Path) -> None:
    """The smallest list gives the cost of starting, which the cost of a word leaves out."""
    db, file = folder / "lists.duckdb", folder / "words.txt"
    start: Measured | None = None
    for count in WORD_COUNTS:
        db.unlink(missing_ok=True)
        wordwh(db, "ingest", "wordle")
        file.write_text("\n".join(made_up_words(count)), encoding="ascii")
        took = wordwh(db, "ingest", "dictionary", file)
        label = f"ingest dictionary, {count:,} words"
        show(label, f"{took.seconds:.1f} s, {took.megabytes:.0f} MB")
        if start is None:
            start = took
            continue
        added = (count - WORD_COUNTS[0]) / 1e6
        seconds, megabytes = took.seconds - start.seconds, took.megabytes - start.megabytes
        each = f"{seconds / added:.1f} µs, {megabytes / added:.0f} bytes"
        show("  for each added word", each, "the same at every size")


def runs(folder: Path) -> None:
    """Each file is an export of a simulated run, loaded into a warehouse with only the list."""
    empty, made, db = (folder / f"{name}.duckdb" for name in ("empty", "made", "loaded"))
    wordwh(empty, "ingest", "dictionary", DICTIONARY)
    shutil.copy(empty, made)
    for count in BOARD_COUNTS:
        wordwh(made, "simulate", "--boards", count)
        for command, view, name, options, target in [
            ("boards", "boards_v1", "boards.csv", [], ""),
            ("occurrences", "board_words_v1", "rows.csv", ["--boards", count], "flat memory"),
            ("occurrences", "board_words_v1", "rows.parquet", ["--boards", count], "flat memory"),
        ]:
            wordwh(made, "export", view, "--output", folder / name)
            shutil.copy(empty, db)
            took = wordwh(db, "ingest", command, folder / name, *options)
            size = (folder / name).stat().st_size / 1e6
            label = f"ingest {command}, {count:,} boards, {size:,.0f} MB {name.split('.')[1]}"
            show(label, f"{took.seconds:.1f} s, {took.megabytes:.0f} MB", target)
            (folder / name).unlink()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        word_lists(Path(name))
        runs(Path(name))
