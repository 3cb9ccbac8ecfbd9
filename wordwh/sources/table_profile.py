"""Evidence from a raw table's first rows: which columns hold words, and what is above them."""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import takewhile

from wordwh.sources import dates
from wordwh.sources.raw_table import (
    MAX_TITLE_ROWS,
    Cells,
    Line,
    RawTable,
    cell_at,
    filled,
    is_named,
    name_key,
)
from wordwh.text import is_letters

MOST_COLUMNS = 200
WORD_NAMES = {"word", "words", "answer", "answers", "solution", "solutions", "headword"}

_COMMENT = re.compile(r"(#+|//)(\s|$)")
_RULED_LINE = re.compile(r"[-=_*]{3,}")
_NUMBER = re.compile(r"[-+−#(.]?\d")
_DATE_PART = re.compile(f"{dates.MONTH}|{dates.WEEKDAY}", re.IGNORECASE)
_MISSING_NUMBER = re.compile(r"n/?a|nan|null|-?inf(inity)?|#\w.*|[-?]", re.IGNORECASE)


class TableProfile:
    def __init__(self, raw: RawTable) -> None:
        self.raw = raw
        self.is_spaced = raw.separator == " "  # Split at spaces, which phrases have too.
        self.rows = [row for row in raw.sample if not is_comment(row[1])]
        # Titles and headers are at the top, so the later rows show what entries are like.
        self.body = [cells for _, cells in self.rows[min(len(self.rows) // 2, MAX_TITLE_ROWS) :]]
        self.width = min(max((len(cells) for _, cells in self.rows), default=0), MOST_COLUMNS)

    def share(self, test: Callable[[Cells], object]) -> float:
        """The share of entries whose row passes the test."""
        return sum(bool(test(cells)) for cells in self.body) / max(len(self.body), 1)

    def share_in(self, at: int, test: Callable[[str], object]) -> float:
        """The share of entries whose cell in this column passes the test."""
        return self.share(lambda cells: test(cell_at(cells, at)))

    def cells_in(self, at: int) -> Cells:
        """A column's filled cells, any title and header included."""
        return [cell for _, cells in self.rows if (cell := cell_at(cells, at))]

    def columns_with(self, test: Callable[[str], object]) -> list[int]:
        """Those in which most filled cells pass the test, even if only the top rows fill them."""

        def mostly_pass(cells: Cells) -> bool:
            return 2 * sum(bool(test(cell)) for cell in cells) >= len(cells) > 0

        mostly = self._columns_of(test, 0.5)
        return [at for at in range(self.width) if at in mostly or mostly_pass(self.cells_in(at))]

    def _columns_of(self, test: Callable[[str], object], least: float) -> list[int]:
        columns = range(self.width)
        return [at for at in columns if self.share_in(at, test) > least * self.share_in(at, bool)]

    @cached_property
    def word_columns(self) -> list[int]:
        # The share is low because nearly half of a system's `words` file is possessives.
        return self._columns_of(is_letters, 0.4)

    @cached_property
    def label_columns(self) -> list[int]:
        """Columns of words that only describe a row: a month, a weekday, or always one word."""

        def is_label(cells: Cells) -> bool:
            is_date = sum(bool(_DATE_PART.fullmatch(cell)) for cell in cells) > 0.7 * len(cells)
            return is_date or (len(cells) > 2 and len(set(cells[1:])) == 1)

        return [at for at in self.word_columns if is_label([cell_at(c, at) for _, c in self.rows])]

    @cached_property
    def number_columns(self) -> list[int]:
        return self._columns_of(_is_numeric, 0.8)

    @cached_property
    def is_phrases(self) -> bool:
        """Most rows are just words, like `ice cream`, with no headword marked out by capitals."""
        return self.share(_is_phrase) > 0.8

    @cached_property
    def has_unsplit_words(self) -> bool:
        """Many lines are one word alone, so the lines that would split are just odd entries."""
        count = sum(len(cells) == 1 and is_letters(cells[0]) for _, cells in self.rows)
        may_be_title = count == 1 and bool(self.number_columns)
        has_split = any(filled(cells) > 1 for _, cells in self.rows)
        return count >= len(self.rows) / 4 and has_split and not may_be_title

    @cached_property
    def has_definitions(self) -> bool:
        """Each line gives a new headword, then prose."""
        if not self.is_spaced or self.is_phrases or not self.word_columns:
            return False
        at = self.word_columns[0]
        headwords = {cell_at(cells, at) for _, cells in self.rows}
        is_varied = len(headwords) > len(self.rows) / 2 and at not in self.label_columns
        is_prose = self.width > 3 or len(set(map(len, self.body))) > 1
        return is_varied and (is_prose or self.share_in(at, str.isupper) == 1)

    def has_nothing_after(self, at: int) -> bool:
        """The words mostly have no text after them, so a line that does is a phrase."""
        followed = sum(len(leading_text(cells[at:])) > 1 for _, cells in self.rows)
        return self.is_spaced and followed <= len(self.rows) / 2

    @cached_property
    def is_one_row(self) -> bool:
        """The last row is the whole list, and not a header or one word with its definition."""
        if not self.rows or self.raw.header:
            return False
        *above, (_, cells) = self.rows
        if any(is_letters(row[0]) or filled(row) > 1 for _, row in above):
            return False
        if self.is_spaced:
            return len(cells) > 2 and _is_phrase(cells)
        if not self.raw.is_plain and len(cells) < 10 and any(map(_is_word_name, cells)):
            return False
        return sum(map(is_letters, cells)) > max(filled(cells) / 2, 1)

    def named_columns(self, name: str | None) -> tuple[Line | None, list[int]]:
        """The header row, if any, and the columns with this name, or else with one like `word`."""
        given = self.raw.header  # By the format itself, as in Parquet.
        tests: list[Callable[[str], object]] = [_is_word_name, _mentions_words]
        if name:
            tests = [lambda cell: cell == name, lambda cell: is_named(cell, name)]
        elif self.is_one_row or (self.raw.is_plain and self.width < 2 and not given):
            return None, []
        for test in tests:
            for line, cells in [(0, given)] if given else self.raw.sample[:MAX_TITLE_ROWS]:
                named = [at for at, cell in enumerate(cells) if test(cell)]
                if not name:
                    is_sure = test is _is_word_name and line <= self.raw.sample[0][0]
                    trusted = set(named) - set(self.number_columns) if is_sure else set()
                    named = [at for at in named if at in self.word_columns or at in trusted]
                if named and (given or self._can_be_header(line, cells, named[0])):
                    return None if given else (line, cells), named
        return None, []

    def _can_be_header(self, line: int, cells: Cells, at: int) -> bool:
        """Whether a row that has a name like `answer` is the header, and not just an entry."""
        if self.is_spaced and len(cells) > max(map(len, self.body), default=0):
            return False
        if filled(cells) == 1 and any(
            0 < number - line <= 3
            and filled(row) > 1
            and any(map(_is_word_name, row))
            and not any(map(_is_numeric, row))
            for number, row in self.rows[:MAX_TITLE_ROWS]
        ):
            return False  # A title such as `Words`, above the header itself.
        if self.number_columns and self.has_text_for_numbers(cells):
            return not self.is_spaced or any(len(row) == len(cells) for row in self.body)
        above = [row for row in self.rows if row[0] < line]
        over_numbers = [cell_at(cells, column) for column in self.number_columns]
        if any(map(_is_numeric, over_numbers)):
            # Some headings are numbers, as in `date,word,1 try,2 tries`.
            is_top = not self.is_spaced and all(filled(row) < filled(cells) for _, row in above)
            return is_top and any(it[:1].isalpha() and _is_heading(it) for it in over_numbers)
        if self.is_spaced and (len(cells) > 3 or (self.has_definitions and at > 0)):
            return False
        follows_title = 0 < len(above) <= 3 and above[-1][0] < line - 1
        return follows_title or not any(
            is_letters(cell_at(row, at)) and filled(row) >= filled(cells) for _, row in above
        )

    def has_text_for_numbers(self, cells: Cells) -> bool:
        """The row has text in the columns of numbers, as a header does."""
        found = [cell_at(cells, at) for at in self.number_columns]
        return not any(map(_is_numeric, found)) and any(map(_is_heading, found))

    def rows_above_entries(self, at: int) -> list[Line]:
        """The titles: top rows that cannot be entries, or are unlike them and set off by a gap.

        Any other odd row at the top stays an entry, to be skipped with its reason.
        """
        is_prose = self.is_spaced and not self.number_columns
        is_upper = is_prose and self.share_in(at, str.isupper) == 1
        is_lower = is_prose and self.share_in(at, str.islower) == 1
        is_table = self.share(lambda cells: filled(cells) > 1) == 1
        end = 0
        for index, (line, cells) in enumerate(self.rows[:-1][:MAX_TITLE_ROWS]):
            word = cell_at(cells, at)
            is_no_entry = self.has_text_for_numbers(cells) or (is_upper and not word.isupper())
            is_unlike = (is_table and filled(cells) == 1) or (is_lower and not word.islower())
            if is_letters(word) and not is_no_entry and not is_unlike:
                break
            is_set_apart = self.rows[index + 1][0] > line + 1 or _RULED_LINE.fullmatch(cells[0])
            if is_no_entry or is_set_apart:
                end = index + 1
        return self.rows[:end]


def leading_text(cells: Cells) -> Cells:
    """The first cell, and the next ones for as long as they start with a letter."""
    return [*cells[:1], *takewhile(lambda cell: cell[:1].isalpha(), cells[1:])]


def is_comment(cells: Cells) -> bool:
    return cells[0][:1] in "#/" and bool(_COMMENT.match(cells[0]))


def _is_numeric(cell: str) -> bool:
    """Whether a cell is a count, a share, a rank or a date."""
    if _NUMBER.match(cell):
        return True
    return not cell.isalpha() and bool(dates.is_written_date(cell) or dates.month_and_day(cell))


def _is_heading(cell: str) -> bool:
    """For a cell in a column of numbers."""
    return bool(cell) and not _is_numeric(cell) and not _MISSING_NUMBER.fullmatch(cell)


def _is_word_name(cell: str) -> bool:
    return name_key(cell) in WORD_NAMES


def _mentions_words(cell: str) -> bool:
    """`Wordle answer`, `target_word`, `targetWord`."""
    parts = re.findall("[A-Z]?[a-z]+|[A-Z]+", cell)
    return len(parts) <= 3 and any(part.lower() in WORD_NAMES for part in parts)


def _is_phrase(cells: Cells) -> bool:
    return all(map(is_letters, cells)) and len({cell.isupper() for cell in cells}) == 1
