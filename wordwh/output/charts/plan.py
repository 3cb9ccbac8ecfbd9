"""Deciding how rows are to be drawn, and refusing those that cannot be drawn truthfully."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import MAXYEAR, MINYEAR, date
from math import isfinite
from numbers import Number
from typing import Any, Literal

from wordwh.errors import UserError, unknown_name
from wordwh.mentions import flag
from wordwh.text import counted

Kind = Literal["bar", "line", "point", "heatmap"]
Columns = Mapping[str, Sequence[Any]]

# Widths in pixels: of the report's column on a desktop, and on a phone of 360.
WIDE, NARROW = 704, 328
MAX_ROWS = 200_000
MAX_CATEGORIES = 100
MAX_SERIES = 8
MAX_VALUE = 1e100
_ENDS = f"{flag('--low')} and {flag('--high')}"
_SHARE = re.compile(r"share|probability|wilson_")


@dataclass(frozen=True)
class Plan:
    """Each of the first five names a column."""

    x: str
    y: str
    by: str | None = None
    low: str | None = None
    high: str | None = None
    kind: Kind | None = None
    log: bool = False
    title: str | None = None
    labels: Mapping[str, str] | None = None  # What to call a column, if not by its name.

    def label(self, column: str) -> str:
        return (self.labels or {}).get(column, column)

    def axes(self, columns: Columns) -> tuple[str, str]:
        """The column that gives a mark its place, and the one that gives its value."""
        is_sideways = scale(columns[self.y]) not in ("whole", "fraction")
        return (self.y, self.x) if is_sideways else (self.x, self.y)


def is_missing(value: Any) -> bool:
    if isinstance(value, date):  # Python has no infinite date, so DuckDB gives the first or last.
        return value.year in (MINYEAR, MAXYEAR)
    return value is None or (isinstance(value, float) and not isfinite(value))


def scale(values: Sequence[Any]) -> Literal["whole", "fraction", "time", "text"]:
    known = next((value for value in values if value is not None), "")
    if isinstance(known, bool) or not isinstance(known, Number | date):
        return "text"
    return "time" if isinstance(known, date) else "whole" if isinstance(known, int) else "fraction"


def is_share(name: str, values: Sequence[Any]) -> bool:
    """Whether to show it in percent. The views' shares are named so, and run from 0 to 1."""
    return bool(_SHARE.search(name)) and all(is_missing(it) or 0 <= it <= 1 for it in values)


def completed(plan: Plan, columns: Columns) -> Plan:
    """The plan with its columns as the rows spell them, and with its kind."""
    named = {
        field: _column(field, name, columns)
        for field in ("x", "y", "by", "low", "high")
        if (name := getattr(plan, field)) is not None
    }
    plan = replace(plan, **named)  # type: ignore[arg-type]
    if (plan.low is None) != (plan.high is None):
        raise UserError(f"an interval needs both {_ENDS}.")
    plan = replace(plan, kind=plan.kind or _fitting_kind(plan, columns))
    if plan.kind == "heatmap":
        plan = _as_grid(plan, columns)
        places, value = [plan.x, plan.y], plan.by or ""
    else:
        place, value = plan.axes(columns)
        places = [place, *filter(None, [plan.by])]
        _check_count(columns, plan.by, MAX_SERIES)
    for name in filter(None, (value, plan.low, plan.high)):
        _check_numbers(name, columns[name], is_logged=plan.log and name == value)
    for name in places if plan.kind == "heatmap" else places[:1]:
        if plan.kind in ("bar", "heatmap") or scale(columns[name]) == "text":
            _check_count(columns, name, MAX_CATEGORIES)
    if plan.kind != "point" and _has_repeats(columns, places):
        raise UserError(
            f"several rows have the same {' and '.join(places)}, and would be drawn over each "
            f"other. Group or filter them in the query, tell them apart with {flag('--by')}, or "
            f"use {flag('--kind', 'point')}."
        )
    if plan.log and plan.kind in ("bar", "heatmap"):
        raise UserError(
            f"a log scale has no zero to start from, so use {flag('--kind', 'point')} or line."
        )
    return plan


