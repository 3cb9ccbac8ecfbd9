"""Fitting the forecast: a conditional logit, in which an editor picks one word each day.

A word's chance is in proportion to exp(the sum of its features times their coefficients). The last
two features change from day to day, with the word's last use. answer_forecast_v1 has the same sum.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

HALF_LIFE_DAYS = 120  # A puzzle this old counts half, so that the fit follows the editor's habits.
MOST_PUZZLES = 730  # Older ones count for nearly nothing, and only mark their words as used.
USUAL_YEARS, MOST_YEARS = 2, 5  # Since a word's last use.
MOST_STEPS = 50


class Fit(NamedTuple):
    coefficients: Floats
    std_errors: Floats


class Past(NamedTuple):
    """The puzzles so far, in order."""

    days: Integers
    answers: Integers  # Rows of the features, which have one for each word.

    def before(self, day: int) -> "Past":
        count = np.searchsorted(self.days, day)
        return Past(self.days[:count], self.answers[:count])


def fitted(features: Floats, priors: Floats, std_devs: Floats, past: Past) -> Fit:
    """The likeliest coefficients, given a normal prior for each, by Newton's method."""
    days, answers = past.days[-MOST_PUZZLES:], past.answers[-MOST_PUZZLES:]
    if not len(days):
        return Fit(priors, std_devs)
    played, is_used, years = _uses(past, days)
    own = np.arange(len(days)), np.searchsorted(played, answers)
    chosen = np.column_stack([features[answers], is_used[own], years[own]])
    weights = 0.5 ** ((days[-1] - days) / HALF_LIFE_DAYS)
    of_played, of_others = features[played], np.delete(features, played, axis=0)
    coefficients = priors.copy()
    for _ in range(MOST_STEPS):
        # The words that were never played have the same odds every day, so they are summed once.
        others = np.exp(of_others @ coefficients[:-2])
        odds = np.exp(_scores(of_played, is_used, years, coefficients))
        totals = odds.sum(axis=1) + others.sum()
        used_odds, year_odds = odds * is_used, odds * years
        sums = [odds @ of_played + others @ of_others, used_odds.sum(axis=1), year_odds.sum(axis=1)]
        means, scales = np.column_stack(sums) / totals[:, None], weights / totals
        # The curvature is the features' covariance on each day, summed with the days' weights.
        fixed = (of_played.T * (scales @ odds)) @ of_played
        fixed += (of_others.T * others) @ of_others * scales.sum()
        mixed = np.array([scales @ used_odds, scales @ year_odds]) @ of_played
        used, year = weights @ means[:, -2:]
        changing = np.array(
            [[used, year], [year, scales @ np.einsum("dw,dw->d", year_odds, years)]]
        )
        curvature = np.block([[fixed, mixed.T], [mixed, changing]]) - (means.T * weights) @ means
        curvature += np.diag(std_devs**-2.0)
        slope = weights @ (chosen - means) - (coefficients - priors) / std_devs**2
        step = np.linalg.solve(curvature, slope)
        size = np.abs(step).max()
        coefficients += step / max(size, 1)  # A long step could overshoot.
        if size < 1e-3:  # The error that remains is about the square of this.
            break
    std_errors = np.sqrt(np.diag(np.linalg.inv(curvature)))
    # Rounded, so that machines whose last digits differ give the same advice.
    return Fit(coefficients.round(4), std_errors.round(4))


def next_chances(features: Floats, coefficients: Floats, past: Past) -> Floats:
    """Of each word, on the day after the last puzzle."""
    scores = features @ coefficients[:-2]
    if len(past.days):
        played, is_used, years = _uses(past, past.days[-1:] + 1)
        scores[played] = _scores(features[played], is_used[0], years[0], coefficients)
    odds = np.exp(scores)
    return np.array(odds / odds.sum())


def _scores(features: Floats, is_used: Floats, years: Floats, coefficients: Floats) -> Floats:
    used, per_year = coefficients[-2:]
    scores: Floats = features @ coefficients[:-2] + used * is_used + per_year * years
    return scores


def _uses(past: Past, days: Integers) -> tuple[Integers, Floats, Floats]:
    """The words ever played, and by day and word: whether it had been used, and how long before."""
    played, places = np.unique(past.answers, return_inverse=True)
    last_days = np.zeros((len(days) + 1, len(played)), np.int64)
    # A puzzle is known from the first of these days that comes after it.
    np.maximum.at(last_days, (np.searchsorted(days, past.days, "right"), places), past.days)
    last_days = np.maximum.accumulate(last_days[:-1])
    is_used = (last_days > 0).astype(np.float64)
    years = np.minimum((days[:, None] - last_days) / 365, MOST_YEARS)
    return played, is_used, is_used * (years - USUAL_YEARS)
