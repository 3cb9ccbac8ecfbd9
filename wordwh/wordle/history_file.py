"""Finding the dates, puzzle numbers and answers in a file of past puzzles.

The file is first cut into cells: at its separators if that gives a column of dates, and else line
by line, into the date and the words around it. Columns are then told by their names or contents.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.mentions import command, flag
from wordwh.sources.formats import read_raw_tables
from wordwh.sources.raw_table import (
    WHOLE_LINE,
    Cells,
    Line,
    RawTable,
    cell_at,
    filled,
    given_column,
    name_key,
    shortened,
)
from wordwh.sources.source import Source
from wordwh.sources.table_profile import MOST_COLUMNS, WORD_NAMES, is_comment
from wordwh.text import counted, is_letters
from wordwh.wordle.engine import dates
from wordwh.wordle.engine.limits import MAX_HISTORY_ROWS

_EXACT_WORD_NAME = re.compile("|".join(sorted(WORD_NAMES)))
_WORD_NAME = re.compile(f".*({_EXACT_WORD_NAME.pattern})|wordle|target")
_DATE_NAME = re.compile(".*(date|time|timestamp)|day|datum|fecha|data|when")
_NUMBER_NAME = re.compile("(puzzle|wordle|game|day)?(number|num|no|nr)?|dayssincelaunch|dayoffset")
# Stars, daggers, footnotes and remarks, with which lists mark a changed or repeated answer.
_MARKS = re.compile(r"[*†‡@^\u200b-\u200f\ufeff]+|(?<=\S)\s*[(\[][^()\[\]]*[)\]]$")
_NUMBER = re.compile(r"(?:[^\W\d]+\.? ?)?#? ?(\d{1,3}[,. ]\d{3}|\d{1,6})[a-z]?", re.IGNORECASE)
_BETWEEN_ANSWERS = re.compile(r"\s*(?:/|→|->|&)\s*")
_LABEL = re.compile(r"\b(wordle|puzzle|game|day|no|nr)\b[.:]?\s*(?=#?\d)", re.IGNORECASE)
_MONTH_HEADING = re.compile(rf"\D*\b{dates.MONTH}\W+\d{{4}}\b\D*", re.IGNORECASE)


@dataclass(frozen=True)
class HistoryOptions:
    column: str | None = None
    date_column: str | None = None
    date_order: str | None = None
    day_zero: date | None = None
    encoding: str | None = None


class Entry(NamedTuple):
    line: int
    day: date
    text: str
    number: int | None


@dataclass
class _Grid:
    """Rows of cells without their marks, and what stands above the first puzzle."""

    raw: RawTable
    rows: list[Line]
    above: list[Line] = field(default_factory=list)
    header: Cells = field(default_factory=list)

    def columns(self, test: Callable[[str], object], least_filled: float = 0.1) -> list[int]:
        """Those in which most filled cells pass the test, by a sample from all over the file."""
        sample = [cells for _, cells in self.rows[:: len(self.rows) // 200 + 1]]
        width = min(max(map(len, sample), default=0), MOST_COLUMNS)
        texts = ([it for cells in sample if (it := cell_at(cells, at))] for at in range(width))
        return [
            at
            for at, column in enumerate(texts)
            if 2 * sum(bool(test(it)) for it in column) >= len(column) > least_filled * len(sample)
        ]

    def named(self, pattern: re.Pattern[str], among: list[int]) -> list[int]:
        names = {at: name for at in among if (name := cell_at(self.header, at))}
        return [at for at, name in names.items() if pattern.fullmatch(name_key(name))]

    def texts(self, at: int) -> list[str]:
        return [cell_at(cells, at) for _, cells in self.rows]

    def label(self, at: int) -> str:
        name = cell_at(self.header, at) or next(filter(None, self.texts(at)), "")
        return f'{at + 1} ("{shortened(name, 30)}")'


def read_history(source: Source, options: HistoryOptions) -> tuple[list[Entry], str]:
    """The file's puzzles, and a note on how it was read."""
    origin = source.origin
    raw_tables, phrases = read_raw_tables(source, options.encoding, MAX_HISTORY_ROWS)
    grid, key_at = _grid(origin, raw_tables, options)
    word_at = _word_column(origin, grid, key_at, options.column)
    passed_count = _keep_puzzles(origin, grid, key_at, _is_number if options.day_zero else _is_date)
    number_at = key_at if options.day_zero else _number_column(grid, key_at)
    texts = [""] * len(grid.rows) if number_at is None else grid.texts(number_at)
    numbers = list(map(_number, texts))
    try:
        days, how = _days(grid.texts(key_at), numbers, options)
    except dates.BadDateError as error:
        line = grid.rows[error.index][0]
        raise UserError(f"{origin}, {grid.raw.unit} {line}: {error.marked}") from None
    is_named = number_at is not None and grid.named(_NUMBER_NAME, [number_at])
    if not is_named and not _rise_together(days, numbers):
        number_at, numbers = None, [None] * len(days)
    has_header = bool(grid.above) and grid.above[-1][1] == grid.header
    titles = grid.above[:-1] if has_header else grid.above
    phrases += grid.raw.describe(titles, grid.above[-1][0] if has_header else None)
    found = {"answers": word_at, "dates": key_at, "puzzle numbers": number_at}
    phrases += [
        f"{it} are in column {grid.label(at)}" for it, at in found.items() if at is not None
    ]
    phrases += how
    if passed_count:
        phrases.append(f"passed over {counted(passed_count, 'heading')}")
    entries = [
        Entry(line, day, text, number)
        for (line, cells), day, number in zip(grid.rows, days, numbers, strict=True)
        for text in _answers(cell_at(cells, word_at))
    ]
    return entries, f"Read {origin}: {'; '.join(phrases)}.{_stray_words(grid, word_at)}"


