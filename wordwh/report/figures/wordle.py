"""Wordle openers: positional rating against information, and against whole games."""

from matplotlib.figure import Figure

from wordwh.output.charts.style import BLUE, GREY, INK, RUST, new_figure
from wordwh.report.figures.labels import Label, place_labels
from wordwh.report.findings import Rows

RATING_LABEL = "Positional rating (arithmetic mean)"
MOST_LABELLED = 20


def rating_against_information(openers: Rows, notable: Rows) -> Figure:
    figure = new_figure(4.4)
    axes = figure.subplots()
    is_crowded = len(openers) > 500
    for has_repeat, colour, label in (
        (True, GREY, "a letter repeats"),
        (False, BLUE, "all letters differ"),
    ):
        if rows := [row for row in openers if row.has_repeat == has_repeat]:
            axes.scatter(
                [row.rating for row in rows],
                [row.entropy_bits for row in rows],
                s=5 if is_crowded else 20,
                alpha=0.35 if is_crowded else 0.7,
                color=colour,
                linewidths=0,
                label=label,
                rasterized=is_crowded,
            )
    labels = [Label(row.word.upper(), row.rating, row.entropy_bits, INK) for row in notable]
    ratings, bits = [it.x for it in labels], [it.y for it in labels]
    axes.scatter(ratings, bits, s=30, color=RUST, edgecolors="white", zorder=3)
    axes.set(xlabel=RATING_LABEL, ylabel="Information in the first clue (bits)")
    axes.margins(0.13, 0.09)
    axes.legend(loc="lower right", markerscale=3 if is_crowded else 1)
    # Labels avoid lines, so an undrawn line through every dot keeps them off the dots. Words
    # that find no room that way get a second try without it.
    place_labels(figure, axes, labels, [sorted((row.rating, row.entropy_bits) for row in openers)])
    placed = {text.get_text() for text in axes.texts}
    place_labels(figure, axes, [it for it in labels if it.text not in placed], [])
    return figure


def rating_against_guesses(strategies: Rows) -> Figure:
    figure = new_figure(3.8)
    axes = figure.subplots()
    for mode, colour, marker in (("normal", BLUE, "o"), ("hard", RUST, "s")):
        if rows := [row for row in strategies if row.mode == mode]:
            axes.scatter(
                [row.rating for row in rows],
                [row.mean_guesses for row in rows],
                color=colour,
                marker=marker,
                label=f"{mode} mode",
                zorder=3,
            )
    axes.set(xlabel=RATING_LABEL, ylabel="Mean guesses, best tree found")
    axes.margins(0.1)
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2)
    best = sorted(strategies, key=lambda row: row.mean_guesses)[:MOST_LABELLED]
    labels = [Label(row.opener.upper(), row.rating, row.mean_guesses, INK) for row in best]
    place_labels(figure, axes, labels, [])
    return figure
