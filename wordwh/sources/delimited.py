"""Lines of text, split into cells."""

import csv
import re
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager
from functools import partial
from itertools import chain, islice
from typing import IO

from wordwh.errors import UserError
from wordwh.limits import MAX_LINE_LENGTH
from wordwh.sources.raw_table import SEPARATORS, WHOLE_LINE, Line, RawTable

OpenText = Callable[[], AbstractContextManager[IO[str]]]

MAX_CELL_LINES = 100
# As a file's suffix, or as an online spreadsheet's `format=csv`.
_TABLE_NAME = re.compile(r"[.=][ct]sv(\.gz)?($|[?&#])", re.IGNORECASE)
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)  # A first line such as `sep=;`.
_SINGLE_QUOTED = re.compile(r"(?<![^\s,;|:])'[^']*'(?![^\s,;|:])")
_HUNSPELL = re.compile(r"\s*\d+[ \t]*(#.*)?\n(.*\n){0,200}?[^\W\d_]+/\S")


def raw_tables(origin: str, opening: str, open_text: OpenText) -> list[RawTable]:
    """The file as each separator that it might have would split it, likeliest first."""
    if _HUNSPELL.match(opening):
        raise UserError(
            f"{origin} is a Hunspell file: it holds stems, to be expanded into words first. "
            "Run unmunch on it and its .aff file, and pass the result."
        )
    hint = _EXCEL_HINT.match(opening)
    separators = [hint[1]] if hint else [*(each for each in SEPARATORS if each in opening), " "]
    is_plain = not (hint or _TABLE_NAME.search(origin))
    # An apostrophe is a quote only if most lines use it so. Otherwise 'n' would become n.
    lines = [line for line in opening.split("\n") if line.strip()]
    is_quoted = 2 * sum(bool(_SINGLE_QUOTED.search(line)) for line in lines) >= len(lines)
    quotes = "\"'" if is_quoted else '"'
    return [
        RawTable(
            partial(_rows, origin, open_text, separator, is_plain, quotes, has_hint=bool(hint)),
            separator=separator,
            is_plain=is_plain,
            open_file=open_text,
        )
        for separator in [*separators, WHOLE_LINE]
    ]


def _rows(
    origin: str, open_text: OpenText, separator: str, is_plain: bool, quotes: str, has_hint: bool
) -> Iterator[Line]:
    with open_text() as text:
        lines = islice(_lines(origin, text), 1 if has_hint else 0, None)
        if separator == WHOLE_LINE and is_plain:
            rows = ((number, [_unquoted(line.strip(), quotes)]) for number, line in lines)
        elif separator == " ":
            rows = (
                (number, [_unquoted(it, quotes) for it in line.split()]) for number, line in lines
            )
        else:
            rows = _csv_rows(lines, separator, quotes)
        yield from (row for row in rows if any(row[1]))


def _lines(origin: str, text: IO[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(partial(text.readline, MAX_LINE_LENGTH + 1), ""), 1):
        if len(line) > MAX_LINE_LENGTH and not line.endswith("\n"):
            raise UserError(
                f"{origin}, line {number} is longer than the limit of {MAX_LINE_LENGTH:,} "
                "characters. Put each entry on a line of its own."
            )
        yield number, line.removeprefix("\ufeff")  # Files joined end to end keep their marks.


def _unquoted(cell: str, quotes: str) -> str:
    is_quoted = len(cell) > 1 and cell[0] in quotes and cell[0] == cell[-1]
    return cell[1:-1].strip() if is_quoted else cell


def _csv_rows(
    lines: Iterator[tuple[int, str]], separator: str, quotes: str
) -> Generator[Line, None, None]:
    """CSV, except that a stray quote is text: it must not swallow the lines after it."""
    ahead: deque[tuple[int, str]] = deque()

    def lines_after() -> Iterator[str]:
        ahead.extend(islice(lines, MAX_CELL_LINES - len(ahead)))
        yield from (line for _, line in ahead)

    while numbered := (ahead.popleft() if ahead else next(lines, None)):
        number, line = numbered
        if '"' not in line and not line.lstrip().startswith("'"):
            yield number, [cell.strip() for cell in line.split(separator)]
            continue
        reader = csv.reader(
            chain([line], lines_after()), delimiter=separator, skipinitialspace=True, strict=True
        )
        try:
            cells = next(reader)
            taken = [text for _, text in islice(ahead, reader.line_num - 1)]
        except csv.Error:
            cells, taken = line.split(separator), []
        # Prose has no tabs or bars, so lines with equally many are rows between two stray quotes.
        counts = {text.count(separator) for text in [line, *taken]}
        if separator in "\t|" and taken and len(counts) == 1 and separator in line:
            cells, taken = line.split(separator), []
        for _ in taken:
            ahead.popleft()
        yield number, [_unquoted(cell.strip(), quotes) for cell in cells]