def gap_notes(plan: Plan, columns: Columns) -> list[str]:
    drawn = [plan.by or ""] if plan.kind == "heatmap" else [plan.x, plan.y]
    numeric = [name for name in drawn if scale(columns[name]) != "text"]
    counts = {name: sum(map(is_missing, columns[name])) for name in numeric}
    return [
        f"{name} is missing in {counted(count, 'row')}: a gap, not a zero."
        for name, count in counts.items()
        if count
    ] + _interval_gaps(plan, columns)


def _interval_gaps(plan: Plan, columns: Columns) -> list[str]:
    """Without this note, a value that lacks its interval would look exact."""
    names = filter(None, (plan.axes(columns)[1], plan.low, plan.high))
    rows = zip(*(map(is_missing, columns[name]) for name in names), strict=True)
    count = sum(not lacks_value and any(lacks_end) for lacks_value, *lacks_end in rows)
    return [f"The interval is missing in {counted(count, 'row')}."] if count else []


def _column(option: str, name: str, columns: Columns) -> str:
    found = next((it for it in columns if it.lower() == name.lower()), None)
    if found is None:
        raise unknown_name("column", name, columns, f"Check {flag('--' + option)}.")
    if option in ("x", "y") and all(map(is_missing, columns[found])):
        cause = f"{found} is NULL in every row" if columns[found] else "the query gives no rows"
        raise UserError(f"{cause}, so there is nothing to draw.")
    return found


def _fitting_kind(plan: Plan, columns: Columns) -> Kind:
    place, value = plan.axes(columns)
    is_coloured = plan.by is not None and scale(columns[plan.by]) == "fraction"
    if scale(columns[value]) in ("text", "time") or (is_coloured and not plan.low):
        return "heatmap"
    if _has_repeats(columns, [place, *filter(None, [plan.by])]):
        return "point" if scale(columns[place]) != "text" else "bar"
    if scale(columns[place]) == "text":
        return "point" if plan.log else "bar"
    return "point" if scale(columns[place]) == "fraction" else "line"


def _as_grid(plan: Plan, columns: Columns) -> Plan:
    """x and y become the grid, and `by` the colour, though it may have been given as y."""
    if plan.low:
        raise UserError(f"a heat map cannot show an interval. Leave out {_ENDS}.")
    if plan.by is None:
        numbers = [name for name, it in columns.items() if scale(it) in ("whole", "fraction")]
        others = [name for name in numbers if name not in (plan.x, plan.y)]
        if len(others) != 1:
            raise UserError(
                f"to draw {plan.x} against {plan.y} as a heat map, name a column of numbers for "
                f"its colours with {flag('--by')}. For any other kind, {flag('--x')} or "
                f"{flag('--y')} must hold numbers."
            )
        return replace(plan, by=others[0])
    by, y = scale(columns[plan.by]), scale(columns[plan.y])
    is_swapped = by == "text" or (y == "fraction" and by != "fraction")
    return replace(plan, y=plan.by, by=plan.y) if is_swapped else plan


def _check_numbers(name: str, values: Sequence[Any], *, is_logged: bool) -> None:
    known = [value for value in values if not is_missing(value)]
    if known and scale(known) not in ("whole", "fraction"):
        raise UserError(f"{name} has to hold numbers here. Name another column, or cast it.")
    if any(abs(value) > MAX_VALUE for value in known):
        raise UserError(f"{name} has a value beyond {MAX_VALUE:g}. Scale it down in the query.")
    if is_logged and min(known, default=1) <= 0:
        raise UserError(
            f"a log scale cannot show that {name} is {min(known)}. Leave out {flag('--log')}."
        )


def _check_count(columns: Columns, name: str | None, most: int) -> None:
    if name is not None and (count := len(set(map(str, columns[name])))) > most:
        raise UserError(
            f"{name} has {count:,} different values, and this chart has room for {most}. "
            "Add a limit or a filter to the query."
        )


def _has_repeats(columns: Columns, names: Sequence[str]) -> bool:
    keys = list(zip(*(map(repr, columns[name]) for name in names), strict=True))
    return len(set(keys)) < len(keys)
