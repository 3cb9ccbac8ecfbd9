"""Designing dice, for ENABLE and for wordfreq's commonest words in other languages.

Run: python benchmarks/editions.py [english] [grids] [languages]
"""

import os
import sys
import tempfile
import unicodedata
from pathlib import Path

from measure import DICTIONARY, show, wordwh
from wordfreq import top_n_list

from wordwh import open as open_warehouse

DIFFERENT, POOREST = "different words in 100 games", "words a board, 5th percentile"
# Each language's script, and how its players would load a list.
LANGUAGES = {
    "fr": ("LATIN", ["--fold-accents"]),
    "de": ("LATIN", []),
    "es": ("LATIN", ["--fold-accents", "--keep", "ñ"]),
    "tr": ("LATIN", []),
    "ru": ("CYRILLIC", []),
    "el": ("GREEK", []),
    "he": ("HEBREW", []),
    "hi": ("DEVANAGARI", []),
}


def design(db: Path, name: str, grid: str = "4x4", target: str = "") -> None:
    """Times the whole command, and then repeats it from Python for its rows."""
    file = db.with_name("designed.toml")
    taken = wordwh(db, "editions", "design", "--list", name, "--grid", grid, "--output", file)
    rows = open_warehouse(db).editions.design(list_name=name, grid=grid, output=file).fetchall()
    show(f"{name}, {grid}", f"{taken.seconds:.1f} s, {taken.megabytes:.0f} MB", target and "60 s")
    for measure, wanted in {DIFFERENT: target, POOREST: target and "no fewer"}.items():
        (_, ours), (other, theirs) = (row[1:3] for row in rows if row[0] == measure)
        ratio = f" ({ours / theirs:.2f} times)" if theirs else ""
        show(f"  {measure}, and of {other}", f"{ours:,.0f} and {theirs:,.0f}{ratio}", wanted)


def english(db: Path) -> None:
    design(db, "words", target="1.35 times")


def grids(db: Path) -> None:
    for grid in ("3x3", "5x5", "6x6"):
        design(db, "words", grid)


def languages(db: Path) -> None:
    for language, (script, options) in LANGUAGES.items():
        words = top_n_list(language, 80_000)
        native = [it for it in words if unicodedata.name(it[0], "").startswith(script)]
        file = db.with_name(f"{language}.txt")
        file.write_text("\n".join(native), encoding="utf-8")
        wordwh(db, "ingest", "dictionary", file, "--language", language, *options)
        design(db, language)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (english, grids, languages)}
    with tempfile.TemporaryDirectory() as folder:
        db = Path(folder, "wordwh.duckdb")
        wordwh(db, "ingest", "dictionary", DICTIONARY, "--name", "words")
        wordwh(db, "simulate", "--boards", 1)  # Compiles the kernels.
        show(f"{os.cpu_count()} cores", Path(DICTIONARY).name)
        for name in sys.argv[1:] or parts:
            parts[name](db)