def _stray_words(grid: _Grid, word_at: int) -> str:
    """A warning about words that look like a second answer, where no header says what they are."""
    strays = [
        f"{cell} ({grid.raw.unit} {line})"
        for line, cells in grid.rows
        for cell in cells[max(word_at + 1, len(grid.header)) :]
        if is_letters(cell) and len(cell) == len(cells[word_at])
    ]
    if not strays:
        return ""
    return f" These were not taken as answers: {some_of(strays, 3)}. Any that is needs its own row."


def _days(
    texts: list[str], numbers: list[int | None], options: HistoryOptions
) -> tuple[list[date], list[str]]:
    if options.day_zero is None:
        return dates.read_dates(texts, numbers, options.date_order)
    if None in numbers:
        index = numbers.index(None)
        raise dates.BadDateError(f'"{shortened(texts[index])}" is no puzzle number.', index)
    days = [options.day_zero + timedelta(number or 0) for number in numbers]
    return days, [f"puzzle 0 was on {options.day_zero}"]


def _grid(origin: str, raw_tables: list[RawTable], options: HistoryOptions) -> tuple[_Grid, int]:
    """The table of puzzles, and its column of dates or, with a day zero, of numbers."""
    found: list[tuple[_Grid, int]] = []
    grids = []
    for raw in raw_tables:
        if raw.separator == " " or (found and raw.separator):
            continue
        grids.append(grid := _Grid(raw, list(_rows(origin, raw))))
        if options.day_zero and grid.columns(dates.is_written_date):
            raise UserError(f"{origin} has dates of its own. Leave out {flag('--day-zero')}.")
        is_split = raw.separator == WHOLE_LINE or len(grid.columns(bool)) > 1
        _find_top(grid, _is_number if options.day_zero else _is_date)
        at = _key_column(origin, grid, options) if is_split else None
        if at is not None and grid.columns(_is_answer):
            found.append((grid, at))
    if len(found) > 1:
        raise UserError(
            f"{origin} has more than one table with dates: "
            f"{some_of([grid.raw.name for grid, _ in found])}. Save each as a file of its own."
        )
    if found:
        return found[0]
    if not any(grid.rows for grid in grids):
        raise UserError(f"{origin} is empty. A history has a date and an answer on each line.")
    if options.date_column:
        raise UserError(f'{origin} has no column "{options.date_column}" beside its answers.')
    if options.day_zero:
        raise UserError(f"{origin} has no numbered answers, which {flag('--day-zero')} needs.")
    raise UserError(
        f"{origin} has no dates beside answers, and a history needs both, as in 2021-06-19,cigar. "
        f"A date needs its year, any month's name in English, and {flag('--date-column')} if it is "
        "a bare number. If the puzzles are numbered, give the date of puzzle 0 with "
        f"{flag('--day-zero')}. To load just the words, use {command('ingest dictionary')}."
    )


