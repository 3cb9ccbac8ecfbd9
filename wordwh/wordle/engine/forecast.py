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


def fitted(
    features: Floats, priors: Floats, std_devs: Floats, days: Integers, answers: Integers
) -> Fit:
    """The likeliest coefficients, given a normal prior for each, by Newton's method.

    `features` has a row for each word, and `answers` are rows of it. `days` are in rising order.
    """
    played, place_of_answer = np.unique(answers, return_inverse=True)
    uses = _use_features(days, place_of_answer, len(played))  # By puzzle, played word and feature.
    count = len(uses)
    weights = 0.5 ** ((days[-1] - days[-count:]) / HALF_LIFE_DAYS)
    chosen = np.hstack([features[answers[-count:]], uses[range(count), place_of_answer[-count:]]])
    of_played, of_others = features[played], np.delete(features, played, axis=0)
    coefficients, split = priors.copy(), features.shape[1]
    for _ in range(MOST_STEPS):
        # The words that were never played have the same odds every day, so they are summed once.
        others = np.exp(of_others @ coefficients[:split])
        odds = np.exp(of_played @ coefficients[:split] + uses @ coefficients[split:])
        totals = odds.sum(axis=1) + others.sum()
        used = odds[:, :, None] * uses
        means = np.hstack([odds @ of_played + others @ of_others, used.sum(axis=1)])
        means /= totals[:, None]
        scales = weights / totals
        fixed = (of_played.T * (scales @ odds)) @ of_played
        fixed += (of_others.T * others) @ of_others * scales.sum()
        mixed = of_played.T @ np.tensordot(scales, used, axes=1)
        changing = np.tensordot(scales, used.transpose(0, 2, 1) @ uses, axes=1)
        curvature = np.block([[fixed, mixed], [mixed.T, changing]]) - (means.T * weights) @ means
        curvature += np.diag(std_devs**-2.0)
        slope = weights @ (chosen - means) - (coefficients - priors) / std_devs**2
        step = np.linalg.solve(curvature, slope)
        size = np.abs(step).max()
        coefficients += step / max(size, 1)  # A long step could overshoot.
        if size < 1e-5:
            break
    return Fit(coefficients, np.sqrt(np.diag(np.linalg.inv(curvature))))


def _use_features(days: Integers, answers: Integers, word_count: int) -> Floats:
    """On each recent puzzle's day: whether each word had been used, and how long before."""
    last_days = np.full(word_count, np.nan)
    rows, known = [], 0
    for day in days[-MOST_PUZZLES:]:
        while days[known] < day:
            last_days[answers[known]] = days[known]
            known += 1
        rows.append((day - last_days) / 365)
    years = np.array(rows)
    beyond_usual = np.nan_to_num(np.minimum(years, MOST_YEARS) - USUAL_YEARS)
    return np.stack([~np.isnan(years), beyond_usual], axis=2)
