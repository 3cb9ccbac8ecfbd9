"""Today's Wordle: advice, reviews, the best openers, the backtest, and a player's year.

Run: python benchmarks/wordle_today.py [PART...]

It needs the reference data, for a real history and a real player's games.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from measure import TEST_DATA, ask, show, wordwh

REPEATS = 3
YEAR = 365
# Openings that leave thousands of words are the slowest, above all with three turns left.
POOR = "qajaq=bbbbb xylyl=bbbbb fuzzy=bbbbb"


def whole(db: Path, command: str, target: str, repeats: int = 1) -> None:
    runs = [wordwh(db, "wordle", *command.split()) for _ in range(repeats)]
    seconds, megabytes = median(it.seconds for it in runs), max(it.megabytes for it in runs)
    show(command, f"{seconds:.2f} s, {megabytes:.0f} MB", target)


def advice(db: Path, data: Path) -> None:
    for clues in ("", "raise=bybbg", "qajaq=bbbbb", POOR):
        for ranking in ("information", "guesses"):
            whole(db, f"next --today --by {ranking} {clues}", "2 s, 1 GB", REPEATS)
    whole(db, "next --today raise=bybbg,gbbbb,bbbbb,bbybb", "", REPEATS)


def searching(db: Path, data: Path) -> None:
    for mode in ("", " --hard"):
        whole(db, f"review --today crane moist hoist{mode}", "5 s, 1 GB", REPEATS)
        whole(db, f"best --today{mode}", "20 s, 1 GB")
    whole(db, "review --today qajaq xylyl fuzzy mummy tense", "5 s, 1 GB", REPEATS)


def backtest(db: Path, data: Path) -> None:
    output = db.with_name("backtest.csv")
    measured = wordwh(db, "wordle", "backtest", "--output", output)
    show("backtest", f"{measured.seconds:.0f} s, {measured.megabytes:.0f} MB", "180 s")
    print(output.read_text(encoding="utf-8"), "Target: 10.2 bits and 3.15 guesses, none lost.")
    wordwh(db, "wordle", "backtest", "--calibration", "--output", output)
    print(output.read_text(encoding="utf-8"))


def player(db: Path, data: Path) -> None:
    header, *games = (data / "wordle_games.csv").read_text(encoding="utf-8").splitlines()
    log = db.with_name("log.csv")
    for some, target in ((games[-YEAR:], "240 s"), (games[-YEAR - 1 :], "5 s")):
        log.write_text("\n".join([header, *some]), encoding="utf-8")
        wordwh(db, "ingest", "games", log, "--player", "A")
        whole(db, "review --player A", target)
        show("  games with a review", str(*ask(db, "select count(cost) from wordle_games_v1")))


if __name__ == "__main__":
    if TEST_DATA is None:
        sys.exit("Set WORDWH_TEST_DATA to the folder of reference data.")
    parts = {part.__name__: part for part in (advice, searching, backtest, player)}
    with tempfile.TemporaryDirectory() as folder:
        base, db = Path(folder, "base.duckdb"), Path(folder, "wordle.duckdb")
        wordwh(base, "ingest", "history", TEST_DATA / "data" / "wordle_history.csv")
        for ranking in ("information", "guesses"):  # Compile the kernels.
            wordwh(base, "wordle", "next", "--today", "--by", ranking)
        for name in sys.argv[1:] or parts:
            parts[name](Path(shutil.copy(base, db)), TEST_DATA / "data")
