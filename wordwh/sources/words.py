"""Word lists: every entry becomes a word, a repeat, or a skipped entry with its reason."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from wordwh.errors import UserError
from wordwh.limits import MAX_ENTRIES, MAX_WORD_LENGTH
from wordwh.sources.formats import read_raw_tables, too_many_rows
from wordwh.sources.raw_table import WHOLE_LINE, cell_at, shortened
from wordwh.sources.source import CAVEATS, Source
from wordwh.sources.spelling_notes import folding_notes, twins_notes
from wordwh.sources.table_profile import is_comment, leading_text
from wordwh.sources.totals import TOTAL_LABEL, is_total
from wordwh.sources.word_location import WordLocation, locate_words
from wordwh.spelling import Spelling
from wordwh.text import counted, is_letters

SKIPPED_TEXT_LENGTH = 200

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

    @property
    def spelling(self) -> Spelling:
        return Spelling(self.language, self.fold_accents, self.keep)


class SkippedEntry(NamedTuple):
    entry_number: int  # Its line or row, or its place among the cells where a row has many.
    text: str
    reason: str


class _Total(str):
    """The label on a row of sums."""


@dataclass(frozen=True)
class WordEntries:
    words: list[str]  # Sorted and distinct.
    skipped: list[SkippedEntry]
    repeat_count: int
    notes: list[str]  # For stderr: how the file was read, and hints.


DEFAULT_OPTIONS = ReadOptions()


def read_words(source: Source, options: ReadOptions = DEFAULT_OPTIONS) -> WordEntries:
    """The words in a file of any supported form."""
    raw_tables, phrases = read_raw_tables(source, options.encoding, MAX_ENTRIES)
    locations = locate_words(source.origin, raw_tables, options.column)
    passed_over: Counter[str] = Counter()
    unit = locations[0].raw.unit if locations and locations[0].column is not None else "entry"
    entries = collect_numbered_words(_entries(locations, passed_over), options, source.origin, unit)
    phrases += dict.fromkeys(phrase for location in locations for phrase in location.describe())
    phrases += [f"passed over {counted(count, kind)}" for kind, count in passed_over.items()]
    if not source.origin.startswith("bundled:"):  # Our own files hold no surprise.
        entries.notes.insert(0, f"Read {source.origin}: {'; '.join(phrases)}.")
    if source.origin in CAVEATS:
        entries.notes.append(CAVEATS[source.origin])
    if any(it.raw.separator == WHOLE_LINE and it.raw.is_plain for it in locations):
        lines = (it.text for it in entries.skipped if re.match(r"[^\W\d]+[,;:]? ", it.text))
        entries.notes.extend(
            f'Skipped "{shortened(text)}". To take the first word of such lines, add --column 1.'
            for text in islice(lines, 1)
        )
    return entries


def collect_words(
    entries: Iterable[str | None], options: ReadOptions = DEFAULT_OPTIONS
) -> WordEntries:
    """The words among a query's values."""
    texts = ((entry or "").strip(PADDING) for entry in entries)
    return collect_numbered_words(enumerate(texts, 1), options, "the query", "row")


def _entries(locations: list[WordLocation], passed_over: Counter[str]) -> Iterator[tuple[int, str]]:
    place = 0
    for location in locations:
        column, first_line = location.column, location.first_line
        for line, cells in location.raw.rows():
            if line < first_line:
                continue
            if location.raw.separator and is_comment(cells):
                passed_over["comment"] += 1
            elif column is None:
                filled = [entry for cell in cells if (entry := cell.strip(PADDING))]
                yield from enumerate(filled, place + 1)
                place += len(filled)
            elif entry := cell_at(cells, column).strip(PADDING):
                rest = leading_text(cells[column:])[1:] if location.has_phrases else None
                is_labelled = len(cells) > 1 and TOTAL_LABEL.fullmatch(entry)
                if is_labelled and is_total(location.raw, first_line, (line, cells)):
                    entry, rest = _Total(entry), None
                yield line, " ".join([entry, *rest]) if rest else entry
            else:
                passed_over["empty cell"] += 1


def collect_numbered_words(
    entries: Iterable[tuple[int, str]], options: ReadOptions, origin: str, unit: str
) -> WordEntries:
    """The words among entries, each given with the number of its line or other `unit`."""
    words: list[str] = []
    text = ""
    skipped: list[SkippedEntry] = []
    capitalised_count = 0
    spelling = options.spelling
    only_lowers_ascii = spelling.only_lowers_ascii
    unfolded: list[str] = []
    for count, (number, text) in enumerate(entries):
        if count == MAX_ENTRIES:
            raise too_many_rows(origin, MAX_ENTRIES)
        word = text.lower() if only_lowers_ascii and text.isascii() else spelling.stored(text)
        is_capitalised = text != word and text != text.lower()
        if isinstance(text, _Total):
            skipped.append(SkippedEntry(number, str(text), "a total"))
        elif not (word.isalpha() or spelling.is_word(word)):
            skipped.append(
                SkippedEntry(number, shortened(text, SKIPPED_TEXT_LENGTH), _why_not_a_word(text))
            )
        elif len(word) > MAX_WORD_LENGTH:
            raise UserError(
                f'{origin}, {unit} {number}: "{shortened(word, 20)}" is longer than the limit of '
                f"{MAX_WORD_LENGTH} letters. Remove it, or separate the words in it."
            )
        elif is_capitalised and options.skip_capitalised:
            skipped.append(SkippedEntry(number, text, "capitalised"))
        else:
            words.append(word)
            capitalised_count += is_capitalised
            if options.fold_accents:
                unfolded.append(text)
    if not words:
        raise _no_words(origin, skipped)
    # Not a set, which would shuffle the words: most lists come sorted, and sort fastest so.
    distinct = sorted(dict.fromkeys(words))
    notes = _hints(len(words), capitalised_count, skipped)
    notes += [*folding_notes(spelling, unfolded), *twins_notes(spelling, distinct)]
    if isinstance(text, _Total):
        notes.append(f'Skipped "{text}", the last entry, as a total of the rows above it.')
    elif text in ("Total", "TOTAL"):
        notes.append(f'The last entry is "{text}". If it is a row of sums, remove it.')
    return WordEntries(distinct, skipped, len(words) - len(distinct), notes)


def _hints(word_count: int, capitalised_count: int, skipped: Sequence[SkippedEntry]) -> list[str]:
    hints = []
    if 0 < capitalised_count < word_count:
        hints.append(
            f"Capitals are in {capitalised_count:,} of {word_count:,} words. "
            "If those are proper nouns, --skip-capitalised leaves them out."
        )
    if sum(entry.reason != "capitalised" for entry in skipped) > word_count:
        hints.append("Most entries are not words. Check --column and --encoding.")
    return hints


def _why_not_a_word(text: str) -> str:
    if not text:
        return "empty"
    if is_letters(text) and "·" in text:
        return "not letters only, without --language ca"
    return "a phrase" if all(map(is_letters, text.split())) else "not letters only"


def _no_words(origin: str, skipped: Sequence[SkippedEntry]) -> UserError:
    if not skipped:
        return UserError(f"{origin} has no words. Check that it is the right one.")
    first = skipped[0]
    remedy = (
        "Leave out --skip-capitalised."
        if any(entry.reason == "capitalised" for entry in skipped)
        else "A word has letters only: check the column, and the file's encoding."
    )
    return UserError(
        f"{origin} has no words, only {counted(len(skipped), 'other entry', 'other entries')}: "
        f'the first, "{shortened(first.text)}", is {first.reason}. {remedy}'
    )
