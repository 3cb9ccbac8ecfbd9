"""The figures of a memorisation study."""

from collections.abc import Sequence

from matplotlib.figure import Figure

from wordwh.output.charts.style import BLUE, GREY, RUST, new_figure


def intervals(
    rows: Sequence[tuple[str, float, float, float]], label: str, warning: str | None
) -> Figure:
    """Each row is a name, an estimate and its interval. A warning is drawn as the title."""
    names, estimates, lows, highs = zip(*rows, strict=True)
    figure = new_figure(1.2 + 0.28 * len(rows))
    axes, places = figure.add_subplot(), range(len(rows))
    axes.axvline(0, color=GREY, linewidth=1)
    axes.hlines(places, lows, highs, color=BLUE, linewidth=2)
    axes.plot(estimates, places, "o", color=BLUE)
    axes.set_yticks(places, names)
    axes.set(xlabel=label, ylim=(len(rows) - 0.4, -0.6))
    axes.grid(axis="x")
    if warning:
        axes.set_title(warning, color=RUST, fontweight="bold")
    return figure
