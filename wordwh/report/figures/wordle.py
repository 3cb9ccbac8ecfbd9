"""Wordle openers: positional rating against information."""

import numpy as np
from matplotlib.figure import Figure

from wordwh.output.charts.style import (
    BLUE,
    GREY,
    PAPER,
    RUST,
    SMALL,
    add_footer,
    is_narrow,
    new_figure,
)
from wordwh.report.findings import Rows


def rating_against_information(openers: Rows, notable: Rows, footer: str) -> Figure:
    figure = new_figure(4.4)
    axes = figure.subplots()
    step = min(0.07 if is_narrow() else 0.04, 0.8 / len(notable))
    is_crowded = len(openers) > 500
    for has_repeat, colour, label in (
        (True, GREY, "a letter repeats"),
        (False, BLUE, "all letters differ"),
    ):
        if rows := [row for row in openers if row.has_repeat == has_repeat]:
            axes.scatter(
                # As arrays, since matplotlib would check a list's members one by one.
                np.array([row.rating for row in rows]),
                np.array([row.entropy_bits for row in rows]),
                s=5 if is_crowded else 20,
                alpha=0.35 if is_crowded else 0.7,
                color=colour,
                linewidths=0,
                label=label,
                rasterized=is_crowded,
            )
    ratings, bits = [it.rating for it in notable], [it.entropy_bits for it in notable]
    axes.scatter(ratings, bits, s=30, color=RUST, edgecolors=PAPER, zorder=3)
    axes.set(xlabel="Rating of its letters in their places", ylabel="Information (bits)")
    figure.legend(loc="outside upper center", ncols=2, markerscale=3 if is_crowded else 1)
    # These dots lie too close together to label in place, so their names stand in a row above, in
    # the same order from left to right. Upright names leave no text in the way of a line.
    for place, it in enumerate(sorted(notable, key=lambda row: (row.rating, -row.entropy_bits))):
        axes.annotate(
            it.word,
            (it.rating, it.entropy_bits),
            xytext=(0.97 - (len(notable) - 1 - place) * step, 1.04),
            textcoords="axes fraction",
            horizontalalignment="center",
            verticalalignment="bottom",
            rotation=90,
            fontsize=SMALL,
            arrowprops={"arrowstyle": "-", "color": GREY, "linewidth": 0.6, "relpos": (0.5, 0)},
        )
    add_footer(figure, [footer])
    return figure
