"""Bars, lines, points and heat maps. A missing value is left as a gap."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, nan
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import Normalize, to_rgb
from matplotlib.dates import date2num
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray

from wordwh.output.charts import style
from wordwh.output.charts.axes import (
    CHARACTER_INCHES,
    as_label,
    fit_side_by_side,
    inches,
    number_axis,
    number_format,
)
from wordwh.output.charts.plan import Columns, Plan, is_missing, is_share, scale

Floats = NDArray[np.float64]

ROW_INCHES = 0.21
CROWDED_POINTS = 2000
# So that series differ by more than their colour.
_MARKERS = "osD^vP<X"
_DASHES = ("-", "--", "-.", ":") * 2


def draw(plan: Plan, columns: Columns, footer: Sequence[str] = ()) -> Figure:
    """`plan` has been through `completed`."""
    figure = (_heat_map if plan.kind == "heatmap" else _marks)(plan, columns)
    if plan.title:
        style.add_title(figure, plan.title)
    style.add_footer(figure, footer)
    return figure


def _marks(plan: Plan, columns: Columns) -> Figure:
    place, value = plan.axes(columns)
    place_scale = scale(columns[place])
    is_named = place_scale == "text" or (plan.kind == "bar" and place_scale != "whole")
    places, names = _numbered(columns[place]) if is_named else (_floats(columns[place]), [])
    series, series_names = _numbered(columns[plan.by] if plan.by else [""] * len(places))
    values = _floats(columns[value])
    ends = [_floats(columns[name]) for name in (plan.low, plan.high) if name]
    is_sideways = place == plan.y or (is_named and not fit_side_by_side(names))
    # Where one series would hide another, each gets a lane of its own within a place.
    lanes = len(series_names) if plan.kind == "bar" or (is_named and plan.kind == "point") else 1
    known = np.unique(places[~np.isnan(places)])
    lane = 0.8 * min((b - a for a, b in pairwise(known)), default=1) / lanes

    rows = len(names) * max(1, 0.6 * lanes)
    figure = style.new_figure(1 + ROW_INCHES * rows if is_sideways and names else 3.4)
    axes = figure.subplots()
    for number in range(len(series_names)):
        own = np.flatnonzero((series == number) & ~np.isnan(places))
        own = own[np.argsort(places[own], kind="stable")]
        at = places[own] + (lane * (number - (lanes - 1) / 2) if lanes > 1 else 0)
        marks = _Series(axes, is_sideways, number, at, values[own], [it[own] for it in ends])
        if plan.kind == "bar":
            marks.bars(lane)
        elif plan.kind == "line":
            marks.line()
        else:
            marks.points()

    place_axis, value_axis = (axes.yaxis, axes.xaxis) if is_sideways else (axes.xaxis, axes.yaxis)
    if plan.log:
        (axes.set_xscale if is_sideways else axes.set_yscale)("log")
    elif min(value_axis.get_view_interval()) < 0 < max(value_axis.get_view_interval()):
        (axes.axvline if is_sideways else axes.axhline)(0, color=style.GREY, linewidth=0.8)
    shown_as_share = is_share(value, columns[value])
    number_axis(value_axis, scale(columns[value]), is_share=shown_as_share, log=plan.log)
    value_axis.grid(True)
    if is_named:
        place_axis.set_ticks(range(len(names)), names)
        limits = (-0.6, len(names) - 0.4)
        axes.set(**{"ylim": limits[::-1]} if is_sideways else {"xlim": limits})
    else:
        number_axis(place_axis, place_scale, is_share=is_share(place, columns[place]))
    for axis, name in ((place_axis, place), (value_axis, value)):
        room = 0.6 if axis is axes.xaxis else 0.7 * figure.get_figheight() / style.width_inches()
        axis.set_label_text(style.wrapped(plan.label(name), room))
    if plan.by:
        _add_legend(figure, axes, series_names)
    return figure


class _Series:
    """One series' marks, either upright or on their side."""

    def __init__(
        self,
        axes: Axes,
        is_sideways: bool,
        number: int,
        places: Floats,
        values: Floats,
        ends: list[Floats],
    ) -> None:
        self.axes, self.is_sideways, self.number = axes, is_sideways, number
        self.places, self.values, self.ends = places, values, ends
        self.look: dict[str, Any] = {"color": style.SERIES[number], "label": str(number)}

    def bars(self, width: float) -> None:
        bars = self.axes.barh if self.is_sideways else self.axes.bar
        bars(self.places, self.values, width, **self.look)
        self._whiskers(style.INK)
        # With no bar to see, a zero and a missing value would look alike.
        look: dict[str, Any] = {"color": style.QUIET, "size": style.SMALL}
        look |= {"va": "center"} if self.is_sideways else {"ha": "center", "va": "bottom"}
        for place, value in zip(self.places, self.values, strict=True):
            x, y = (0, place) if self.is_sideways else (place, 0)
            if value == 0:
                self.axes.text(x, y, " 0" if self.is_sideways else "0", **look)
            elif np.isnan(value):
                self.axes.text(x, y, " missing", rotation=0 if self.is_sideways else 90, **look)
                self.axes.update_datalim([(x, y)])
        self.axes.autoscale_view()

    def line(self) -> None:
        # A value between two gaps has no line to show it, so it always gets a marker.
        is_gap = np.pad(np.isnan(self.values), 1, constant_values=True)
        is_marked = (is_gap[:-2] & is_gap[2:]) | (len(self.values) <= 40)
        self._plot(linestyle=_DASHES[self.number], markersize=3.5, markevery=is_marked.tolist())
        if self.ends:
            band: Any = self.axes.fill_betweenx if self.is_sideways else self.axes.fill_between
            band(self.places, *self.ends, color=self.look["color"], alpha=0.2, linewidth=0)
            is_gap = np.pad(np.isnan(self.ends[0] + self.ends[1]), 1, constant_values=True)
            self._whiskers(self.look["color"], is_gap[:-2] & is_gap[2:])

    def points(self) -> None:
        self._whiskers(self.look["color"])
        is_crowded = len(self.values) > CROWDED_POINTS
        crowded = {"markersize": 2.5, "alpha": 0.35, "markeredgewidth": 0, "rasterized": True}
        self._plot(linestyle="none", **crowded if is_crowded else {"markersize": 4.5})

    def _plot(self, **look: Any) -> None:
        x, y = (self.values, self.places) if self.is_sideways else (self.places, self.values)
        self.axes.plot(x, y, marker=_MARKERS[self.number], **self.look, **look)

    def _whiskers(self, colour: str, which: Any = slice(None)) -> None:
        if self.ends:
            lines = self.axes.hlines if self.is_sideways else self.axes.vlines
            ends = (end[which] for end in self.ends)
            is_crowded = len(self.values) > CROWDED_POINTS
            lines(self.places[which], *ends, color=colour, linewidth=1.3, rasterized=is_crowded)


