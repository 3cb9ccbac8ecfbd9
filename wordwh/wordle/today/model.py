"""The stored model of the forecast as arrays, to fit it to some puzzles."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordwh.bundled import sql_file
from wordwh.warehouse.connection import Warehouse
from wordwh.wordle.daily_histories import Puzzle
from wordwh.wordle.engine.forecast import Fit, Floats, Past, fitted, next_chances
from wordwh.wordle.real_words import legal_today

FEATURES_OF_USE = ["used", "years_since_use"]


class Model(NamedTuple):
    names: list[str]  # Those of use come last, and are not among the `features`.
    features: Floats  # A row for each legal guess.
    priors: Floats
    std_devs: Floats

    def fit(self, past: Past) -> Fit:
        return fitted(self.features, self.priors, self.std_devs, past)

    def forecast(self, past: Past) -> Floats:
        """What answer_forecast_v1 would give if these puzzles were the history."""
        return next_chances(self.features, self.fit(past).coefficients, past)


def stored_model(warehouse: Warehouse) -> Model:
    query = "select feature, prior, prior_std_dev from _store.forecast_priors"
    priors = {feature: prior for feature, *prior in warehouse.rows(query)}
    names = [*sorted(priors.keys() - FEATURES_OF_USE), *FEATURES_OF_USE]
    values = warehouse.relation(sql_file("wordle/feature_values"), features=names).fetchnumpy()
    features = np.array(values["value"]).reshape(len(legal_today()), -1)
    return Model(names, features, *np.array([priors[name] for name in names]).T)


def past_of(puzzles: Sequence[Puzzle]) -> Past:
    """The puzzles are in order, and their answers are legal."""
    days = [it.puzzle_date.toordinal() for it in puzzles]
    answers = [bisect_left(legal_today(), it.word) for it in puzzles]
    return Past(np.array(days), np.array(answers))
