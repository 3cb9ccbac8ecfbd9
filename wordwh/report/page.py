"""The report's one page, which loads no other file and runs no script."""

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from wordwh.boggle.drawing import render
from wordwh.mentions import pieces, shell_line
from wordwh.report.findings import Section, Table
from wordwh.report.wording import BOLD_MARK


class Svgs(NamedTuple):
    wide: bytes
    narrow: bytes


def page(
    sections: Sequence[Section], svgs: Mapping[str, Svgs | None], facts: Mapping[str, Any]
) -> str:
    return render(
        "wordwh.report",
        "report.html",
        sections=[section for section in sections if section.findings],
        answers=[it for section in sections for it in section.findings if it.answer],
        exported=facts["views"].keys(),
        images={name: it and [b64encode(svg).decode() for svg in it] for name, it in svgs.items()},
        missing=[gap for section in sections for gap in section.missing],
        facts=facts,
        pieces=pieces,
        shell_line=shell_line,
        bold_mark=BOLD_MARK,
        is_numeric=_is_numeric,
    )


def _is_numeric(table: Table, column: int) -> bool:
    return any(re.match(r"[-+−]?\d", row[column]) for row in table.rows)
