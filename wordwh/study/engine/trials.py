"""A trial is one player's chance to find one study word on one board."""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]

SITTINGS = ("immediate", "delayed")
# The model's codes for untaught and taught. Centred, they decorrelate levels from effects.
TEACHING = (-0.5, 0.5)

_NODES, _WEIGHTS = np.polynomial.hermite_e.hermegauss(16)


@dataclass(frozen=True)
class Trials:
    """One entry per trial. Players, words and boards count from 0; `sitting` indexes SITTINGS."""

    player: Integers
    word: Integers
    board: Integers
    sitting: Integers
    is_taught: Flags
    path_count: Integers
    path_turns: Integers

    def __len__(self) -> int:
        return len(self.player)

    def __getitem__(self, chosen: Flags | Integers) -> Self:
        return type(self)(*(getattr(self, field.name)[chosen] for field in fields(self)))

    def shapes(self) -> Floats:
        """What makes a word easy to see on a board, centred: doublings of its paths, and turns."""
        shapes = np.column_stack([np.log2(self.path_count), self.path_turns])
        return np.asarray(shapes - shapes.mean(axis=0))


def mean_chance(log_odds: ArrayLike, spread: ArrayLike) -> Floats:
    """The mean probability where log-odds are normal, by Gauss–Hermite quadrature.

    The mean of players' chances differs from the chance at their mean log-odds.
    """
    centre, scale = np.asarray(log_odds), np.asarray(spread)
    total = sum(w * expit(centre + x * scale) for x, w in zip(_NODES, _WEIGHTS, strict=True))
    return np.asarray(total / _WEIGHTS.sum())
