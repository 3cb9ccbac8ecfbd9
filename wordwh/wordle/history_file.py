"""Finding the answers, dates and puzzle numbers in a file of past puzzles.

The answers and the header are found as in any word list. The puzzles are then dated by a column
of dates or, given the date of puzzle 0, by their numbers or their order.
"""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.mentions import command, flag
from wordwh.sources import dates
from wordwh.sources.formats import read_raw_tables
from wordwh.sources.raw_table import Line, RawTable, cell_at, given_column, name_key
from wordwh.sources.source import Source
from wordwh.sources.table_profile import TableProfile
from wordwh.sources.word_location import candidate_columns, locate_column, locate_words
from wordwh.sources.words import located_entries
from wordwh.text import counted
from wordwh.wordle import history_checks as checks
from wordwh.wordle.engine.limits import MAX_HISTORY_ROWS
from wordwh.wordle.history_cells import answers_in, is_answer, is_heading, number_in, tidied
from wordwh.wordle.history_checks import Entry

_ANSWER_NAME = ".*(word|answer|solution)s?|wordle|target"
_DATE_NAME = ".*(date|time|timestamp)|day|datum|fecha|data|when"
_NUMBER_NAME = (
    "(puzzle|problem|contest|wordle|game|day)?(number|num|no|nr)?|(puzzle|wordle)(id|index)"
    "|dayssincelaunch|dayoffset"
)


@dataclass(frozen=True)
class HistoryOptions:
    column: str | None = None
    date_column: str | None = None
    date_order: str | None = None
    day_zero: date | None = None
    encoding: str | None = None


class _Reading(NamedTuple):
    entries: list[Entry]
    phrases: list[str]  # On how they were found.
    notes: list[str]


def read_history(source: Source, options: HistoryOptions) -> tuple[list[Entry], list[str]]:
    """The file's puzzles, and notes on how it was read."""
    origin = source.origin
    raw_tables, phrases = read_raw_tables(source, options.encoding, MAX_HISTORY_ROWS)
    if not any(raw.sample for raw in raw_tables):
        raise UserError(f"{origin} is empty. A history has a date and an answer on each line.")
    if not options.column:
        checks.refuse_shared_games(origin, raw_tables)
    tables = (
        _Table(origin, TableProfile(raw), options)
        for raw in tidied(origin, raw_tables, has_years=not options.day_zero)
    )
    found = (table for table in tables if table.key_columns)
    if table := next(found, None):
        # A text is one table, however it is split. A workbook may have several.
        if not table.profile.raw.separator and (other := next(found, None)):
            raise UserError(
                f"{origin} has more than one table with dates: {table.profile.raw.name}, "
                f"{other.profile.raw.name}. Save each as a file of its own."
            )
        entries, how, notes = table.read()
    elif options.day_zero:
        entries, how, notes = _in_order(origin, raw_tables, options.column, options.day_zero)
    elif options.date_column:
        raise UserError(f'{origin} has no column "{options.date_column}" beside its answers.')
    else:
        raise UserError(
            f"{origin} has no dates beside answers, and a history needs both, as in "
            "2021-06-19,cigar. A date needs its year, one cell, any month's name in English, and "
            f"{flag('--date-column')} if it is a bare number. If the puzzles are numbered or in "
            f"order, give the date of puzzle 0 with {flag('--day-zero')}. To load just the words, "
            f"use {command('ingest dictionary')}."
        )
    notes += checks.years(origin, entries)
    return entries, [f"Read {origin}: {'; '.join([*phrases, *how])}.", *notes]


