"""The figures of a run and of an estimate."""

from collections.abc import Mapping
from math import log10
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import (
    LogLocator,
    MaxNLocator,
    NullFormatter,
    PercentFormatter,
    StrMethodFormatter,
)

from wordwh.output.charts.style import BLUE, GREY, INK, PALE, RUST, new_figure
from wordwh.report.figures.labels import Label, place_labels
from wordwh.report.findings import Rows

UNLISTED_BASELINE = 0.65
LABELLED_UNLISTED = 3
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def opportunity_map(words: Rows) -> Figure:
    """`words` are the plotted ones, highest opportunity first."""
    figure = new_figure(6.0)
    axes = figure.subplots()
    listed = [(word.opportunity, word.zipf) for word in words if not word.is_unlisted]
    unlisted = [word for word in words if word.is_unlisted]
    frontier = [Label(it.word, it.opportunity, it.zipf, RUST) for it in words if it.is_frontier]
    line = [(label.x, label.y) for label in frontier]
    circles = [(word.opportunity, UNLISTED_BASELINE) for word in unlisted]

    dots = {"linestyle": "none", "marker": "o", "rasterized": True}
    opacity = min(0.7, max(0.08, 2500 / max(1, len(listed))))
    _plot(axes, listed, "Listed by wordfreq", ms=2.4, mew=0, color=BLUE, alpha=opacity, **dots)
    _plot(axes, line, "Frontier", marker="o", ms=3.5, linewidth=1.5, color=RUST)
    _plot(axes, circles, "Unlisted by wordfreq", ms=4.5, mew=0.6, mfc="none", color=RUST, **dots)
    axes.axhline(UNLISTED_BASELINE, color=GREY, linewidth=0.7, linestyle=":", zorder=1)
    axes.text(
        0.01,
        0.08,
        "Artificial baseline at 0.65: these words have no Zipf score",
        transform=axes.get_yaxis_transform(),
        fontsize=8.5,
        style="italic",
    )
    axes.set_xscale("log")
    axes.set_xlim(words[-1].opportunity / 1.25, words[0].opportunity * 2)
    top = max((zipf for _, zipf in listed), default=4)
    axes.set(ylim=(-0.1, top + 0.3), yticks=range(1, int(top) + 1))
    is_narrow = words[0].opportunity < 500 * words[-1].opportunity
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 3) if is_narrow else (1,)))
    axes.xaxis.set_major_formatter(lambda value, _: f"{value:.10f}".rstrip("0").rstrip("."))
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.set_xlabel("Opportunity: points × board probability (log scale)")
    axes.set_ylabel("Zipf frequency in the language")
    legend = figure.legend(loc="outside upper center", ncols=3, markerscale=1.4)
    for handle in filter(None, legend.legend_handles):
        handle.set_alpha(1)

    best_unlisted = [
        Label(word.word, word.opportunity, UNLISTED_BASELINE, INK)
        for word in unlisted[:LABELLED_UNLISTED]
    ]
    place_labels(figure, axes, [*frontier, *best_unlisted], [line, circles[:1] + circles[-1:]])
    return figure


def _plot(axes: Axes, points: list[tuple[float, float]], label: str, **style: Any) -> None:
    if points:
        axes.plot(*zip(*points, strict=True), label=label, **style)


def top_words(panels: Mapping[str, Rows]) -> Figure:
    figure = new_figure(1.5 + 0.21 * max(map(len, panels.values())))
    all_axes = figure.subplots(1, len(panels), squeeze=False)[0]
    for axes, (title, words) in zip(all_axes, panels.items(), strict=True):
        places = range(len(words))
        for low, high, colour, width, label in (
            ("simultaneous_low", "simultaneous_high", "#c5d6e3", 5, "95% for all words at once"),
            ("wilson_low", "wilson_high", BLUE, 1.6, "95% for one word (Wilson)"),
        ):
            ends = ([getattr(word, end) for word in words] for end in (low, high))
            axes.hlines(places, *ends, color=colour, linewidth=width, label=label)
        axes.plot([word.probability for word in words], places, "o", ms=3.5, color=INK)
        axes.set_yticks(places, [word.word for word in words])
        axes.set(title=title, xlabel="Share of boards", ylim=(len(words) - 0.4, -0.6))
        axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
        axes.grid(axis="x")
    figure.legend(*all_axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return figure


def vowel_outcomes(bins: Rows) -> Figure:
    figure = new_figure(5.4)
    *mean_axes, count_axes = figure.subplots(2, 2, sharex=True).ravel()
    for axes, target in zip(mean_axes, ("words", "paths", "points"), strict=True):
        large = [it for it in bins if it.target == target and it.ci_low is not None]
        small = [it for it in bins if it.target == target and it.ci_low is None]
        means = [(it.vowel_count, it.mean) for it in large]
        _plot(axes, means, "Mean", marker="o", ms=3, linewidth=0.7, color=BLUE)
        lows, highs = [it.ci_low for it in large], [it.ci_high for it in large]
        axes.vlines([x for x, _ in means], lows, highs, INK, linewidth=1.6, label="95% interval")
        few = [(it.vowel_count, it.mean) for it in small]
        hollow = {"linestyle": "none", "marker": "o", "mfc": "none", "ms": 4}
        _plot(axes, few, "Under 30 boards: no interval", color=GREY, **hollow)
        axes.set_title(f"Mean {target} a board")
    counts = [(it.vowel_count, it.board_count) for it in bins if it.target == "words"]
    count_axes.bar(*zip(*counts, strict=True), color=GREY)
    count_axes.set_title("Boards in each bin")
    count_axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.10g}"))
    for axes in (*mean_axes, count_axes):
        axes.set_ylim(bottom=0)
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
        axes.grid(axis="y")
    for axes in (mean_axes[-1], count_axes):
        axes.set_xlabel("Vowels on the board")
    figure.legend(*mean_axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    return figure


def probability_by_length(lengths: Rows) -> Figure:
    figure = new_figure(5.0)
    axes, share_axes = figure.subplots(2, 1, sharex=True, height_ratios=(3, 1))
    possible = [it for it in lengths if it.median is not None]
    places = [it.length for it in possible]

    def powers(column: str) -> list[float]:
        return [log10(getattr(it, column)) for it in possible]

    axes.vlines(places, powers("lowest"), powers("highest"), GREY, linewidth=1, label="All words")
    quartiles = powers("lower_quartile"), powers("upper_quartile")
    axes.vlines(places, *quartiles, BLUE, linewidth=8, label="Middle half")
    axes.plot(places, powers("median"), "_", ms=14, mew=1.6, color=INK, label="Median")
    axes.yaxis.set_major_locator(MaxNLocator(8, integer=True))
    axes.yaxis.set_major_formatter(
        lambda power, _: f"10{f'{power:g}'.translate(_SUPERSCRIPT)}" if power else "1"
    )
    axes.set_ylabel("Board probability of possible words")
    axes.grid(axis="y")
    axes.legend(loc="upper right")
    shares = [it.possible_share for it in lengths]
    share_axes.bar([it.length for it in lengths], 1, color=PALE)
    share_axes.bar([it.length for it in lengths], shares, color=GREY)
    share_axes.yaxis.set_major_formatter(PercentFormatter(1))
    share_axes.xaxis.set_major_locator(MaxNLocator(14, integer=True, min_n_ticks=1))
    share_axes.set(xlabel="Letters in the word", ylabel="Possible", ylim=(0, 1))
    return figure