def _add_legend(figure: Figure, axes: Axes, names: Sequence[str]) -> None:
    across = max(1, int((style.width_inches() - 0.8) / (max(map(inches, names)) + 0.4)))
    legend = axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=across, borderaxespad=0)
    # Named only now, since matplotlib would leave out a series whose name starts with _.
    for text in legend.get_texts():
        text.set_text(names[int(text.get_text())])
    for handle in filter(None, legend.legend_handles):
        handle.set_alpha(1)
    figure.set_figheight(figure.get_figheight() + 0.22 * ceil(len(names) / across))


def _heat_map(plan: Plan, columns: Columns) -> Figure:
    across, down, colour = plan.x, plan.y, plan.by or ""
    (xs, x_names), (ys, y_names) = _numbered(columns[across]), _numbered(columns[down])
    if style.is_narrow() and len(x_names) > max(8, 2 * len(y_names)):  # A phone has more height.
        across, down, xs, ys, x_names, y_names = down, across, ys, xs, y_names, x_names
    grid = np.full((len(y_names), len(x_names)), nan)
    grid[ys.astype(int), xs.astype(int)] = _floats(columns[colour])
    is_upright = fit_side_by_side(x_names, gap=0.01)
    below = 0 if is_upright else max(map(inches, x_names))
    figure = style.new_figure(1.7 + below + 0.24 * len(y_names))
    axes = figure.subplots()

    known = grid[~np.isnan(grid)]
    low, high = min(0, known.min(initial=0)), known.max(initial=0) or 1
    shades = Normalize(-max(high, -low), max(high, -low)) if low < 0 else Normalize(0, high)
    colours = colormaps["RdBu" if low < 0 else "Blues"]
    mesh = axes.pcolormesh(grid, cmap=colours, norm=shades, edgecolors=style.PAPER, linewidth=0.5)
    shown_as_share = is_share(colour, columns[colour])
    texts = [[_cell_text(it, high, is_share=shown_as_share) for it in row] for row in grid]
    cell_inches = (style.width_inches() - 0.5 - max(map(inches, y_names))) / len(x_names)
    has_room = max(inches(it) for row in texts for it in row) + 0.03 <= cell_inches
    for (row, column), value in np.ndenumerate(grid):
        if np.isnan(value):  # Crossed out, since the palest shade means zero.
            axes.plot(
                [column + 0.2, column + 0.8], [row + 0.8, row + 0.2], color=style.GREY, lw=0.7
            )
        elif has_room:
            is_dark = sum(to_rgb(colours(shades(value)))) < 1.6
            look: Any = {"color": "#fefefe" if is_dark else "#111111", "size": style.SMALL}
            axes.text(column + 0.5, row + 0.5, texts[row][column], ha="center", va="center", **look)

    step = 1 if is_upright else ceil(1.9 * CHARACTER_INCHES / cell_inches)
    ticks = np.arange(len(x_names)) + 0.5
    axes.set_xticks(ticks[::step], x_names[::step], rotation=0 if is_upright else 90)
    axes.set_yticks(np.arange(len(y_names)) + 0.5, y_names)
    axes.set(xlabel=plan.label(across), ylabel=plan.label(down))
    axes.set(xlim=(0, len(x_names)), ylim=(len(y_names), 0))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    key = figure.colorbar(mesh, location="bottom", aspect=40, pad=0.02, shrink=0.8)
    key.set_label(style.wrapped(plan.label(colour), 0.7))
    key.set_ticks(MaxNLocator(4, steps=[1, 2, 5, 10]))
    key.ax.xaxis.set_major_formatter(number_format(is_share=shown_as_share))
    return figure


def _cell_text(value: float, highest: float, *, is_share: bool) -> str:
    """A share is a whole percentage, with <1 for what would round to a zero that it is not."""
    if np.isnan(value):
        return ""
    if is_share and highest >= 0.05:
        return "<1" if 0 < value < 0.005 else f"{100 * value:.0f}"
    return number_format(is_share=is_share)(
        value if value % 1 == 0 else float(f"{value:.3g}"), None
    )


def _numbered(values: Sequence[Any]) -> tuple[Floats, list[str]]:
    """Each value's number, and the labels. Text keeps the query's order, and the rest is sorted."""
    distinct = list({repr(value): value for value in values}.values())
    if scale(values) != "text":
        distinct.sort(key=lambda value: (is_missing(value), 0 if is_missing(value) else value))
    numbers = {repr(value): number for number, value in enumerate(distinct)}
    return np.array([numbers[repr(it)] for it in values], float), list(map(as_label, distinct))


def _floats(values: Sequence[Any]) -> Floats:
    convert = date2num if scale(values) == "time" else float
    return np.array([nan if is_missing(value) else convert(value) for value in values], float)