class _Table:
    def __init__(self, origin: str, profile: TableProfile, options: HistoryOptions) -> None:
        self.origin, self.profile, self.options = origin, profile, options
        self.word_columns = profile.columns_with(is_answer)
        self.number_columns = profile.columns_with(lambda cell: number_in(cell) is not None)
        self.top = locate_column(
            profile, profile.named_columns(None)[0], min(self.word_columns, default=0)
        )

    @cached_property
    def key_columns(self) -> list[int]:
        """Those that may date the answers: of dates or, with a day zero, of puzzle numbers."""
        profile, options = self.profile, self.options
        if not self.word_columns or profile.width < 2:
            return []
        if options.date_column:
            given = given_column(self.top.names, options.date_column)
            return [at for at in profile.columns_with(bool) if at == given]
        found = profile.columns_with(dates.is_written_date)
        if options.day_zero:
            if found:
                raise UserError(f"{self.origin} has dates. Leave out {flag('--day-zero')}.")
            runs = {at: checks.running_share(profile.cells_in(at)) for at in self.number_columns}
            # A heading such as `count` outweighs numbers that do not run on as puzzles' do.
            found = [at for at in runs if runs[at] > 0.5 or not cell_at(self.top.names, at)]
            found = self._named(_NUMBER_NAME, self.number_columns) or found
            return sorted(self._row_counts_last(found), key=lambda at: runs[at] <= 0.5)[:1]
        # A bare number is a date only if its heading says so, since it may as well be a count.
        found = found or self._named(_DATE_NAME, profile.columns_with(dates.counted_as))
        found = [at for at in found if profile.share_in(at, bool) > 0.4] or found
        return self._named("(puzzle|print)?date", found) or found

    def read(self) -> _Reading:
        origin, profile, options = self.origin, self.profile, self.options
        key_at = self._only(self.key_columns, "dates", "--date-column")
        header, found = candidate_columns(origin, profile, options.column, self.word_columns)
        found = self._named(_ANSWER_NAME, found) or found
        # A remark fills only some rows, and an editor's name comes again and again.
        varied = [at for at in found if 2 * len(set(profile.cells_in(at))) > len(profile.rows)]
        word_at = self._only(varied or found, "words", "--column")
        top = locate_column(profile, header or self.top.header, word_at)
        below = [row for row in top.raw.rows() if row[0] >= top.first_line]
        rows = [row for row in below if row[1] != top.names and not is_heading(row[1], key_at)]
        dated, how, notes = self._dated([row for row in rows if cell_at(row[1], key_at)], key_at)
        entries = [
            Entry(line, text, *dated.get(line, (None, None)))
            for line, cells in rows
            for text in answers_in(cell_at(cells, word_at))
        ]
        if not (options.column or self._named(_ANSWER_NAME, [word_at])):
            checks.refuse_unlike_answers(origin, entries, word_at + 1)
        notes += checks.undated(f"{origin}, {top.raw.unit}", entries)
        notes += checks.answers(entries) + checks.stray_words(rows, top, word_at)
        if len(below) > len(rows):
            how.append(f"passed over {counted(len(below) - len(rows), 'heading')}")
        answers = f"answers are in column {top.label(word_at)}"
        return _Reading(entries, [*top.describe_top(), answers, *how], notes)

    def _dated(
        self, rows: list[Line], key_at: int
    ) -> tuple[dict[int, tuple[date, int | None]], list[str], list[str]]:
        """Each line's date and puzzle number, phrases on where they are, and notes."""
        day_zero, place = self.options.day_zero, f"{self.origin}, {self.top.raw.unit}"
        found = [key_at] if day_zero else [at for at in self.number_columns if at != key_at]
        named = {at: self.top.label(at) for at in self._named(_NUMBER_NAME, found)}
        if named or (self._named(_ANSWER_NAME, self.word_columns) and not day_zero):
            found = list(named)  # Under an English header, any other is a score or an index.
        columns = {
            at: [number_in(cell_at(cells, at)) for _, cells in rows]
            for at in self._row_counts_last(found)
        }
        unnumbered: list[int | None] = [None] * len(rows)
        numbers = max(columns.values(), key=lambda it: len(set(it)), default=unnumbered)
        texts = [cells[key_at] for _, cells in rows]
        try:
            if day_zero:
                days = checks.days_by_number(rows, self.top.names, key_at, day_zero)
                how = [f"puzzle 0 was on {day_zero}"]
            else:
                days, how = dates.read_dates(texts, numbers, self.options.date_order)
                how.insert(0, f"dates are in column {self.top.label(key_at)}")
        except dates.BadDateError as error:
            raise UserError(f"{place} {rows[error.index][0]}: {error.marked}") from None
        number_at, notes = checks.number_column(days, columns, named)
        if number_at is not None:
            how.append(f"puzzle numbers are in column {self.top.label(number_at)}")
        numbers = unnumbered if number_at is None else columns[number_at]
        return (
            {row[0]: (day, it) for row, day, it in zip(rows, days, numbers, strict=True)},
            how,
            notes,
        )

    def _row_counts_last(self, columns: list[int]) -> list[int]:
        """A table's own index runs on just as puzzles' numbers do, so it is the last resort."""

        def counts_rows(at: int) -> bool:
            numbers = [it for it in map(number_in, self.profile.cells_in(at)) if it is not None]
            return numbers in ([*range(len(numbers))], [*range(1, len(numbers) + 1)])

        return sorted(columns, key=counts_rows)

    def _named(self, pattern: str, among: list[int]) -> list[int]:
        names = {at: name for at in among if (name := cell_at(self.top.names, at))}
        return [at for at, name in names.items() if re.fullmatch(pattern, name_key(name))]

    def _only(self, columns: list[int], what: str, option: str) -> int:
        if len(columns) > 1:
            raise UserError(
                f"{self.origin} has {what} in more than one column: "
                f"{some_of([self.top.label(at) for at in columns])}. Pick one with {flag(option)}."
            )
        return columns[0]


def _in_order(
    origin: str, raw_tables: list[RawTable], column: str | None, day_zero: date
) -> _Reading:
    """For a plain list of answers, whose first is puzzle 0."""
    locations = locate_words(origin, raw_tables, column)
    if any(it.column is not None and TableProfile(it.raw).width > 1 for it in locations):
        raise UserError(
            f"{origin} has no puzzle numbers, which {flag('--day-zero')} needs in a table. Add "
            "them, or keep just the answers, in order."
        )
    entries = [
        Entry(line, text, day_zero + timedelta(number), number)
        for number, (line, cell, _) in enumerate(located_entries(locations, Counter()))
        for text in answers_in(cell)
    ]
    how = [phrase for it in locations for phrase in it.describe()]
    notes = checks.answers(entries) + checks.order(origin, entries)
    return _Reading(entries, [*how, f"the first answer is puzzle 0, on {day_zero}"], notes)
