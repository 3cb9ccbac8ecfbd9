"""`wordle par`: its speed, and how well it follows real players.

Run: python benchmarks/par.py [--fit]

--fit also fits the player's four free settings to the real scores, with cross-validation, which
takes about two minutes.
"""

import csv
import sys
import tempfile
from pathlib import Path

import numpy as np
from measure import TEST_DATA, show, wordwh
from scipy import stats

from wordwh.warehouse.opening import reading
from wordwh.wordle.engine.everyday import game_counts
from wordwh.wordle.real_words import legal_today
from wordwh.wordle.today.par import GAMES, OPENERS, SEED, Player

COUNTS = np.arange(1, 8)  # A loss is 7.
FOLDS = 10
# Of the four settings' logarithms.
START, STEP = np.log([2, 1.5, 0.7, 1.4]), 0.25


def real_scores(path: Path) -> tuple[list[str], np.ndarray]:
    """The answers, and for each the share of players who took 1 to 7 guesses."""
    _, *rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
    shares = np.array([row[3:] for row in rows], dtype=float)
    return [row[1] for row in rows], shares / shares.sum(axis=1, keepdims=True)


def agreement(label: str, pars: np.ndarray, real: np.ndarray, target: str = "") -> None:
    result = stats.pearsonr(pars, real)
    low, high = result.confidence_interval()
    show(f"{label}: correlation", f"{result.statistic:.3f} ({low:.3f} to {high:.3f})", target)
    show(f"{label}: root mean square error", f"{np.sqrt(np.mean((pars - real) ** 2)):.3f} guesses")


def simulated(answers: list[str], log_settings: np.ndarray) -> np.ndarray:
    words, player = legal_today(), Player(*np.exp(log_settings))
    counts = game_counts(words, player.weights(), player.recalls(), OPENERS, GAMES, SEED)
    return counts[[words.index(it) for it in answers]] @ COUNTS / GAMES


def fit(answers: list[str], real: np.ndarray) -> None:
    """Par is nearly linear in the settings, so a fit is a regression on its slopes at START."""
    at_start = simulated(answers, START)
    slopes = np.column_stack(
        [
            (simulated(answers, START + step) - simulated(answers, START - step)) / (2 * STEP)
            for step in STEP * np.eye(len(START))
        ]
    )

    def fitted(is_used: np.ndarray) -> np.ndarray:
        return START + np.linalg.lstsq(slopes[is_used], (real - at_start)[is_used])[0]

    folds, held_out = np.arange(len(answers)) % FOLDS, np.zeros(len(answers))
    for fold in range(FOLDS):
        held_out[folds == fold] = simulated(answers, fitted(folds != fold))[folds == fold]
    show("Settings fitted to all puzzles", str(np.exp(fitted(folds >= 0)).round(2)))
    agreement(f"{FOLDS}-fold cross-validation", held_out, real, "0.72")


def main(db: Path) -> None:
    wordwh(db, "ingest", "wordle")
    for label in ("wordle par, the first time", "wordle par, once it is stored"):
        measured = wordwh(db, "wordle", "par")
        show(label, f"{measured.seconds:.1f} s, {measured.megabytes:.0f} MB")
    if TEST_DATA is None:
        print("Set WORDWH_TEST_DATA to compare par with real scores.")
        return
    answers, shares = real_scores(TEST_DATA / "data" / "wordle_crowd.csv")
    with reading(db) as warehouse:
        stored = {it.word: it for it in warehouse.rows("from answer_par_v1")}
    pars, real = np.array([stored[it].mean_guesses for it in answers]), shares @ COUNTS
    lost_share = np.mean([stored[it].lost_share for it in answers])
    agreement(f"Par on {len(answers)} puzzles", pars, real, "0.72")
    show("Mean guesses, simulated and real", f"{pars.mean():.2f}, {real.mean():.2f}")
    show("Their spread over puzzles (s.d.)", f"{pars.std():.2f}, {real.std():.2f}")
    show("Games lost, simulated and real", f"{lost_share:.1%}, {shares[:, -1].mean():.1%}")
    if "--fit" in sys.argv:
        fit(answers, real)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "par.duckdb")
