"""The figures of a list's letters."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wordwh.output.charts.style import BLUE, INK, RUST, new_figure
from wordwh.report.findings import Rows


def letter_frequency(letters: Rows) -> Figure:
    figure = new_figure(3.4)
    axes = figure.subplots()
    places = range(len(letters))
    axes.bar(places, [it.list_share for it in letters], color=BLUE, label="This list")
    known = [(at, it.language_share) for at, it in enumerate(letters) if it.language_share]
    if known:
        axes.plot(*zip(*known, strict=True), "D", color=RUST, mec="white", label="Running text")
    axes.set_xticks(places, [it.letter for it in letters])
    axes.set(ylabel="Share of all letters", xlim=(-0.7, len(letters) - 0.3))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y")
    axes.legend()
    return figure


def letter_positions(cells: Rows) -> Figure:
    """`cells` fill a grid, by position and then letter."""
    letters = [cell.letter for cell in cells if cell.position == 1]
    shares = np.array([cell.share_of_position for cell in cells]).reshape(-1, len(letters))
    figure = new_figure(1.5 + 0.27 * len(shares))
    axes = figure.subplots()
    mesh = axes.pcolormesh(shares, cmap="Blues", vmin=0, edgecolors="white", linewidth=0.5)
    for (row, column), share in np.ndenumerate(shares):
        axes.text(
            column + 0.5,
            row + 0.5,
            f"{100 * share:.0f}" if share >= 0.005 else "·" if share else "",
            color="white" if share > 0.6 * shares.max() else INK,
            fontsize=7.5 if len(letters) <= 30 else 6,
            horizontalalignment="center",
            verticalalignment="center",
        )
    axes.set_xticks(np.arange(len(letters)) + 0.5, letters)
    axes.set_yticks(np.arange(len(shares)) + 0.5, [str(row + 1) for row in range(len(shares))])
    axes.set(ylabel="Position", ylim=(len(shares), 0))
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)
    figure.colorbar(
        mesh,
        location="bottom",
        aspect=45,
        shrink=0.7,
        format=lambda share, _: f"{round(100 * share, 6):g}%",
        label="Share of the words with that position",
    )
    return figure


def multiplicity(letters: Rows) -> Figure:
    figure = new_figure(3.2)
    axes = figure.subplots()
    places = range(len(letters))
    twice = [it.twice for it in letters]
    axes.bar(places, twice, color=BLUE, label="Twice")
    more = [it.more for it in letters]
    axes.bar(places, more, bottom=twice, color=RUST, label="Three times or more")
    axes.set_xticks(places, [it.letter for it in letters])
    tallest = max(it.repeat_share for it in letters)
    axes.set(xlim=(-0.7, len(letters) - 0.3), ylim=(0, min(1, 1.1 * tallest) or 1))
    axes.set_ylabel("Share of words with the letter")
    axes.yaxis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):g}%")
    axes.grid(axis="y")
    axes.legend()
    return figure
