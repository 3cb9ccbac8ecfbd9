"""Synthetic players, for rehearsing a study, sizing it and testing its model."""

from dataclasses import dataclass
from math import hypot

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit

from wordwh.errors import UserError
from wordwh.study.engine.trials import Flags, Floats, Trials, mean_chance

# Log-odds per doubling of a word's paths, and per turn of its straightest path.
SHAPE_SLOPES = np.array([0.4, -0.25])
RAREST_CHANCE = 0.001


@dataclass(frozen=True)
class Assumptions:
    """How synthetic players behave. Nobody has measured any of it.

    The first three are probabilities; the rest are standard deviations of log-odds.
    """

    baseline: float = 0.15
    effect: float = 0.15
    delayed_effect: float = 0.075
    player_spread: float = 0.7
    word_spread: float = 0.7
    player_effect_spread: float = 0.5
    word_effect_spread: float = 0.5
    # The model has no term for these two, so that it is tested on players it does not describe.
    familiarity_spread: float = 0.5
    visibility_spread: float = 0.5

    def __post_init__(self) -> None:
        for chance in self.baseline + np.array([0, *self.effects]):
            if not RAREST_CHANCE <= chance <= 1 - RAREST_CHANCE:
                raise UserError(
                    f"the baseline and effect make the chance of finding a word {chance:g}. "
                    f"Keep it from {RAREST_CHANCE} to {1 - RAREST_CHANCE}: "
                    "an effect of 15 percentage points is written 0.15."
                )

    @property
    def effects(self) -> tuple[float, float]:
        return self.effect, self.delayed_effect

    def spread(self, is_taught: bool) -> float:
        return hypot(
            self.player_spread,
            self.word_spread,
            self.familiarity_spread,
            self.visibility_spread,
            hypot(self.player_effect_spread, self.word_effect_spread) if is_taught else 0,
        )


class Simulator:
    """Plays trials with new players and new words each time.

    Averaged over all draws, teaching adds exactly the assumed effect to the chance of a find.
    """

    def __init__(self, trials: Trials, assumed: Assumptions) -> None:
        self._trials, self._assumed = trials, assumed
        self._log_odds = _fixed_log_odds(trials, assumed)

    def finds(self, rng: np.random.Generator) -> Flags:
        trials, assumed = self._trials, self._assumed
        players, words = trials.player.max() + 1, trials.word.max() + 1
        boards = trials.board.max() + 1
        teaching = (
            rng.normal(0, assumed.player_effect_spread, players)[trials.player]
            + rng.normal(0, assumed.word_effect_spread, words)[trials.word]
        )
        log_odds = (
            self._log_odds
            + trials.is_taught * teaching
            + rng.normal(0, assumed.player_spread, players)[trials.player]
            + rng.normal(0, assumed.word_spread, words)[trials.word]
            + _normal_per_key(rng, assumed.familiarity_spread, trials.player * words + trials.word)
            + _normal_per_key(rng, assumed.visibility_spread, trials.word * boards + trials.board)
        )
        return np.asarray(rng.random(len(trials)) < expit(log_odds))


def _normal_per_key(rng: np.random.Generator, spread: float, keys: np.ndarray) -> Floats:
    """One normal draw for each different key."""
    different, places = np.unique(keys, return_inverse=True)
    draws: Floats = rng.normal(0, spread, len(different))
    return draws[places]


def _fixed_log_odds(trials: Trials, assumed: Assumptions) -> Floats:
    from_shape = trials.shapes() @ SHAPE_SLOPES
    log_odds: Floats = from_shape.copy()
    for sitting in np.unique(trials.sitting):
        here = trials.sitting == sitting
        for is_taught in (False, True):
            chance = assumed.baseline + (assumed.effects[sitting] if is_taught else 0)
            log_odds[here & (trials.is_taught == is_taught)] += _intercept(
                chance, from_shape[here], assumed.spread(is_taught)
            )
    return log_odds


def _intercept(chance: float, offsets: Floats, spread: float) -> float:
    return float(brentq(lambda x: mean_chance(x + offsets, spread).mean() - chance, -40, 40))
