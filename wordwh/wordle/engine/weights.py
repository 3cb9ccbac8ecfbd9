"""The search adds whole numbers, which add up the same in any order."""

import math
from collections.abc import Sequence

WEIGHT_UNITS = 1 << 30  # About this many in all.


def shares_of(weights: Sequence[float]) -> list[float]:
    most = max(weights)
    scaled = [weight / most for weight in weights]  # So that the sum cannot overflow.
    total = math.fsum(scaled)
    return [weight / total for weight in scaled]


def whole_units(weights: Sequence[float]) -> list[int]:
    return [max(round(share * WEIGHT_UNITS), 1) for share in shares_of(weights)]
