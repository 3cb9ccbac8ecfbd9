"""The cells of a file of past puzzles: cutting lines into them, and reading one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wordwh.errors import UserError
from wordwh.sources import dates
from wordwh.sources.raw_table import WHOLE_LINE, Cells, Line, RawTable, cell_at
from wordwh.sources.table_profile import MOST_COLUMNS, is_comment
from wordwh.text import is_letters
from wordwh.wordle.engine.limits import MAX_HISTORY_ROWS

# Stars, daggers, footnotes and remarks, with which lists mark a changed or repeated answer.
_MARKS = re.compile(r"[*†‡@^\u200b-\u200f\ufeff]+|(?<=\S)\s*[(\[][^()\[\]]*[)\]]$")
_MISSING = ("NA", "N/A", "n/a", "#N/A", "NaN", "-")  # Not nan or null, which are words.
_NUMBER = re.compile(r"(?:[^\W\d]+\.? ?)?#? ?(\d{1,3}[,. ]\d{3}|\d{1,6})[a-z]?", re.IGNORECASE)
_BETWEEN_ANSWERS = re.compile(r"\s*(?:/|→|->|&)\s*")
_LABEL = re.compile(r"\b(wordle|puzzle|game|day|no|nr)\b[.:]?\s*(?=#?\d)", re.IGNORECASE)
_MONTH_HEADING = re.compile(rf"\D*\b{dates.MONTH}\W+\d{{4}}\b\D*", re.IGNORECASE)


def tidied(origin: str, raw_tables: list[RawTable], *, has_years: bool) -> Iterator[RawTable]:
    """The tables without their marks. Where a text is split at spaces, a date stays whole."""

    def rows(raw: RawTable) -> Iterator[Line]:
        for count, (line, cells) in enumerate(raw.rows()):
            if count == MAX_HISTORY_ROWS:
                raise UserError(f"{origin} has more than the limit of {count:,} puzzles.")
            # A header may begin with #, for the puzzle's number.
            if raw.separator and is_comment(cells) and (cells[0] != "#" or len(cells) == 1):
                continue
            cells = [cell[:1000] for cell in cells[:MOST_COLUMNS]]
            cut = _cut(cells[0], has_years) if raw.separator == WHOLE_LINE else cells
            if any(map(str.isalnum, "".join(cut))):
                yield line, ["" if it in _MISSING else _MARKS.sub("", it).strip() for it in cut]

    for raw in raw_tables:
        if raw.separator != " ":
            separator = " " if raw.separator == WHOLE_LINE else raw.separator
            yield replace(raw, rows=partial(rows, raw), separator=separator)


def _cut(line: str, has_years: bool) -> Cells:
    """`Wordle #1,234 (Nov 4, 2024): VINYL` as its number, its date and its word."""

    def pieces(text: str) -> Cells:
        text = _BETWEEN_ANSWERS.sub("/", _LABEL.sub("", text))
        parts = re.split(r"[\s;|:=–—]+|,(?!\d{3}\b)", text)
        return [it for part in parts if (it := part.strip("()[]\"'`“”.,-/•*†‡"))]

    line = re.sub(r"\s\([^()\d]* [^()\d]*\)\s*$", "", line)  # A remark of several words.
    match = dates.find_date(line) if has_years else dates.find_day(line) or dates.find_date(line)
    if match is None:
        return pieces(line)
    before, after = pieces(line[: match.start()]), pieces(line[match.end() :])
    # With no other word on the line, `march 12` is an answer and its number.
    is_date = has_years or any(map(is_answer, before + after))
    return [*before, match[0], *after] if is_date else pieces(line)


def is_heading(cells: Cells, key_at: int) -> bool:
    """Whether a row only names the month of the puzzles below it, as `June 2021` does."""
    text, key = " ".join(cells), cell_at(cells, key_at)
    # `march 2021` and `MARCH 2021` are an answer and its number.
    is_puzzle = dates.find_date(text) or (key.isdecimal() and not text.istitle())
    return bool(_MONTH_HEADING.fullmatch(text)) and not is_puzzle


def number_in(text: str) -> int | None:
    if match := _NUMBER.fullmatch(text):
        return None if dates.find_day(text) else int(re.sub(r"\D", "", match[1]))
    # As pandas writes a column of whole numbers that has a gap.
    is_float = re.fullmatch(r"\d{1,6}\.\d+|\d(\.\d+)?e\+?0?[0-5]", text, re.IGNORECASE)
    return int(float(text)) if is_float and float(text).is_integer() else None


def answers_in(text: str) -> list[str]:
    """A day whose answer was changed may have both in one cell, as in `stone/river`."""
    parts = [_MARKS.sub("", it) for it in _BETWEEN_ANSWERS.split(text)]
    return parts if all(len(it) > 1 and is_letters(it) for it in parts) else [text]


def is_answer(text: str) -> bool:
    return is_letters(answers_in(text)[0])
