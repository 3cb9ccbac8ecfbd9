"""Labelling points so that no label covers another."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.text import Annotation, Text
from matplotlib.transforms import Bbox

from wordwh.output.charts.style import SMALL, fix_layout

# Offsets in points, nearest first, and at each distance below and to the right first.
_OFFSETS = [
    (distance * cos(radians(angle)), distance * sin(radians(angle)))
    for distance in (6, 12, 20, 30, 42, 56)
    for angle in (-30, 0, -60, -90, 30, 60, 90, -120, 120, 150, -150, 180)
]


class Label(NamedTuple):
    text: str
    x: float
    y: float
    colour: str


def place_labels(
    figure: Figure,
    axes: Axes,
    labels: Sequence[Label],
    lines: Sequence[Sequence[tuple[float, float]]],
) -> None:
    """Put each label at the nearest free spot, clear of the lines. One with no room is left out."""
    renderer = FigureCanvasAgg(figure).get_renderer()
    fix_layout(figure)  # The axes must not move once labels are measured.
    frame = axes.get_window_extent(renderer)
    taken = [text.get_window_extent(renderer) for text in axes.texts]
    points = [axes.transData.transform((it.x, it.y)) for it in labels]
    taken += [Bbox.from_bounds(x - 3, y - 3, 6, 6) for x, y in points]
    paths = [Path(axes.transData.transform(line)) for line in lines if len(line) > 1]
    for label, point in zip(labels, points, strict=True):
        for offset in _OFFSETS:
            text = _annotated(axes, label, offset)
            text.update_positions(renderer)
            box = Text.get_window_extent(text, renderer).padded(1)
            leader = Path([point, point + [length * figure.dpi / 72 for length in offset]])
            if (
                frame.contains(box.x0, box.y0)
                and frame.contains(box.x1, box.y1)
                and not box.count_overlaps(taken)
                and not any(path.intersects_bbox(box, filled=False) for path in paths)
                and not any(
                    leader.intersects_bbox(it, filled=False)
                    for it in taken
                    if not it.contains(*point)
                )
            ):
                taken.append(box)
                paths.append(leader)
                break
            text.remove()


def _annotated(axes: Axes, label: Label, offset: tuple[float, float]) -> Annotation:
    right, up = offset
    across = 0.5 if abs(right) < 1 else float(right < 0)
    along = 0.5 if abs(up) < 1 else float(up < 0)
    leader = {"arrowstyle": "-", "color": label.colour, "linewidth": 0.5, "shrinkA": 0}
    return axes.annotate(
        label.text,
        (label.x, label.y),
        xytext=offset,
        textcoords="offset points",
        horizontalalignment={0: "left", 0.5: "center", 1: "right"}[across],
        verticalalignment={0: "bottom", 0.5: "center", 1: "top"}[along],
        color=label.colour,
        fontsize=SMALL,
        arrowprops=leader | {"relpos": (across, along)} if abs(right) + abs(up) > 10 else None,
    )
