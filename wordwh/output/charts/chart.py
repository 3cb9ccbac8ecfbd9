"""What `chart` returns: its rows, which show and save as a picture."""

from base64 import b64encode
from collections.abc import Sequence
from functools import partial
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO, Literal, get_args

from wordwh.errors import UserError, from_os_error
from wordwh.files import replacing
from wordwh.mentions import flag
from wordwh.options import File, Format
from wordwh.output.charts.plan import WIDE, Plan, completed, gap_notes
from wordwh.output.credits import short_credits
from wordwh.output.rows import Rows
from wordwh.text import listed

PictureFormat = Literal["png", "svg"]
_FORMATS = (*get_args(PictureFormat), *get_args(Format))


def picture_format(output: File | BinaryIO, format: str | None) -> PictureFormat | None:
    name = format or (Path(output).suffix[1:] if isinstance(output, str | PathLike) else "")
    return "png" if name.lower() == "png" else "svg" if name.lower() == "svg" else None


class Chart(Rows):
    """Rows that a notebook shows as a picture. `save` draws it for a .png or .svg name."""

    def __init__(self, rows: Rows, plan: Plan, warnings: Sequence[str] = ()) -> None:
        vars(self).update(vars(rows))
        tuples = rows.fetchall()
        self._values = {name: [row[at] for row in tuples] for at, name in enumerate(rows.columns)}
        self._plan = completed(plan, self._values)
        gaps = gap_notes(self._plan, self._values)
        self.notes = [*rows.notes, *warnings, *gaps]
        # A plan with labels is for a page, whose caption says what the intervals are.
        names_ends = plan.low and not plan.labels
        interval = [f"Intervals run from {plan.low} to {plan.high}."] if names_ends else []
        self._footer = [*warnings, *interval, *gaps, *short_credits(self.credits)]

    def svg(self, width: int = WIDE) -> str:
        """The picture, laid out for this many pixels. It follows the screen's dark mode."""
        return self._rendered("svg", width)[0].decode()

    def save(self, output: File | BinaryIO, format: Any = None) -> list[str]:
        if (picture := picture_format(output, format)) is None:
            if format is not None and format not in _FORMATS:
                raise UserError(f'there is no format "{format}". Choose {listed(_FORMATS, "or")}.')
            return super().save(output, format)
        content, lacking = self._rendered(picture, WIDE)
        try:
            if isinstance(output, str | PathLike):
                with replacing(Path(output)) as draft, draft.open("ab") as file:
                    file.write(content)
            elif output.isatty():
                raise UserError(
                    f"a terminal shows no picture. Name a file with {flag('--output')}."
                )
            else:
                output.write(content)
        except OSError as error:
            raise from_os_error(error) from error
        remedy = f"No installed font has {lacking[:20]}. Install one that does, or save an SVG."
        return [remedy, *self.credits] if lacking and picture == "png" else list(self.credits)

    def _repr_html_(self) -> str:
        source = b64encode(self._rendered("png", WIDE)[0]).decode()
        description = escape(self._plan.title or f"{self._plan.y} against {self._plan.x}")
        return f'<img alt="{description}" width="{WIDE}" src="data:image/png;base64,{source}">'

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return self._rendered("png", WIDE)[0], {"width": WIDE}

    def _rendered(self, format: PictureFormat, width: int) -> tuple[bytes, str]:
        """The file, and the characters that no installed font has."""
        from wordwh.output.charts.drawing import draw
        from wordwh.output.charts.style import rendered

        figure = partial(draw, self._plan, self._values, self._footer)
        files, lacking = rendered(figure, [format], width, self.credits)
        return files[format], lacking
