"""From trials to the effect of teaching, as a difference in the probability of a find."""

from dataclasses import dataclass
from importlib.util import find_spec
from typing import TYPE_CHECKING

import numpy as np

from wordwh.errors import UserError
from wordwh.study.engine.trials import SITTINGS, TEACHING, Flags, Floats, Trials, mean_chance
from wordwh.text import counted

if TYPE_CHECKING:
    from wordwh.study.engine.sampler import Draws

FEWEST_PLAYERS_PER_LIST = 2
FEWEST_TRIALS_PER_ARM = 20
FEWEST_OF_EACH_RESULT = 5

MOST_R_HAT = 1.05
FEWEST_EFFECTIVE_DRAWS = 200
# (Target acceptance, thinning). The second try takes smaller steps, and three times as many.
ATTEMPTS = ((0.85, 1), (0.98, 3))


@dataclass(frozen=True)
class Convergence:
    r_hat: float
    effective_draws: float
    divergences: int

    @property
    def is_reached(self) -> bool:
        return (
            self.r_hat <= MOST_R_HAT
            and self.effective_draws >= FEWEST_EFFECTIVE_DRAWS
            and self.divergences == 0
        )

    def __str__(self) -> str:
        return (
            f"R-hat {self.r_hat:.3f}, {self.effective_draws:,.0f} effective draws, "
            f"{counted(self.divergences, 'divergence')}"
        )


@dataclass(frozen=True)
class Fit:
    """Posterior draws of the chance of a find, by sitting. The last axis is untaught, taught."""

    overall: dict[int, Floats]  # (draw, 2), for new players and new words like the study's
    by_word: dict[int, Floats]  # (draw, word, 2), for new players; NaN for a word with no trial
    convergence: Convergence

    def effect(self, sitting: int) -> Floats:
        return self.overall[sitting][:, 1] - self.overall[sitting][:, 0]


def shortfall(trials: Trials, is_found: Flags, list_of_trial: Flags) -> str | None:
    """Why one sitting's trials are too few to estimate from, if they are."""
    if not len(trials):
        return "no round of it has been loaded"
    players = [len(set(trials.player[list_of_trial == side])) for side in (False, True)]
    if min(players) < FEWEST_PLAYERS_PER_LIST:
        return (
            f"{counted(max(players), 'player')} of one list and {min(players)} of the other have "
            f"played it, and each list needs {FEWEST_PLAYERS_PER_LIST}"
        )
    return trial_shortfall(trials, is_found)


def trial_shortfall(trials: Trials, is_found: Flags) -> str | None:
    taught, found = int(trials.is_taught.sum()), int(is_found.sum())
    if min(taught, len(trials) - taught) < FEWEST_TRIALS_PER_ARM:
        return (
            f"it has {counted(taught, 'trial')} of taught words and {len(trials) - taught:,} of "
            f"control words, and needs {FEWEST_TRIALS_PER_ARM} of each"
        )
    if min(found, len(trials) - found) < FEWEST_OF_EACH_RESULT:
        return (
            f"study words were found in {found:,} of its {len(trials):,} trials, and it needs "
            f"{FEWEST_OF_EACH_RESULT} finds and {FEWEST_OF_EACH_RESULT} misses"
        )
    return None


def fit(trials: Trials, is_found: Flags, seed: int) -> Fit:
    """Fit the model, trying harder once if need be. The caller must look at `convergence`."""
    if find_spec("numpyro") is None:
        raise UserError(
            'fitting needs NumPyro. Install the study extra: pip install ".[study]" in the '
            "project's folder, or pip install numpyro."
        )
    from wordwh.study.engine import sampler

    for acceptance, thinning in ATTEMPTS:
        draws, divergences = sampler.sample(trials, is_found, seed, acceptance, thinning)
        convergence = Convergence(*sampler.mixing(_quantities_to_check(draws)), divergences)
        if convergence.is_reached:
            break
    pooled = type(draws)(*(values.reshape(-1, *values.shape[2:]) for values in draws))
    sittings = [s for s in range(len(SITTINGS)) if (trials.sitting == s).any()]
    return Fit(
        {sitting: _overall(pooled, trials, sitting) for sitting in sittings},
        {sitting: _by_word(pooled, trials, sitting) for sitting in sittings},
        convergence,
    )


def _quantities_to_check(draws: "Draws") -> Floats:
    """Every quantity that a result depends on, less the entry of each scale that is always 0."""
    upper = (..., *np.triu_indices(2))
    free = draws._replace(
        player_scale=draws.player_scale[upper], word_scale=draws.word_scale[upper]
    )
    return np.concatenate([values.reshape(*values.shape[:2], -1) for values in free], axis=2)


def _spread(scale: Floats, teaching: float) -> Floats:
    return np.asarray(np.linalg.norm(scale @ np.array([1, teaching]), axis=1))


def _chance(
    draws: "Draws", sitting: int, teaching: float, shapes: Floats, shift: Floats, spread: Floats
) -> Floats:
    """The chance of a find in each draw, averaged over the shapes that paths took."""
    different, counts = np.unique(shapes, axis=0, return_counts=True)
    centre = draws.level[:, sitting] + teaching * draws.effect[:, sitting] + shift
    log_odds = centre[:, None] + draws.shape_slopes @ different.T
    return np.asarray(mean_chance(log_odds, spread[:, None]) @ (counts / counts.sum()))


def _overall(draws: "Draws", trials: Trials, sitting: int) -> Floats:
    shapes = trials.shapes()[trials.sitting == sitting]
    arms = []
    for teaching in TEACHING:
        spread = np.hypot(*(_spread(it, teaching) for it in (draws.player_scale, draws.word_scale)))
        arms.append(_chance(draws, sitting, teaching, shapes, np.zeros(1), spread))
    return np.column_stack(arms)


def _by_word(draws: "Draws", trials: Trials, sitting: int) -> Floats:
    chances = np.full(draws.words.shape, np.nan)
    shapes = trials.shapes()
    for arm, teaching in enumerate(TEACHING):
        spread = _spread(draws.player_scale, teaching)
        for word in np.unique(trials.word[trials.sitting == sitting]):
            shift = draws.words[:, word] @ np.array([1, teaching])
            own_shapes = shapes[trials.word == word]
            chances[:, word, arm] = _chance(draws, sitting, teaching, own_shapes, shift, spread)
    return chances
