"""The search adds whole numbers, which add up the same in any order."""

import math
from collections.abc import Sequence
from fractions import Fraction

WEIGHT_UNITS = 1 << 30  # At most about this many in all.


def shares_of(weights: Sequence[float]) -> list[float]:
    most = max(weights)
    scaled = [weight / most for weight in weights]  # So that the sum cannot overflow.
    total = math.fsum(scaled)
    return [weight / total for weight in scaled]


def whole_units(weights: Sequence[float]) -> list[int]:
    """In the weights' exact ratios if those fit, so that ties stay ties. Or else rounded."""
    shares = shares_of(weights)
    units = _exact_total(shares) or WEIGHT_UNITS
    return [max(round(share * units), 1) for share in shares]


def count_too_light(weights: Sequence[float]) -> int:
    """How many weigh less than the one unit that they are given."""
    return sum(share * WEIGHT_UNITS < 1 for share in shares_of(weights))


def _exact_total(shares: list[float]) -> int | None:
    lightest = min(shares)
    units, most = 1, int(lightest * WEIGHT_UNITS)  # Of the lightest.
    if most == 0:
        return None
    for ratio in {share / lightest for share in shares}:
        fraction = Fraction(ratio).limit_denominator(most)
        units = math.lcm(units, fraction.denominator)
        if units > most or not math.isclose(fraction, ratio, rel_tol=1e-14):
            return None
    return round(units / lightest)
