"""One player's chance of finding each word: a logistic model with normal priors.

    logit(findability of a word) = sum of its terms' effects + the word's own effect

`_store.word_terms` gives the terms. The posterior is taken as normal about its mode (Laplace's
approximation), which Newton's method finds. docs/methods.md has the reasons and the checks.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit

Floats = NDArray[np.float64]

# Each kind of term's prior mean and standard deviation, in log odds. A term's kind is its name up
# to any colon. docs/methods.md states the same table.
PRIOR = {
    "level": (-0.5, 1.5),
    "letters over three": (-0.8, 0.3),
    "length": (0.0, 0.3),
    "zipf": (0.4, 0.3),
    "zipf over four": (0.0, 0.3),
    "unlisted": (-0.5, 0.5),
    "word and s": (0.5, 0.7),
    "word and a letter": (0.0, 0.5),
    "reversible": (0.0, 0.5),
    "letter": (0.0, 0.25),
    "pair": (0.0, 0.2),
}
WORD_SD = 1.0
# How much a player's form and a board's ease vary, which few rounds cannot average out.
ROUND_SD = 0.5
# A script with thousands of signs has too many pairs. The rarest are left at their prior mean.
MAX_TERMS = 2_000
_MAX_STEPS, _TOLERANCE = 100, 1e-7


class Observed(NamedTuple):
    word: str
    seen_count: int  # 0 for a word that is there only to have its uncertainty worked out.
    found_count: int
    terms: list[str]
    values: list[float]


class Fit(NamedTuple):
    effects: dict[str, float]
    logits: Floats  # For each word.
    variances: Floats


def prior_of(term: str) -> tuple[float, float]:
    return PRIOR[term.partition(":")[0]]


def fitted(words: Sequence[Observed], round_count: int) -> Fit:
    terms, design = _design(words)
    means, sds = np.array([prior_of(it) for it in terms]).T
    seen, found = np.array([(it.seen_count, it.found_count) for it in words], float).T

    def cost(effects: Floats, own: Floats) -> float:
        logits = design @ effects + own
        misfit = seen @ np.logaddexp(0, logits) - found @ logits
        return float(misfit + (np.sum(((effects - means) / sds) ** 2) + own @ own / WORD_SD**2) / 2)

    effects, own = means.copy(), np.zeros(len(words))
    for _ in range(_MAX_STEPS):
        chances = expit(design @ effects + own)
        weights, surplus = seen * chances * (1 - chances), found - seen * chances
        # A word's own effect meets no other word's, so it is solved for apart from the terms.
        own_variances = 1 / (weights + 1 / WORD_SD**2)
        borrowed = own_variances / WORD_SD**2  # The share of a word's logit that its terms decide.
        precision = (design.T @ (design * (weights * borrowed)[:, None])).toarray()
        precision += np.diag(1 / sds**2)
        own_slopes = surplus - own / WORD_SD**2
        slopes = design.T @ (surplus - weights * own_variances * own_slopes)
        step = np.linalg.solve(precision, slopes - (effects - means) / sds**2)
        own_step = own_variances * (own_slopes - weights * (design @ step))
        before = cost(effects, own)
        while cost(effects + step, own + own_step) > before + _TOLERANCE:
            step, own_step = step / 2, own_step / 2
        effects, own = effects + step, own + own_step
        if before - cost(effects, own) < _TOLERANCE:
            break

    term_variances = (design * (design @ np.linalg.inv(precision))).sum(axis=1)
    variances = own_variances + borrowed**2 * term_variances + ROUND_SD**2 / round_count
    return Fit(dict(zip(terms, effects.tolist(), strict=True)), design @ effects + own, variances)


def _design(words: Sequence[Observed]) -> tuple[list[str], csr_array]:
    """The terms, and each word's value of each. A term that a word has twice is added up."""
    used = [term for word in words for term in word.terms]
    uses = Counter(used)
    terms = sorted(uses, key=lambda it: (":" in it, -uses[it], it))
    column_of = {term: column for column, term in enumerate(terms)}
    rows = np.repeat(np.arange(len(words)), [len(word.terms) for word in words])
    columns = np.array([column_of[term] for term in used])
    values = np.array([value for word in words for value in word.values], float)
    return terms[:MAX_TERMS], csr_array((values, (rows, columns)))[:, :MAX_TERMS]