def _rows(origin: str, raw: RawTable) -> Iterator[Line]:
    for count, (line, cells) in enumerate(raw.rows()):
        if count == MAX_HISTORY_ROWS:
            raise UserError(f"{origin} has more than the limit of {MAX_HISTORY_ROWS:,} puzzles.")
        # A header may begin with #, for the puzzle's number.
        if raw.separator and is_comment(cells) and (cells[0] != "#" or len(cells) == 1):
            continue
        cells = [cell[:1000] for cell in cells[:MOST_COLUMNS]]
        cut = _cut(cells[0]) if raw.separator == WHOLE_LINE else cells
        if any(map(str.isalnum, "".join(cut))):
            yield line, [_MARKS.sub("", cell).strip() for cell in cut]


def _cut(line: str) -> Cells:
    """`Wordle #1,234 (Nov 4, 2024): VINYL` as its number, its date and its word."""

    def pieces(text: str) -> Cells:
        text = _BETWEEN_ANSWERS.sub("/", _LABEL.sub("", text))
        parts = re.split(r"[\s;|:=–—]+|,(?!\d{3}\b)", text)
        return [it for part in parts if (it := part.strip("()[]\"'“”.,-/•*†‡"))]

    line = re.sub(r"\s\([^()\d]* [^()\d]*\)\s*$", "", line)  # A remark of several words.
    if (match := dates.find_date(line)) is None:
        return pieces(line)
    before, after = pieces(line[: match.start()]), pieces(line[match.end() :])
    return [*before, match[0], *after]


def _find_top(grid: _Grid, is_key: Callable[[str], object]) -> None:
    """Set aside the titles and the header: top rows with no date where the rest have one."""
    grid.header = grid.raw.header or []
    keys, rows = grid.columns(is_key, 0.4), [cells for _, cells in grid.rows]
    if grid.header or not keys:
        return
    starts = (
        at
        for at, cells in enumerate(rows)
        if filled(cells) > 1
        and (any(is_key(cell_at(cells, key)) for key in keys) or _resembles_next(rows, at))
    )
    start = next(starts, 0)
    headers = [
        at
        for at, cells in enumerate(rows[:start])
        if filled(cells) > 1
        and (grid.raw.separator != WHOLE_LINE or len(cells) == len(rows[start]))
    ]
    named = [at for at in headers if any(_WORD_NAME.fullmatch(name_key(it)) for it in rows[at])]
    if named or start - 1 in headers:
        start = (named or headers)[-1] + 1
        grid.header = rows[start - 1]
    grid.above, grid.rows = grid.rows[:start], grid.rows[start:]


def _resembles_next(rows: list[Cells], at: int) -> bool:
    """A top row with a spoilt date is a puzzle to be corrected, and must not pass for a title."""
    shapes = [[any(map(str.isdigit, cell)) for cell in cells] for cells in rows[at : at + 2]]
    return len(shapes) == 2 and shapes[0] == shapes[1] and any(shapes[0])


def _key_column(origin: str, grid: _Grid, options: HistoryOptions) -> int | None:
    if options.date_column:
        return _given_column(grid, options.date_column)
    if options.day_zero:
        return _number_column(grid, None)
    # A bare number is a date only if its heading says so, since it may as well be a count.
    found = grid.columns(dates.is_written_date, 0.4) or grid.named(
        _DATE_NAME, grid.columns(_is_date)
    )
    found = grid.named(re.compile("(puzzle|print)?date"), found) or found
    if len(found) > 1:
        raise UserError(
            f"{origin} has dates in more than one column: {some_of(list(map(grid.label, found)))}. "
            f"Pick one with {flag('--date-column')}."
        )
    return found[0] if found else None


