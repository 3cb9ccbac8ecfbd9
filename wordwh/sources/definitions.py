"""Definitions: a table that names its columns, or a lexicon with a definition after each word."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.limits import MAX_DEFINITION_LENGTH, MAX_ENTRIES, MAX_WORD_LENGTH
from wordwh.sources.formats import read_raw_tables
from wordwh.sources.raw_table import (
    MAX_TITLE_ROWS,
    SAMPLE_ROWS,
    WHOLE_LINE,
    RawTable,
    name_key,
    shortened,
)
from wordwh.sources.source import Source
from wordwh.sources.table import Column, read_table
from wordwh.sources.table_profile import TableProfile, is_comment
from wordwh.spelling import Spelling
from wordwh.text import counted

_WORD_NAMES = ("word", "words", "headword", "term", "lemma", "entry")
_DEFINITION_NAMES = ("definition", "definitions", "meaning", "meanings", "gloss", "def")
_WORD, _DEFINITION = Column("word", _WORD_NAMES[1:]), Column("definition", _DEFINITION_NAMES[1:])
_FORMS = "Put a word and then its definition on each line, or name columns word and definition."


class _Entry(NamedTuple):
    line: int
    word: str
    definition: str


class _Layout(NamedTuple):
    """One way to read a file that has no header."""

    raw: RawTable
    divider: str  # The pattern between a word and its definition. Empty where there are cells.

    def entries(self) -> Iterator[_Entry]:
        return _line_entries(self.raw, self.divider) if self.divider else _cell_entries(self.raw)


def read_definitions(
    source: Source,
    spelling: Spelling,
    encoding: str | None = None,
    column: str | int | None = None,
    definition_column: str | int | None = None,
) -> tuple[dict[str, str], list[str]]:
    """Each word's definition, in the order of the words, and notes on how the file was read."""
    raw_tables, phrases = read_raw_tables(source, encoding, MAX_ENTRIES)
    raw_tables = [raw for raw in raw_tables if raw.sample]
    if column or definition_column or not raw_tables or any(map(_has_header, raw_tables)):
        table = read_table(
            source, [_WORD.given(column), _DEFINITION.given(definition_column)], encoding
        )
        entries = (
            _Entry(row.line, row.text("word") or "", row.text("definition") or "") for row in table
        )
        return _collected(entries, spelling, source.origin, table.raw.unit, table.notes)
    raw = raw_tables[0]
    if len(raw_tables) > 1 and not raw.separator:
        names = some_of([it.name for it in raw_tables])
        raise UserError(f"{source.origin} holds more than one table: {names}. Keep just one.")
    found, how = _lexicon(raw_tables, spelling)
    notes = [f"Read {source.origin}: {'; '.join([*phrases, *how])}."]
    return _collected(found, spelling, source.origin, raw.unit, notes)


def _has_header(raw: RawTable) -> bool:
    if raw.header:
        return True
    if raw.separator in (" ", WHOLE_LINE):
        return False
    rows = [set(map(name_key, cells)) for _, cells in raw.sample[:MAX_TITLE_ROWS]]
    names_both = (it & {*_WORD_NAMES} and it & {*_DEFINITION_NAMES} for it in rows)
    return any(names_both) or (not raw.is_plain and "word" in rows[0])


def _lexicon(raw_tables: list[RawTable], spelling: Spelling) -> tuple[Iterator[_Entry], list[str]]:
    """The entries of a file with no header, and phrases that say how they were found."""
    layouts = [it for raw in raw_tables for it in _layouts(raw)] or [_Layout(raw_tables[0], "")]
    counts = [
        sum(not _why_left_out(entry, spelling) for entry in islice(it.entries(), SAMPLE_ROWS))
        for it in layouts
    ]
    # Spaces divide nearly any line, so an earlier layout is meant if it does over half as well.
    fitting = (it for it, count in zip(layouts, counts, strict=True) if count > max(counts) / 2)
    layout = next(fitting, layouts[0])
    titles = TableProfile(layout.raw).rows_above_entries(0)
    first_line = titles[-1][0] + 1 if titles else 1
    entries = (entry for entry in layout.entries() if entry.line >= first_line)
    return entries, [*layout.raw.describe(titles, None), "a definition follows each word"]


def _layouts(raw: RawTable) -> list[_Layout]:
    if raw.separator == " ":
        return [_Layout(raw, divider) for divider in (r"\s[-–—]\s", "=", r"\s")]
    if raw.separator == WHOLE_LINE:
        return []
    return [_Layout(raw, re.escape(raw.separator) if raw.is_plain else "")]


def _cell_entries(raw: RawTable) -> Iterator[_Entry]:
    joint = f"{raw.separator} " if raw.separator in (",", ";") else " "
    for line, cells in raw.rows():
        if not is_comment(cells):
            yield _Entry(line, cells[0], joint.join(filter(None, cells[1:])))


def _line_entries(raw: RawTable, divider: str) -> Iterator[_Entry]:
    """Only the first divider counts, so that a definition keeps its own punctuation."""
    assert raw.open_file is not None
    with raw.open_file() as text:
        for line, content in enumerate(map(str.strip, text), 1):
            if content and not is_comment([content]):
                word, *rest = re.split(divider, content, maxsplit=1)
                yield _Entry(line, _unquoted(word), _unquoted("".join(rest)))


def _unquoted(text: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*+)"', text := text.strip())
    return quoted[1].replace('""', '"') if quoted else text


def _why_left_out(entry: _Entry, spelling: Spelling) -> str | None:
    word = spelling.lower(entry.word)
    if not spelling.is_word(word) or len(word) > MAX_WORD_LENGTH:
        return "not for a single word"
    if not any(map(str.isalpha, entry.definition)):
        return "with no definition"
    is_header = word in _WORD_NAMES and name_key(entry.definition) in _DEFINITION_NAMES
    return "that only names the columns" if is_header else None


def _collected(
    entries: Iterable[_Entry], spelling: Spelling, origin: str, unit: str, notes: list[str]
) -> tuple[dict[str, str], list[str]]:
    senses: defaultdict[str, dict[str, None]] = defaultdict(dict)
    left_out: defaultdict[str, list[str]] = defaultdict(list)
    for entry in entries:
        if len(entry.definition) > MAX_DEFINITION_LENGTH:
            raise UserError(
                f"{origin}, {unit} {entry.line} has a definition longer than the limit of "
                f"{MAX_DEFINITION_LENGTH:,} characters. Shorten it."
            )
        if why := _why_left_out(entry, spelling):
            left_out[why].append(f'"{shortened(entry.word, 20)}" ({unit} {entry.line})')
        else:
            definition = shortened(" ".join(entry.definition.split()), MAX_DEFINITION_LENGTH)
            senses[spelling.lower(entry.word)][unicodedata.normalize("NFC", definition)] = None
    if not senses:
        raise UserError(f"{origin} has no definitions. {_FORMS}")
    for why, these in left_out.items():
        count = counted(len(these), "entry", "entries")
        notes.append(f"Left out {count} {why}: {some_of(these, 3)}.")
    return {word: " / ".join(senses[word]) for word in sorted(senses)}, notes
