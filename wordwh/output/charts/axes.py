"""Labelling an axis so that its text is whole and no two labels touch."""

from collections.abc import Callable, Sequence
from datetime import date
from math import ceil, log10
from typing import Any
from unicodedata import east_asian_width

from matplotlib.axis import Axis
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter, date2num
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter

from wordwh.errors import UserError
from wordwh.output.charts.style import SMALL, is_narrow, width_inches
from wordwh.output.terminal import printable

MISSING = "(missing)"
CHARACTER_INCHES = 0.62 * SMALL / 72
_FIRST_DAY, _LAST_DAY = date2num([date.min, date.max])
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def as_label(value: Any) -> str:
    """A value as one line of text that takes at most a third of the figure's width."""
    text = MISSING if value is None else " ".join(printable(str(value)).split())
    most = int(width_inches() / 2.8 / CHARACTER_INCHES)
    while inches(text) > most * CHARACTER_INCHES:
        text = text[: min(most, len(text) - 2)] + "…"
    return text


def inches(text: str) -> float:
    return CHARACTER_INCHES * sum(2 if east_asian_width(it) in "WF" else 1 for it in text)


def fit_side_by_side(labels: Sequence[str], gap: float = 0.04) -> bool:
    return len(labels) * (max(map(inches, labels)) + gap) <= width_inches() - 0.7


def number_format(*, is_share: bool) -> Callable[[float, Any], str]:
    def formatted(value: float, _: Any = None) -> str:
        if 0 < abs(value) < 1e-6 or abs(value) >= 1e12:
            digits, _, power = f"{value:.2e}".partition("e")
            factor = f"{float(digits):g}×".removeprefix("1×")
            return f"{factor}10{str(int(power)).translate(_SUPERSCRIPT)}"
        digits = f"{value * (100 if is_share else 1):,.9f}".rstrip("0").rstrip(".")
        return digits.replace("-", "−") + ("%" if is_share else "")

    return formatted


def _year(value: float, _: Any) -> str:
    return f"{value:.0f}"


def number_axis(axis: Axis, scale: str, *, is_share: bool = False, log: bool = False) -> None:
    """Call it once the marks are drawn, since the ticks depend on their range."""
    low, high = sorted(axis.get_view_interval())
    is_across = axis.axis_name == "x"  # type: ignore[attr-defined]
    most = 4 if is_narrow() and is_across else 7
    if scale == "time":
        if low < _FIRST_DAY or high > _LAST_DAY:
            raise UserError(
                "a date is so early or late that the axis would run past the years 1 to 9999. "
                "Check for a year such as 0024 that should be 2024, or filter the date out."
            )
        axis.set_major_locator(locator := AutoDateLocator(minticks=2, maxticks=most))
        axis.set_major_formatter(ConciseDateFormatter(locator))
        return
    are_years = scale == "whole" and not log and 1000 <= low <= high < 2200
    formatted = _year if are_years else number_format(is_share=is_share)
    axis.set_major_formatter(formatted)
    if log:
        decades = log10(high / low)
        subs = (1, 2, 5) if decades < most / 3 else (1,)
        axis.set_major_locator(LogLocator(subs=subs, numticks=most + 2))
        axis.set_minor_formatter(NullFormatter())
    if not log or high < 3 * low:
        longest = max(inches(formatted(float(f"{it:.3g}"), None)) for it in (low, high))
        room = ceil((width_inches() - 1.6) / (longest + 0.2)) if is_across else most
        bins = max(2, min(room, most + 3 if scale == "whole" else most))
        axis.set_major_locator(MaxNLocator(bins, steps=[1, 2, 5, 10], integer=scale == "whole"))