def _given_column(grid: _Grid, column: str) -> int | None:
    at = given_column(grid.header, column)
    return at if at is not None and any(grid.texts(at)) else None


def _word_column(origin: str, grid: _Grid, key_at: int, column: str | None) -> int:
    found = [at for at in grid.columns(_is_answer) if at != key_at]
    choices = some_of(list(map(grid.label, found)))
    if column:
        if (at := _given_column(grid, column)) is None:
            raise UserError(
                f'{origin} has no column "{column}". Give {flag("--column")}: {choices}.'
            )
        return at
    weekdays = grid.columns(re.compile(dates.WEEKDAY, re.IGNORECASE).fullmatch)
    # Remarks fill only some rows, and a label or an editor's name comes again and again.
    varied = [
        at
        for at in found
        if at not in weekdays and 2 * len({*grid.texts(at)} - {""}) > len(grid.rows)
    ]
    found = grid.named(_EXACT_WORD_NAME, found) or grid.named(_WORD_NAME, found) or varied or found
    if len(found) != 1:
        raise UserError(
            f"{origin} has words in columns {choices}. Pick one with {flag('--column')}."
        )
    return found[0]


def _number_column(grid: _Grid, key_at: int | None) -> int | None:
    found = [at for at in grid.columns(_is_number) if at != key_at]
    # Under an English header, a column of another name is something else, such as a score.
    is_understood = key_at is not None and grid.named(_WORD_NAME, list(range(len(grid.header))))
    found = grid.named(_NUMBER_NAME, found) or ([] if is_understood else found)
    return found[0] if found else None


def _keep_puzzles(origin: str, grid: _Grid, key_at: int, is_key: Callable[[str], bool]) -> int:
    """Remove the headings among the rows, and return how many. Any other row needs its date."""
    kept = []
    for line, cells in grid.rows:
        is_month = _MONTH_HEADING.fullmatch(" ".join(cells)) and not dates.find_date(
            " ".join(cells)
        )
        if cells == grid.header or (is_month and not is_key(cell_at(cells, key_at))):
            continue
        if not cell_at(cells, key_at):
            raise UserError(
                f'{origin}, {grid.raw.unit} {line} has no date: "{shortened(" ".join(cells))}". '
                "Add one, or remove it."
            )
        kept.append((line, cells))
    passed_count, grid.rows = len(grid.rows) - len(kept), kept
    return passed_count


def _rise_together(days: list[date], numbers: list[int | None]) -> bool:
    """Whether numbers that no heading explains can be the puzzles' numbers."""
    pairs = sorted({(day, it) for day, it in zip(days, numbers, strict=True) if it is not None})
    steps = [(b[0] - a[0]).days == b[1] - a[1] for a, b in pairwise(pairs)]
    return 2 * sum(steps) >= len(steps)


def _number(text: str) -> int | None:
    if match := _NUMBER.fullmatch(text):
        return int(re.sub(r"\D", "", match[1]))
    # As pandas writes a column of whole numbers that has a gap.
    is_float = re.fullmatch(r"\d{1,6}\.\d+(e\+?0?[0-5])?", text, re.IGNORECASE)
    return int(float(text)) if is_float and float(text).is_integer() else None


def _is_number(text: str) -> bool:
    return _number(text) is not None


def _answers(text: str) -> list[str]:
    """A day whose answer was changed may have both in one cell, as in `stone/river`."""
    parts = [_MARKS.sub("", it) for it in _BETWEEN_ANSWERS.split(text)]
    return parts if all(len(it) > 1 and is_letters(it) for it in parts) else [text]


def _is_answer(text: str) -> bool:
    return is_letters(_answers(text)[0])


def _is_date(text: str) -> bool:
    return dates.is_written_date(text) or bool(dates.counted_as(text))
