"""Do the study's 95% intervals cover the truth? python benchmarks/study.py [STUDIES]

Synthetic players play one design again and again, with an effect and with none. Each study draws
new players and new words, and is fitted as `study fit` would. A fit that does not converge counts
as a miss. The default 100 studies of each kind take about 20 minutes on one core.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from measure import DICTIONARY, TEST_DATA, show, wordwh

from wordwh.study.engine.model import Fit, fit
from wordwh.study.engine.power import power
from wordwh.study.engine.synthetic import Assumptions, Simulator
from wordwh.study.engine.trials import SITTINGS, Trials
from wordwh.study.stored import study_trials
from wordwh.warehouse.opening import reading

# The delayed effect is small enough to be missed often, which makes it a test of `study power`.
CASES = {
    "an effect": Assumptions(effect=0.15, delayed_effect=0.06),
    "no effect": Assumptions(effect=0, delayed_effect=0),
}
BALANCE_SEEDS = range(2, 12)


def designed_trials(db: Path) -> Trials:
    wordwh(db, "ingest", "dictionary", DICTIONARY)
    wordwh(db, "ingest", "wordfreq")
    wordwh(db, "simulate")
    if TEST_DATA:
        wordwh(db, "ingest", "prevalence", TEST_DATA / "data" / "prevalence.csv")
    design = wordwh(db, "study", "design", "club", "--players", 24, "--seed", 1)
    show("study design, 24 players and 20 pairs", f"{design.seconds:.1f} s")
    show("study power", f"{wordwh(db, 'study', 'power', 'club').seconds:.1f} s")
    wordwh(db, "study", "simulate", "club")
    first_fit = wordwh(db, "study", "fit", "club-synthetic")
    show("study fit, compiling included", f"{first_fit.seconds:.1f} s")
    for seed in BALANCE_SEEDS:
        wordwh(db, "study", "design", f"club{seed}", "--players", 24, "--seed", seed)
    with reading(db) as warehouse:
        worst = warehouse.value("select max(abs(standardised_difference)) from study_balance_v1")
        label = f"Largest standardised difference, {1 + len(BALANCE_SEEDS)} seeds"
        show(label, f"{worst:.3f}", "under 0.1")
        return study_trials(warehouse, "club", observed=False).trials


def fitted_studies(trials: Trials, case: int, assumed: Assumptions, count: int) -> list[Fit]:
    simulator, fits, seconds = Simulator(trials, assumed), [], []
    for study in range(count):
        finds = simulator.finds(np.random.default_rng([case, study]))
        start = time.process_time()
        fitted = fit(trials, finds, seed=study)
        seconds.append(time.process_time() - start)
        if fitted.convergence.is_reached:
            fits.append(Fit(fitted.overall, {}, fitted.convergence))
        print(f"{study + 1} of {count}", end="\r", file=sys.stderr, flush=True)
    show("  fits that converged", f"{len(fits)} of {count}")
    show("  median CPU time of a fit", f"{statistics.median(seconds):.1f} s")
    return fits


def report(trials: Trials, assumed: Assumptions, fits: list[Fit], count: int) -> None:
    for sitting, (name, truth) in enumerate(zip(SITTINGS, assumed.effects, strict=True)):
        effects = np.array([each.effect(sitting) for each in fits])
        low, high = np.quantile(effects, [0.025, 0.975], axis=1)
        covered = np.sum((low <= truth) & (truth <= high))
        show(f"  {name}: intervals that cover {truth}", f"{covered} of {count}", "90 of 100")
        show("    mean estimate, mean width", f"{effects.mean():.3f}, {np.mean(high - low):.3f}")
        quick = power(trials[trials.sitting == sitting], assumed, 5000, np.random.default_rng(0))
        excluded = f"{np.sum((low > 0) | (high < 0))} of {count}"
        show("    exclude zero (study power expects)", f"{excluded} ({quick.power:.0%})")


def main(count: int = 100) -> None:
    with tempfile.TemporaryDirectory() as folder:
        trials = designed_trials(Path(folder, "study.duckdb"))
    for case, (label, assumed) in enumerate(CASES.items()):
        print(f"Synthetic players with {label}, {len(trials):,} trials a study")
        report(trials, assumed, fitted_studies(trials, case, assumed, count), count)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
