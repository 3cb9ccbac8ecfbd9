"""Fitting the forecast, against its likelihood written out day by day."""

from math import exp, log

import numpy as np
from pytest import approx

from wordwh.wordle.engine.forecast import HALF_LIFE_DAYS, Past, fitted, next_chances

RANDOM = np.random.default_rng(0)
FEATURES = RANDOM.normal(size=(12, 2))
PRIORS, STD_DEVS = np.array([0.5, 0, -1, 0.2]), np.array([1, 2, 1.5, 0.5])
# With repeats, a day that has two answers, and a gap of over five years.
DAYS = 738_000 + np.array([0, 1, 2, 2, 1900, 2100, 2101, 2150, 2151, 2152])
PAST = Past(DAYS, np.array([3, 5, 3, 7, 1, 5, 0, 1, 9, 7]))


def plain_chances(coefficients, day):
    last_days = {word: at for at, word in zip(*PAST, strict=True) if at < day}
    odds = []
    for word, features in enumerate(FEATURES):
        use = [1, min((day - last_days[word]) / 365, 5) - 2] if word in last_days else [0, 0]
        odds.append(exp(np.dot([*features, *use], coefficients)))
    return [it / sum(odds) for it in odds]


def log_posterior(coefficients):
    return sum(
        0.5 ** ((DAYS[-1] - day) / HALF_LIFE_DAYS) * log(plain_chances(coefficients, day)[word])
        for day, word in zip(*PAST, strict=True)
    ) - sum(((coefficients - PRIORS) / STD_DEVS) ** 2 / 2)


def slopes(function, at, step=1e-3):
    return np.array(
        [(function(at + it) - function(at - it)) / (2 * step) for it in np.eye(4) * step]
    )


def test_the_fit_is_the_peak_of_the_posterior_and_its_errors_are_the_peaks_width():
    fit = fitted(FEATURES, PRIORS, STD_DEVS, PAST)

    assert slopes(log_posterior, fit.coefficients) == approx(0, abs=1e-3)
    curvature = slopes(lambda at: slopes(log_posterior, at), fit.coefficients)
    assert fit.std_errors == approx(np.sqrt(np.diag(np.linalg.inv(-curvature))), abs=1e-3)


def test_the_chances_are_those_of_the_next_day():
    assert next_chances(FEATURES, PRIORS, PAST) == approx(plain_chances(PRIORS, DAYS[-1] + 1))


def test_with_no_earlier_puzzle_the_forecast_is_the_prior():
    nothing = PAST.before(DAYS[0])

    assert fitted(FEATURES, PRIORS, STD_DEVS, nothing).coefficients.tolist() == PRIORS.tolist()
    assert next_chances(FEATURES, PRIORS, nothing) == approx(plain_chances(PRIORS, DAYS[0]))
