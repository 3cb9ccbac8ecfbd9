"""Word lists: every entry becomes a word, a repeat, or a skipped entry with its reason."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from wordwh.errors import UserError
from wordwh.limits import MAX_ENTRIES, MAX_WORD_LENGTH
from wordwh.mentions import flag
from wordwh.sources.formats import read_raw_tables, too_many_rows
from wordwh.sources.raw_table import WHOLE_LINE, cell_at, shortened
from wordwh.sources.source import CAVEATS, Source
from wordwh.sources.spelling_notes import folding_notes, same_notes, twins_notes
from wordwh.sources.table_profile import is_comment, leading_text
from wordwh.sources.totals import TOTAL_LABEL, is_total
from wordwh.sources.word_location import WordLocation, locate_words
from wordwh.spelling import TYPED_CH, Spelling
from wordwh.text import counted, is_letters

SKIPPED_TEXT_LENGTH = 200
_TOTAL = "a total"
# A reason is stored, so it has the flag itself, and not a mark for each interface to word.
_NEEDS_LANGUAGE = "not letters only, without {} {}"

# Spaces, and the invisible characters that come from pasting web pages or joining files.
PADDING = " \t\r\n\xa0\u200b\u200e\u200f\ufeff\x1a"


@dataclass(frozen=True)
class ReadOptions:
    column: str | None = None
    encoding: str | None = None
    fold_accents: bool = False
    skip_capitalised: bool = False
    language: str = "en"
    keep: str = ""
    same: str = ""

    @property
    def spelling(self) -> Spelling:
        return Spelling.for_new_list(self.language, self.fold_accents, self.keep, self.same)


class SkippedEntry(NamedTuple):
    entry_number: int  # Its line or row, or its place among the cells where a row has many.
    text: str
    reason: str


@dataclass(frozen=True)
class WordEntries:
    words: list[str]  # Sorted and distinct.
    skipped: list[SkippedEntry]
    repeat_count: int
    notes: list[str]  # For stderr: how the file was read, and hints.
    source_note: str | None = None  # Of those, the one on how it was read, or on a bundled list.
    capitalised_count: int = 0  # Entries with a capital that were kept.


# An entry's number and text, and the reason to skip it if its place in the file gives one.
Entry = tuple[int, str, str | None]

DEFAULT_OPTIONS = ReadOptions()


def read_words(source: Source, options: ReadOptions = DEFAULT_OPTIONS) -> WordEntries:
    """The words in a file of any supported form."""
    raw_tables, phrases = read_raw_tables(source, options.encoding, MAX_ENTRIES)
    locations = locate_words(source.origin, raw_tables, options.column)
    passed_over: Counter[str] = Counter()
    unit = locations[0].raw.unit if locations and locations[0].column is not None else "entry"
    entries = collect_numbered_words(
        located_entries(locations, passed_over), options, source.origin, unit
    )
    phrases += dict.fromkeys(phrase for location in locations for phrase in location.describe())
    phrases += [f"passed over {counted(count, kind)}" for kind, count in passed_over.items()]
    source_note: str | None = f"Read {source.origin}: {'; '.join(phrases)}."
    if source.origin.startswith("bundled:"):
        source_note = CAVEATS.get(source.origin)
    notes = [source_note, *entries.notes] if source_note else entries.notes
    if any(it.raw.separator == WHOLE_LINE and it.raw.is_plain for it in locations):
        lines = (it.text for it in entries.skipped if re.match(r"[^\W\d]+[,;:]? ", it.text))
        if text := next(lines, None):
            remedy = f"To take the first word of such lines, add {flag('--column', 1)}."
            notes.append(f'Skipped "{shortened(text)}". {remedy}')
    return replace(entries, notes=notes, source_note=source_note)


def collect_words(
    entries: Iterable[str | None], options: ReadOptions = DEFAULT_OPTIONS
) -> WordEntries:
    """The words among a query's values."""
    numbered = ((row, (it or "").strip(PADDING), None) for row, it in enumerate(entries, 1))
    return collect_numbered_words(numbered, options, "the query", "row")


