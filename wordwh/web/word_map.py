"""The report's opportunity map, with what a browser needs to tell which dot is which."""

from typing import Any

from matplotlib.figure import Figure

from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.mentions import command
from wordwh.output.charts.plan import NARROW, WIDE
from wordwh.output.charts.style import rendered
from wordwh.output.credits import WORDFREQ
from wordwh.report.figures.opportunity import UNLISTED_BASELINE, opportunity_map
from wordwh.web.sealing import SealedJob


def word_map(job: SealedJob, run_name: str, list_name: str) -> dict[str, Any]:
    with job.reading() as warehouse:
        words = warehouse.rows(sql_file("report/opportunity_map"), run=run_name)
    if not words:
        raise UserError(
            f"no word is on 15 boards of this run yet. {command('simulate')} adds more."
        )
    if words[0].is_unlisted is None:
        raise UserError(f"the map needs Zipf scores. Run {command('ingest wordfreq')}.")
    advance = job.progress("Drawing", 2)
    pictures, frames = [], []
    for width in (WIDE, NARROW):
        picture, frame = _drawn(words, width)
        pictures.append(picture)
        frames.append(frame)
        advance(1)
    job.credits.append(WORDFREQ)
    dots = [
        [it.word, *map(_short, (it.opportunity, it.opportunity_low, it.opportunity_high)), it.zipf]
        for it in words
    ]
    data = {"dots": dots, "frames": frames, "baseline": UNLISTED_BASELINE, "list": list_name}
    frontier = [it.word for it in words if it.is_frontier]
    return {"pictures": pictures, "data": data, "frontier": frontier}


def _drawn(words: list[Any], width: int) -> tuple[str, dict[str, list[float]]]:
    """The picture, and where its axes are: their box as shares of it, and their ranges."""
    figures: list[Figure] = []

    def draw() -> Figure:
        figures.append(opportunity_map(words))
        return figures[-1]

    picture = rendered(draw, ["svg"], width, [WORDFREQ]).files["svg"].decode()
    axes = figures[-1].axes[0]
    frame = {"box": axes.get_position().bounds, "x": axes.get_xlim(), "y": axes.get_ylim()}
    return picture, {name: list(map(float, values)) for name, values in frame.items()}


def _short(value: float) -> float:
    return float(f"{value:.7g}")
