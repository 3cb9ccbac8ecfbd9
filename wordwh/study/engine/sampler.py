"""The hierarchical logistic model and its sampler. Importing this needs the `study` extra."""

from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import numpyro
import numpyro.distributions as dist
from numpyro.diagnostics import effective_sample_size, split_gelman_rubin
from numpyro.infer import NUTS

from wordwh.study.engine.trials import SITTINGS, TEACHING, Flags, Floats, Trials

CHAINS = 4
WARMUP = 250
DRAWS_PER_CHAIN = 500
# Compiling is slower than sampling, so trials are padded to let similar studies share a program.
TRIAL_PADDING = 256
BOTH_ARMS = np.array([[1, 1], TEACHING])


class Padded(NamedTuple):
    player_arm: Any  # 2 * player + is_taught
    word_arm: Any  # 2 * word + is_taught
    fixed: Any  # The design matrix of the fixed effects, with a column per trial.
    is_found: Any
    is_real: Any  # 0 for padding.


class Draws(NamedTuple):
    """Log-odds, with chains and draws on the first two axes.

    A scale turns two standard normals into a player's or word's level and effect of teaching.
    """

    level: Floats
    effect: Floats
    shape_slopes: Floats
    player_scale: Floats
    word_scale: Floats
    words: Floats


def _random_effects(name: str, count: int) -> Any:
    """A level and an effect of teaching for each player or word, which may be correlated."""
    spread = numpyro.sample(f"{name}_spread", dist.HalfNormal(jnp.array([1.5, 1.0])))
    lean = numpyro.sample(f"{name}_lean", dist.Normal(0, 0.5))
    scale = numpyro.deterministic(f"{name}_scale", jnp.array([[spread[0], lean], [0, spread[1]]]))
    standard = numpyro.sample(f"{name}_standard", dist.Normal().expand([count, 2]))
    effects = standard[:, :1] * scale[0] + standard[:, 1:] * scale[1]
    return numpyro.deterministic(f"{name}s", effects)


def _model(trials: Padded, player_count: int, word_count: int) -> None:
    level = numpyro.sample("level", dist.Normal(-1, 2).expand([len(SITTINGS)]))
    effect = numpyro.sample("effect", dist.Normal(0, 2).expand([len(SITTINGS)]))
    slopes = numpyro.sample("shape_slopes", dist.Normal(0, 0.5).expand([2]))
    players, words = _random_effects("player", player_count), _random_effects("word", word_count)
    # Fastest as one look-up per trial, in flat tables with an untaught and a taught entry each.
    log_odds = (
        jnp.concatenate([level, effect, slopes]) @ trials.fixed
        + (players @ BOTH_ARMS).ravel().at[trials.player_arm].get(mode="promise_in_bounds")
        + (words @ BOTH_ARMS).ravel().at[trials.word_arm].get(mode="promise_in_bounds")
    )
    each = trials.is_found * log_odds - jax.nn.softplus(log_odds)
    numpyro.factor("finds", jnp.sum(each * trials.is_real))


@partial(jax.jit, static_argnames="counts")
def _chain(key: Any, trials: Padded, acceptance: float, thinning: int, counts: Any) -> Any:
    """One whole chain as one program. NumPyro's MCMC class would compile again for each study."""
    arguments = (trials, *counts)
    kernel = NUTS(_model, target_accept_prob=acceptance, max_tree_depth=8)
    start = kernel.init(key, WARMUP, model_args=arguments, model_kwargs={})

    def step(_: int, carried: Any) -> Any:
        state = kernel.sample(carried[0], arguments, {})
        return state, carried[1] + state.diverging

    def draw(state: Any, number: Any) -> Any:
        steps = jnp.where(number < WARMUP, 1, thinning)
        state, divergences = jax.lax.fori_loop(0, steps, step, (state, 0))
        return state, (state.z, divergences)

    _, history = jax.lax.scan(draw, start, jnp.arange(WARMUP + DRAWS_PER_CHAIN))
    positions, divergences = jax.tree.map(lambda values: values[WARMUP:], history)
    return jax.vmap(kernel.postprocess_fn(arguments, {}))(positions), divergences.sum()


def _padded(trials: Trials, is_found: Flags) -> Padded:
    teaching = np.where(trials.is_taught, TEACHING[1], TEACHING[0])
    sitting = np.eye(len(SITTINGS))[trials.sitting].T
    columns = (
        2 * trials.player + trials.is_taught,
        2 * trials.word + trials.is_taught,
        np.vstack([sitting, sitting * teaching, trials.shapes().T]),
        is_found,
        np.ones(len(trials)),
    )
    extra = -len(trials) % TRIAL_PADDING
    return Padded(*(np.pad(c, [(0, 0)] * (c.ndim - 1) + [(0, extra)]) for c in columns))


def sample(
    trials: Trials, is_found: Flags, seed: int, acceptance: float, thinning: int
) -> tuple[Draws, int]:
    """Draws from the posterior, and the number of divergent steps."""
    padded = _padded(trials, is_found)
    counts = int(trials.player.max()) + 1, int(trials.word.max()) + 1
    keys = np.random.SeedSequence(seed).generate_state(2 * CHAINS).reshape(CHAINS, 2)
    chains = [_chain(key, padded, acceptance, thinning, counts) for key in keys]
    stacked = (np.array([sites[name] for sites, _ in chains], float) for name in Draws._fields)
    return Draws(*stacked), sum(int(divergences) for _, divergences in chains)


def mixing(quantities: Floats) -> tuple[float, float]:
    """The worst split R-hat and the least effective sample size, of (chain, draw, quantity)."""
    with np.errstate(divide="ignore", invalid="ignore"):
        r_hat, effective = split_gelman_rubin(quantities), effective_sample_size(quantities)
    return float(r_hat.max()), float(effective.min())
