"""Decide, once for a whole file, which table, column and rows hold its words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from wordwh.errors import UserError, some_of
from wordwh.mentions import flag
from wordwh.sources.raw_table import (
    Cells,
    Line,
    RawTable,
    column_label,
    column_number,
    filled,
    shortened,
)
from wordwh.sources.table_profile import TableProfile
from wordwh.text import is_letters

EVERY_CELL = "all"
_TAKE_ALL = flag("--column", EVERY_CELL)

# `AA rough, cindery lava`, whose commas separate nothing.
_DEFINITION = re.compile(r"[A-Z]{2,} +[^A-Z\d]")


@dataclass(frozen=True)
class WordLocation:
    raw: RawTable
    column: int | None  # None where every cell is an entry.
    titles: Sequence[Line] = ()
    header: Line | None = None
    has_phrases: bool = False  # An entry goes on through the spaces, as in `new york 300`.

    @property
    def first_line(self) -> int:
        above = [self.header] if self.header else self.titles
        return above[-1][0] + 1 if above else 1

    @property
    def names(self) -> Cells:
        """Of the table's columns. Empty if it has no header."""
        return self.header[1] if self.header else self.raw.header or []

    def label(self, at: int) -> str:
        """A column's number, with its name or else its first entry."""
        rows = (cells for line, cells in self.raw.sample if line >= self.first_line)
        return column_label(self.names or next(rows, []), at)

    def describe_top(self) -> list[str]:
        return self.raw.describe(self.titles, self.header[0] if self.header else None)

    def describe(self) -> list[str]:
        phrases = self.describe_top()
        if self.column is None:
            phrases.append("every cell is an entry")
        elif self.names or any(len(cells) > 1 for _, cells in self.raw.sample):
            phrases.append(f"words are in column {column_label(self.names, self.column)}")
        return phrases


def locate_words(origin: str, tables: list[RawTable], column: str | None) -> list[WordLocation]:
    """Where the words are. There are several locations only if the user asked for every cell."""
    profiles = [profile for raw in tables if (profile := TableProfile(raw)).rows]
    if not profiles:
        return []
    if profiles[0].raw.separator:
        splits = (profile for profile in profiles if _is_right_split(profile, column))
        profiles = [next(splits, None) or _best_partial_split(profiles, column)]
    elif column:
        profiles, column = _by_name(profiles, column)
    if column == EVERY_CELL:
        return [WordLocation(profile.raw, None) for profile in profiles]
    return [_location(origin, _only_table(origin, profiles, column), column)]


def _is_right_split(profile: TableProfile, column: str | None) -> bool:
    """Whether this separator gives a column of words. If none does, the file is a plain list."""
    if profile.is_one_row:
        return True
    split_share = profile.share(lambda cells: len(cells) > 1)
    is_split = split_share >= 0.5 if column else split_share > 0.5 and not profile.has_unsplit_words
    if profile.is_spaced:
        if profile.number_columns or (column and (profile.raw.is_plain or split_share == 1)):
            return is_split and bool(profile.word_columns)
        # `ice cream` is a phrase, unless every line is like it: then the user is asked.
        is_split &= split_share == 1 or not profile.is_phrases
        return profile.raw.is_plain and is_split and bool(profile.word_columns)
    if profile.raw.is_plain and profile.share_in(0, _DEFINITION.match) > 0.8:
        return False
    header, _ = profile.named_columns(None if column_number(column) else column)
    if header and len(header[1]) > 1:
        return True
    # No phrase has a tab in it, so a single tab is enough.
    is_split |= profile.raw.separator == "\t"
    columns = set(profile.word_columns) - set(() if column else profile.label_columns)
    return is_split and any(profile.share_in(at, is_letters) > 0.3 for at in columns)


def _best_partial_split(profiles: list[TableProfile], column: str | None) -> TableProfile:
    """A plain list is read by whole lines, or with --column 1 split so as to give most words."""
    *splits, whole = profiles
    if column != "1" or not whole.raw.is_plain:
        return whole
    return max(splits[::-1], key=lambda it: sum(is_letters(row[0]) for _, row in it.rows))


def _by_name(profiles: list[TableProfile], column: str) -> tuple[list[TableProfile], str | None]:
    """--column may name a sheet or an array, alone or as SHEET!COLUMN."""
    if len(profiles) > 1 or not profiles[0].named_columns(column)[1]:
        for name, rest in [(column, ""), column.rpartition("!")[::2]]:
            if named := [it for it in profiles if name and it.raw.name.lower() == name.lower()]:
                return named[:1], rest or None
    return profiles, column


def _only_table(origin: str, profiles: list[TableProfile], column: str | None) -> TableProfile:
    found = [profile for profile in profiles if profile.word_columns] or profiles[:1]
    if named := [profile for profile in found if profile.named_columns(column)[1]]:
        # A sheet of notes has a word or two, but a second list is for the user to rule out.
        found = [it for it in found if it in named or (len(it.rows) > 5 and not column)]
    if len(found) > 1:
        found.sort(key=lambda profile: -len(profile.rows))
        names = [f'{it.raw.name} ("{shortened(it.rows[0][1][0], 20)}", …)' for it in found]
        raise UserError(
            f"{origin} holds more than one list: {some_of(names)}. Pick one, as in "
            f"{flag('--column', found[0].raw.name)}, or take them all with {_TAKE_ALL}."
        )
    return found[0]


def _location(origin: str, profile: TableProfile, column: str | None) -> WordLocation:
    if not column and profile.is_one_row:
        return WordLocation(profile.raw, None, profile.rows[:-1])
    header, columns = candidate_columns(origin, profile, column, profile.word_columns)
    if len(columns) > 1 and not profile.has_definitions:
        raise UserError(
            f"{origin} has words in more than one column: {_choices(profile, header, columns)}. "
            f"Pick one with {flag('--column')}, or take every cell with {_TAKE_ALL}."
        )
    has_phrases = not column and profile.has_nothing_after(columns[0])
    return replace(locate_column(profile, header, columns[0]), has_phrases=has_phrases)


def candidate_columns(
    origin: str, profile: TableProfile, column: str | None, word_columns: list[int]
) -> tuple[Line | None, list[int]]:
    """Any header that names the words, and the columns in which they may be."""
    header, columns = profile.named_columns(None if column_number(column) else column)
    if number := column_number(column):
        columns = [number - 1] if number <= profile.width else []
    if column and not columns:
        raise UserError(
            f'{origin} has no column "{column}". Give {flag("--column")} the name or number of '
            f"one of: {_choices(profile, header, range(profile.width))}."
        )
    unlabelled = [at for at in word_columns if at not in profile.label_columns]
    return header, columns or unlabelled or word_columns or [0]


def locate_column(profile: TableProfile, header: Line | None, at: int) -> WordLocation:
    """With no header given, a top row is still one if it has text above numbers."""
    raw = profile.raw
    if header:
        return WordLocation(raw, at, [row for row in raw.sample if row[0] < header[0]], header)
    above = [] if raw.header else profile.rows_above_entries(at)
    last = above[-1][1] if above else None
    if last and profile.has_text_for_numbers(last) and len(last) == len(profile.body[0]):
        return WordLocation(raw, at, above[:-1], above[-1])
    return WordLocation(raw, at, above)


def _choices(profile: TableProfile, header: Line | None, columns: Iterable[int]) -> str:
    top = max((cells for _, cells in profile.rows[:5]), key=filled)
    names = header[1] if header else profile.raw.header or top
    return some_of([column_label(names, at) for at in columns])
