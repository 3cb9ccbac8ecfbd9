"""Fitting a study's observations and storing the posterior draws."""

from dataclasses import astuple
from hashlib import sha256

import numpy as np

from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.study.engine import model
from wordwh.study.engine.trials import SITTINGS
from wordwh.study.stored import TrialRows, chosen_study, drop_fit, study_trials
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.provenance import record_load

# Every second draw is plenty for one word's interval, and halves what is stored.
WORD_DRAW_STEP = 2


def fit_study(job: Job, name: str, seed: int) -> list[str]:
    """Fit the sittings that have enough data. Returns what the user should know of the fit."""
    with job.writing() as warehouse:
        rows = study_trials(warehouse, chosen_study(warehouse, name).study_name, observed=True)
        query = "select seed from _store.study_fits where study_name = $name"
        fitted_seed = warehouse.value(query, name=name)
    shortfalls = _shortfalls(rows)
    notes = [
        f"The {SITTINGS[at]} sitting has too little data: {why}." for at, why in shortfalls.items()
    ]
    if len(shortfalls) == len(SITTINGS):
        raise UserError(
            " ".join([f'study "{name}" cannot be fitted yet.', *notes, "Load more rounds first."])
        )
    if fitted_seed == seed:
        return [*notes, "These observations are fitted already; nothing changed."]
    is_used = ~np.isin(rows.trials.sitting, list(shortfalls))
    fit = model.fit(rows.trials[is_used], rows.is_found[is_used], seed)
    if not fit.convergence.is_reached:
        raise UserError(
            f"the fit did not converge ({fit.convergence}), so it was not stored. It needs R-hat "
            f"at most {model.MOST_R_HAT}, {model.FEWEST_EFFECTIVE_DRAWS} effective draws and no "
            f"divergence. Load more rounds, or try another {flag('--seed')}."
        )
    with job.resuming() as warehouse:
        if _digest(study_trials(warehouse, name, observed=True)) != _digest(rows):
            raise UserError(f'another command changed "{name}" during the fit. Fit it again.')
        _store(warehouse, name, rows, fit, seed)
    return [*notes, f"The fit converged: {fit.convergence}."]


def _shortfalls(rows: TrialRows) -> dict[int, str]:
    found = {}
    for sitting in range(len(SITTINGS)):
        here = rows.trials.sitting == sitting
        trials = rows.trials[here]
        if why := model.shortfall(trials, rows.is_found[here], rows.is_list_b[trials.player]):
            found[sitting] = why
    return found


def _digest(rows: TrialRows) -> str:
    return sha256(np.array([*astuple(rows.trials), rows.is_found], "<i8").tobytes()).hexdigest()


def _store(warehouse: Warehouse, name: str, rows: TrialRows, fit: model.Fit, seed: int) -> None:
    with warehouse.transaction():
        drop_fit(warehouse, name)
        load_number = record_load(
            warehouse,
            command="study fit",
            target=name,
            source="study_trials_v1",
            sha256=_digest(rows),
            parameters={"seed": seed},
        )
        warehouse.insert_row(
            "study_fits",
            study_name=name,
            seed=seed,
            r_hat=fit.convergence.r_hat,
            effective_draws=fit.convergence.effective_draws,
            load_number=load_number,
        )
        for sitting, chances in fit.overall.items():
            key = {"study_name": name, "sitting": SITTINGS[sitting]}
            overall = {
                "draw": range(len(chances)),
                "untaught": chances[:, 0],
                "taught": chances[:, 1],
            }
            warehouse.insert("study_draws", overall, **key)
            by_word = fit.by_word[sitting][::WORD_DRAW_STEP].swapaxes(0, 1)
            word, draw = np.nonzero(~np.isnan(by_word[..., 0]))
            columns = {
                "word": [rows.words[each] for each in word],
                "draw": draw,
                "untaught": by_word[word, draw, 0],
                "taught": by_word[word, draw, 1],
            }
            warehouse.insert("study_word_draws", columns, **key)
