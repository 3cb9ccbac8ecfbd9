"""How many players a design needs, by simulation."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy import stats

from wordwh.study.engine.model import trial_shortfall
from wordwh.study.engine.synthetic import Assumptions, Simulator
from wordwh.study.engine.trials import Flags, Floats, Trials

PLAYER_COUNTS = (4, 8, 12, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96, 128, 160, 200, 300, 500)
BOOTSTRAP_SAMPLES = 400


class Power(NamedTuple):
    player_count: int
    power: float
    ci_low: float
    ci_high: float


def with_players(trials: Trials, is_list_b: Flags, player_count: int) -> Trials:
    """The design's trials for another number of players, half on each list.

    Each takes the rounds of a designed player of that list. Repeats are on boards of their own.
    """
    by_arm = [np.flatnonzero(is_list_b == arm) for arm in (False, True)]
    rows, players, copies = [], [], []
    for player in range(player_count):
        copy, place = divmod(player // 2, len(by_arm[player % 2]))
        own = np.flatnonzero(trials.player == by_arm[player % 2][place])
        rows.append(own)
        players.append(np.full(len(own), player))
        copies.append(np.full(len(own), copy))
    taken = trials[np.concatenate(rows)]
    boards = taken.board + np.concatenate(copies) * (trials.board.max() + 1)
    return replace(taken, player=np.concatenate(players), board=boards)


def effect_weights(trials: Trials) -> Floats:
    """Weights whose sum over the finds is the least-squares effect, net of player and word."""
    residual = trials.is_taught.astype(float)
    for _ in range(50):
        for unit in (trials.player, trials.word):
            residual -= (np.bincount(unit, residual) / np.maximum(np.bincount(unit), 1))[unit]
    return np.asarray(residual / max(residual @ residual, 1e-9))


def power(trials: Trials, assumed: Assumptions, studies: int, rng: np.random.Generator) -> Power:
    """The share of simulated studies of one sitting whose 95% interval excludes zero.

    Fitting the full model to each would take hours, so a least-squares estimate stands in, with
    its spread over the studies as its standard error. benchmarks/study.py compares the two.
    A study that `fit` would refuse for too little data detects nothing.
    """
    simulator, weights = Simulator(trials, assumed), effect_weights(trials)
    played = (simulator.finds(rng) for _ in range(studies))
    results = np.array([(weights @ it, trial_shortfall(trials, it) is None) for it in played])
    players, words = len(np.unique(trials.player)), len(np.unique(trials.word))
    critical = stats.t.ppf(0.975, max(min(players, words) - 1, 1))

    def detected(sample: Floats) -> float:
        estimates, is_fitted = sample.T
        return float(np.mean(is_fitted * (np.abs(estimates) > critical * estimates.std(ddof=1))))

    # The standard error is simulated too, so a binomial interval would be too narrow.
    again = [detected(rng.choice(results, studies)) for _ in range(BOOTSTRAP_SAMPLES)]
    return Power(players, detected(results), *np.quantile(again, [0.025, 0.975]).round(4).tolist())


def power_curve(
    trials: Trials, is_list_b: Flags, assumed: Assumptions, target: float, studies: int, seed: int
) -> Iterator[Power]:
    """Power at more and more players, until it reaches the target."""
    for player_count in PLAYER_COUNTS:
        rng = np.random.default_rng([seed, player_count])
        yield (found := power(with_players(trials, is_list_b, player_count), assumed, studies, rng))
        if found.power >= target:
            return
