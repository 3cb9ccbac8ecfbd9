"""The map of words by their opportunity and their frequency."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter

from wordwh.output.charts.style import BLUE, GREY, INK, RUST, add_footer, is_narrow, new_figure
from wordwh.output.credits import WORDFREQ, short_credits
from wordwh.report.figures.labels import Label, place_labels
from wordwh.report.findings import Rows

UNLISTED_BASELINE = 0.65
LABELLED_UNLISTED = 3


def opportunity_map(words: Rows) -> Figure:
    """`words` are the plotted ones, highest opportunity first."""
    figure = new_figure(5.2 if is_narrow() else 5.8)
    axes = figure.subplots()
    listed = [(word.opportunity, word.zipf) for word in words if not word.is_unlisted]
    unlisted = [word for word in words if word.is_unlisted]
    frontier = [Label(it.word, it.opportunity, it.zipf, RUST) for it in words if it.is_frontier]
    line = [(label.x, label.y) for label in frontier]
    circles = [(word.opportunity, UNLISTED_BASELINE) for word in unlisted]

    dots = {"linestyle": "none", "marker": "o", "rasterized": True}
    opacity = min(0.7, max(0.08, 2500 / max(1, len(listed))))
    _plot(axes, listed, "A word", ms=2.4, mew=0, color=BLUE, alpha=opacity, **dots)
    _plot(axes, line, "Frontier", marker="o", ms=3.5, linewidth=1.5, color=RUST)
    _plot(axes, circles, "No score", ms=4.5, mew=0.6, mfc="none", color=RUST, **dots)
    axes.axhline(UNLISTED_BASELINE, color=GREY, linewidth=0.7, linestyle=":", zorder=1)
    axes.set_xscale("log")
    axes.set_xlim(words[-1].opportunity / 1.25, words[0].opportunity * 2)
    top = max((zipf for _, zipf in listed), default=4)
    axes.set(ylim=(0.1, top + 0.3), yticks=range(1, int(top) + 1))
    has_room = not is_narrow() and words[0].opportunity < 500 * words[-1].opportunity
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 3) if has_room else (1,)))
    axes.xaxis.set_major_formatter(lambda value, _: f"{value:.10f}".rstrip("0").rstrip("."))
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.set_xlabel("Points offered a board (log scale)")
    axes.set_ylabel("Zipf score: higher is more often used")
    legend = figure.legend(loc="outside upper center", ncols=3, markerscale=1.4)
    for handle in filter(None, legend.legend_handles):
        handle.set_alpha(1)

    add_footer(figure, short_credits([WORDFREQ]))
    best_unlisted = [
        Label(word.word, word.opportunity, UNLISTED_BASELINE, INK)
        for word in unlisted[:LABELLED_UNLISTED]
    ]
    place_labels(figure, axes, [*frontier, *best_unlisted], [line, circles[:1] + circles[-1:]])
    return figure


def _plot(axes: Axes, points: list[tuple[float, float]], label: str, **style: Any) -> None:
    if points:
        axes.plot(*zip(*points, strict=True), label=label, **style)
