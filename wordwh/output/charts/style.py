"""The look that all figures share, and turning a figure into a file."""

import io
import re
import textwrap
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import Literal, NamedTuple

from matplotlib import font_manager, rcParams, style
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.text import Text

from wordwh.errors import UserError
from wordwh.output.charts.plan import NARROW, WIDE
from wordwh.output.terminal import printable

INK, QUIET, GREY, PALE, PAPER = "#22303c", "#56626d", "#8b959e", "#e4e8eb", "#ffffff"
BLUE, RUST = "#2b6a99", "#b7410e"
SERIES = (BLUE, RUST, "#2e7d5b", "#7a4fa3", "#9a7410", "#b03a78", "#178a94", QUIET)
# What an SVG turns each of those into on a dark screen.
_DARK_SERIES = (
    "#74b3e3",
    "#f59a6b",
    "#6cc79f",
    "#bd9be0",
    "#dcb855",
    "#ec8fbe",
    "#5fccd6",
    "#a5b0ba",
)
_IN_THE_DARK = {INK: "#e3e8ec", GREY: "#7d8892", PALE: "#323b44", PAPER: "#151a1f"}
_IN_THE_DARK |= dict(zip(SERIES, _DARK_SERIES, strict=True))
SMALL = 9  # Points, which is 12 pixels. No text is smaller.
PIXELS_PER_INCH = 96
SAVED_DPI = 2 * PIXELS_PER_INCH

_FONT = "DejaVu Sans"
# XML has no control characters either, but labels show those as escapes.
_NOT_IN_XML = re.compile(r"[\ud800-\udfff\ufffe\uffff]")
_SETTINGS = {
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.labelcolor": INK,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "grid.color": PALE,
    "legend.columnspacing": 1.2,
    "legend.frameon": False,
    "legend.handlelength": 1.2,
    "legend.handletextpad": 0.5,
    "svg.fonttype": "none",
    "svg.hashsalt": "wordwh",
    "text.color": INK,
    "text.parse_math": False,  # A $ in a user's name is a dollar sign.
    "xtick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.color": GREY,
    "ytick.labelcolor": INK,
}
# matplotlib's settings are global, so threads take turns.
_DRAWING = threading.RLock()


class Images(NamedTuple):
    files: dict[str, bytes]  # By format.
    lacking: str  # The characters that no installed font has.


@contextmanager
def figure_style(width: int = WIDE) -> Iterator[None]:
    """Figures are drawn and saved inside this. `width` is in pixels."""
    size = {
        "figure.figsize": (width / PIXELS_PER_INCH, 1),
        "font.size": 10 if width > NARROW else SMALL,
    }
    with _DRAWING, style.context(["default", _SETTINGS, size]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # `rendered` reports those.
        yield


def width_inches() -> float:
    return float(rcParams["figure.figsize"][0])


def is_narrow() -> bool:
    return width_inches() * PIXELS_PER_INCH < (NARROW + WIDE) / 2


def new_figure(height_inches: float) -> Figure:
    return Figure(figsize=(width_inches(), height_inches), layout="constrained")


def wrapped(text: str, share_of_width: float = 0.95, points: float = SMALL) -> str:
    """Broken into lines that fit the figure, at about 0.58 em a character."""
    length = max(8, int(share_of_width * width_inches() * 72 / (0.58 * points)))
    return printable(textwrap.fill(text, length))


def add_title(figure: Figure, title: str, colour: str = INK) -> None:
    lines = wrapped(title, 0.85, rcParams["font.size"])
    figure.suptitle(lines, x=0.01, ha="left", color=colour, size="medium", weight="bold")
    figure.set_figheight(figure.get_figheight() + 0.18 * (lines.count("\n") + 1))


def add_footer(figure: Figure, sentences: Sequence[str]) -> None:
    """Credits and warnings go in the picture itself, so that they travel with it."""
    if sentences:
        lines = wrapped(" ".join(sentences))
        figure.supxlabel(lines, x=0.01, ha="left", color=QUIET, size=SMALL)
        figure.set_figheight(figure.get_figheight() + 0.16 * (lines.count("\n") + 1))


def fix_layout(figure: Figure) -> None:
    """Lay it out for good. While a figure has a layout engine, each saving draws it twice."""
    if engine := figure.get_layout_engine():
        engine.execute(figure)
        figure.set_layout_engine(None)


def rendered(
    draw: Callable[[], Figure],
    formats: Sequence[Literal["png", "svg"]],
    width: int = WIDE,
    credits: Sequence[str] = (),
) -> Images:
    """The files of the figure that `draw` makes. The same figure always gives the same bytes."""
    with figure_style(width):
        figure = draw()
        characters = {it for text in figure.findobj(Text) for it in text.get_text()}
        if "svg" in formats and (illegal := _NOT_IN_XML.search("".join(sorted(characters)))):
            raise UserError(
                f"a label has the code point U+{ord(illegal[0]):04X}, which an SVG cannot hold. "
                "Take it out of the label, or save a PNG."
            )
        families, lacking = _fonts_for(frozenset(it for it in characters if it.isprintable()))
        if families:
            rcParams["font.family"] = [_FONT, *families, "sans-serif"]
            figure = draw()
        figure.set_dpi(SAVED_DPI)
        fix_layout(figure)
        files: dict[str, bytes] = {}
        for format in formats:
            undated = {"Date": None} if format == "svg" else {}
            metadata = {"Description": " ".join(credits), **undated}
            figure.savefig(file := io.BytesIO(), format=format, dpi=SAVED_DPI, metadata=metadata)
            picture = file.getvalue()
            files[format] = _with_dark_mode(picture, figure) if format == "svg" else picture
    return Images(files, lacking)


@cache
def _fonts_for(characters: frozenset[str]) -> tuple[list[str], str]:
    """The installed fonts that have what the usual one lacks, and the characters that none has."""

    def lacked_by(path: str) -> set[str]:
        return {it for it in lacking if not font_manager.get_font(path).get_char_index(ord(it))}

    lacking = set(characters)
    lacking, families = lacked_by(font_manager.findfont(_FONT)), []
    # The system is asked, since matplotlib's own list leaves out fonts newer than itself.
    paths = sorted(font_manager.findSystemFonts()) if lacking else []
    for path in sorted(paths, key=lambda it: ("Sans" not in it, "Regular" not in it)):
        with suppress(RuntimeError, OSError, NotImplementedError):  # A bitmap or damaged font.
            if lacking and (rest := lacked_by(path)) != lacking:
                font_manager.fontManager.addfont(path)
                families.append(font_manager.get_font(path).family_name)
                lacking = rest
    return families, "".join(sorted(lacking))


def _with_dark_mode(svg: bytes, figure: Figure) -> bytes:
    """Each colour keeps its value, and a rule that only a dark screen applies overrides it."""
    rules = "".join(
        f'[style*="{paint}: {light}"]{{{paint}:{dark}!important}}'
        for light, dark in _IN_THE_DARK.items()
        for paint in ("fill", "stroke")
    )
    # Crowded dots are one bitmap, which only a filter can lighten. A colour bar is a bitmap too,
    # and must go on matching its cells.
    if figure.findobj(lambda it: isinstance(it, Line2D | PathCollection) and it.get_rasterized()):
        rules += "image{filter:invert(1) hue-rotate(180deg) brightness(1.15)}"
    dark_mode = f"<style>@media screen and (prefers-color-scheme:dark){{{rules}}}</style>\n</svg>"
    return re.sub(rb"</svg>\s*$", dark_mode.encode() + b"\n", svg)