def located_entries(locations: list[WordLocation], passed_over: Counter[str]) -> Iterator[Entry]:
    place = 0
    for location in locations:
        column, first_line = location.column, location.first_line
        for line, cells in location.raw.rows():
            if line < first_line:
                continue
            if location.raw.separator and is_comment(cells):
                passed_over["comment"] += 1
            elif column is None:
                for entry in filter(None, (cell.strip(PADDING) for cell in cells)):
                    place += 1
                    yield place, entry, None
            elif entry := cell_at(cells, column).strip(PADDING):
                rest = leading_text(cells[column:])[1:] if location.has_phrases else None
                is_labelled = len(cells) > 1 and TOTAL_LABEL.fullmatch(entry)
                if is_labelled and is_total(location.raw, first_line, (line, cells)):
                    yield line, entry, _TOTAL
                else:
                    yield line, " ".join([entry, *rest]) if rest else entry, None
            else:
                passed_over["empty cell"] += 1


def collect_numbered_words(
    entries: Iterable[Entry], options: ReadOptions, origin: str, unit: str
) -> WordEntries:
    """The words among entries, each given with the number of its line or other `unit`."""
    words: list[str] = []
    text, reason = "", None
    skipped: list[SkippedEntry] = []
    capitalised_count = odd_count = 0
    spelling = options.spelling
    only_lowers_ascii, same = spelling.only_lowers_ascii, spelling.same
    unfolded: list[str] = []
    for count, (number, text, reason) in enumerate(entries):
        if count == MAX_ENTRIES:
            raise too_many_rows(origin, MAX_ENTRIES)
        word = text.lower() if only_lowers_ascii and text.isascii() else spelling.stored(text)
        is_capitalised = text != word and text != text.lower()
        if reason:
            skipped.append(SkippedEntry(number, shortened(text, SKIPPED_TEXT_LENGTH), reason))
        elif not (word.isalpha() or spelling.is_word(word)):
            odd_count += 1
            why = _why_not_a_word(text)
            skipped.append(SkippedEntry(number, shortened(text, SKIPPED_TEXT_LENGTH), why))
        elif len(word) > MAX_WORD_LENGTH or (same and spelling.length(word) > MAX_WORD_LENGTH):
            raise UserError(
                f'{origin}, {unit} {number}: "{shortened(word, 20)}" is longer than the limit of '
                f"{MAX_WORD_LENGTH} letters. Remove it, or separate the words in it."
            )
        elif is_capitalised and options.skip_capitalised:
            skipped.append(SkippedEntry(number, text, "capitalised"))
        else:
            words.append(word)
            if is_capitalised:
                capitalised_count += 1
            if options.fold_accents:
                unfolded.append(text)
    if not words:
        raise _no_words(origin, skipped)
    # Not a set, which would shuffle the words: most lists come sorted, and sort fastest so.
    distinct = sorted(dict.fromkeys(words))
    notes = [*folding_notes(spelling, unfolded), *twins_notes(spelling, distinct)]
    notes += same_notes(spelling, distinct)
    if odd_count > len(words):
        check = f"{flag('--column')} and {flag('--encoding')}"
        notes.append(f"Most entries are not words. Check {check}.")
    if reason == _TOTAL:
        notes.append(f'Skipped "{text}", the last entry, as a total of the rows above it.')
    elif text in ("Total", "TOTAL"):
        notes.append(f'The last entry is "{text}". If it is a row of sums, remove it.')
    repeat_count = len(words) - len(distinct)
    return WordEntries(distinct, skipped, repeat_count, notes, None, capitalised_count)


def _why_not_a_word(text: str) -> str:
    if not text:
        return "empty"
    if is_letters(text) and "·" in text:
        return _NEEDS_LANGUAGE.format("--language", "ca")
    if re.search(TYPED_CH, text) and is_letters(re.sub(TYPED_CH, "ch", text)):
        return _NEEDS_LANGUAGE.format("--language", "br")
    return "a phrase" if all(map(is_letters, text.split())) else "not letters only"


def _no_words(origin: str, skipped: Sequence[SkippedEntry]) -> UserError:
    if not skipped:
        return UserError(f"{origin} has no words. Check that it is the right one.")
    first = skipped[0]
    remedy = (
        f"Leave out {flag('--skip-capitalised')}."
        if any(entry.reason == "capitalised" for entry in skipped)
        else "A word has letters only: check the column, and the file's encoding."
    )
    return UserError(
        f"{origin} has no words, only {counted(len(skipped), 'other entry', 'other entries')}: "
        f'the first, "{shortened(first.text)}", is {first.reason}. {remedy}'
    )
