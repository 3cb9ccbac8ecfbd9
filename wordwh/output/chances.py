"""A chance, and its interval, as a reader would say them."""

from math import floor, log10

# Rarer than this, "1 in 2,500" reads better than a percentage.
RAREST_PERCENTAGE = 0.001
_LARGE_NUMBERS = ((1e15, "quadrillion"), (1e12, "trillion"), (1e9, "billion"), (1e6, "million"))
_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def percent(share: float) -> str:
    """With at least two figures, and never rounded to a zero that it is not."""
    decimals = max(1, 1 - floor(log10(100 * share))) if share > 0 else 0
    return f"{share:.{decimals}%}"


def odds(probability: float) -> str:
    """The N of "1 in N", to three figures."""
    count = float(f"{1 / probability:.3g}")
    if count >= 1e18:
        power = floor(log10(count))
        return f"{count / 10**power:.3g}×10{str(power).translate(_SUPERSCRIPT)}"
    size, name = next((it for it in _LARGE_NUMBERS if count >= it[0]), (1, ""))
    return f"{count / size:,g} {name}".strip()


def chance(probability: float) -> str:
    is_plain = probability >= RAREST_PERCENTAGE or probability == 0
    return percent(probability) if is_plain else f"1 in {odds(probability)}"


def on_boards(probability: float) -> str:
    """As in: on 5.6% of boards, or on 1 in 2,500 boards."""
    text = chance(probability)
    return f"{text} of boards" if text.endswith("%") else f"{text} boards"


def chance_range(probability: float, low: float, high: float) -> str:
    """An interval, in the same terms as `chance(probability)`."""
    if probability < RAREST_PERCENTAGE and low > 0:
        return f"1 in {odds(high)} to {odds(low)}"
    decimals = _decimals(low, high)
    return f"{low:.{decimals}%} to {high:.{decimals}%}"


def chance_within(probability: float, low: float, high: float) -> str:
    """With as many decimals as its interval, so that rounding cannot put it outside."""
    is_plain = probability >= RAREST_PERCENTAGE
    return f"{probability:.{_decimals(low, high)}%}" if is_plain else chance(probability)


def _decimals(low: float, high: float) -> int:
    return max(1, -floor(log10(50 * (high - low)))) if high > low else 1
