"""Each word's definition, from a file of any of the forms that definitions come in."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.limits import MAX_DEFINITION_LENGTH, MAX_ENTRIES, MAX_WORD_LENGTH
from wordwh.mentions import flag
from wordwh.sources.definitions import keyed, lexicon, wordnet
from wordwh.sources.definitions.senses import DEFINITION_NAMES, WORD_NAMES, Sense
from wordwh.sources.formats import read_raw_tables
from wordwh.sources.raw_table import MAX_TITLE_ROWS, WHOLE_LINE, RawTable, name_key, shortened
from wordwh.sources.source import Source
from wordwh.sources.table import Column, read_table
from wordwh.sources.words import PADDING
from wordwh.spelling import Spelling
from wordwh.text import counted

# Headings of flash cards, and of glossaries in some other languages.
_OTHER_WORD_NAMES = (
    *("front", "question", "vocab", "vocabulary"),
    *("wort", "mot", "palabra", "parola", "palavra", "woord", "слово"),
)
_OTHER_DEFINITION_NAMES = (
    *("back", "answer", "clue", "hint"),
    *("bedeutung", "définition", "definición", "significado", "definizione"),
    *("definição", "betekenis", "значение"),
)
_ARTICLES = ("a", "an", "the")
_MOST_RUNS = 3  # Of lines for one article, in a file that is ordered by part of speech.
_WORD = Column("word", WORD_NAMES + _OTHER_WORD_NAMES)
_DEFINITION = Column("definition", DEFINITION_NAMES + _OTHER_DEFINITION_NAMES)


class Definitions(NamedTuple):
    by_word: dict[str, str]  # In the order of the words.
    notes: list[str]
    name: str  # The default name of a glossary made from it.


def read_definitions(
    source: Source,
    spelling: Spelling,
    encoding: str | None = None,
    column: str | int | None = None,
    definition_column: str | int | None = None,
) -> Definitions:
    origin, name = source.origin, source.name
    raw_tables, phrases = read_raw_tables(source, encoding, MAX_ENTRIES)
    raw_tables = [raw for raw in raw_tables if raw.sample]
    is_picked = bool(column or definition_column)
    lines = next((raw for raw in raw_tables if raw.separator == WHOLE_LINE), None)
    senses: Iterable[Sense]
    if lines and wordnet.is_wordnet(cells[0] for _, cells in lines.sample):
        senses, how = wordnet.senses(cells[0] for _, cells in lines.rows()), ["WordNet's data"]
        if not senses:
            raise UserError(f"{origin} is an index of WordNet. Give its folder, or a data file.")
        part = re.search(r"\bdata\.(noun|verb|adj|adv)$", origin)  # All four have one stem.
        name = f"wordnet_{part[1]}" if part else name
    elif raw_tables and not is_picked and (senses := keyed.senses(raw_tables[0].document)):
        how = ["JSON with an entry for each word"]
    elif is_picked or not raw_tables or any(map(_has_header, raw_tables)):
        columns = [_WORD.given(column), _DEFINITION.given(definition_column, "--definition-column")]
        table = read_table(source, columns, encoding)
        senses = (
            Sense(it.line, it.text("word") or "", it.text("definition") or "") for it in table
        )
        by_word, notes = _collected(senses, spelling, origin, table.raw.unit)
        return Definitions(by_word, table.notes + notes, name)
    elif len(raw_tables) > 1 and not raw_tables[0].separator:
        names = some_of([it.name for it in raw_tables])
        raise UserError(f"{origin} holds more than one table: {names}. Keep just one.")
    else:
        senses, how = lexicon.senses(raw_tables)
        senses = _unless_prose(senses, origin)
    by_word, notes = _collected(senses, spelling, origin, raw_tables[0].unit)
    return Definitions(by_word, [f"Read {origin}: {'; '.join([*phrases, *how])}.", *notes], name)


def _has_header(raw: RawTable) -> bool:
    if raw.header:
        return True
    if raw.separator in (" ", WHOLE_LINE):
        return False
    rows = [set(map(name_key, cells)) for _, cells in raw.sample[:MAX_TITLE_ROWS]]
    words, definitions = set(_WORD.aliases), set(_DEFINITION.aliases)
    # Beside an unknown heading, a first row's `translation` is still a heading and no definition.
    names_one = (not raw.is_plain and "word" in rows[0]) or any(
        name_key(cell) in (*DEFINITION_NAMES, "english") for cell in raw.sample[0][1][1:]
    )
    names_both = any(row & words and row & definitions for row in rows[:1]) or any(
        row & set(WORD_NAMES) and row & set(DEFINITION_NAMES) for row in rows
    )
    return names_one or names_both


def _unless_prose(senses: Iterable[Sense], origin: str) -> Iterator[Sense]:
    """A lexicon defines `the` in one place. Lines of prose begin with it all through the file."""
    runs: Counter[str] = Counter()
    for word, alike in groupby(senses, lambda it: it.word.lower()):
        if word in _ARTICLES:
            runs[word] += 1
        if runs[word] > _MOST_RUNS:
            raise UserError(
                f'{origin} has many lines that begin with "{word}", so its definitions seem to be '
                "on lines of their own. Put each on one line, after its word."
            )
        yield from alike


def _why_left_out(word: str, definition: str, spelling: Spelling) -> str | None:
    if not spelling.is_word(word) or len(word) > MAX_WORD_LENGTH:
        return "not for a single word"
    if not any(map(str.isalpha, definition)):
        return "with no definition"
    is_header = word in WORD_NAMES and name_key(definition) in DEFINITION_NAMES
    return "that only names the columns" if is_header else None


def _collected(
    senses: Iterable[Sense], spelling: Spelling, origin: str, unit: str
) -> tuple[dict[str, str], list[str]]:
    """A word's senses are joined, each once. The notes tell what was left out."""
    found: defaultdict[str, dict[str, None]] = defaultdict(dict)
    left_out: defaultdict[str, list[str]] = defaultdict(list)
    for line, typed, definition in senses:
        if len(definition) > MAX_DEFINITION_LENGTH:
            raise UserError(
                f"{origin}, {unit} {line} has a definition longer than the limit of "
                f"{MAX_DEFINITION_LENGTH:,} characters. Shorten it."
            )
        word = spelling.lower(typed.strip(PADDING))
        if why := _why_left_out(word, definition, spelling):
            left_out[why].append(f'"{shortened(typed, 20)}" ({unit} {line})')
        else:
            text = shortened(" ".join(definition.split()), MAX_DEFINITION_LENGTH)
            found[word][unicodedata.normalize("NFC", text)] = None
    if not found:
        raise UserError(
            f"{origin} has no definitions. Put a word and then its definition on each line, or "
            f"pick a table's columns with {flag('--column')} and {flag('--definition-column')}."
        )
    notes = [
        f"Left out {counted(len(these), 'entry', 'entries')} {why}: {some_of(these, 3)}."
        for why, these in left_out.items()
    ]
    # Any text can be a definition, so only the user can see that a header was taken for one.
    word, texts = next(iter(found.items()))
    notes.append(f'The first word is "{word}", defined as "{shortened(" / ".join(texts))}".')
    return {word: " / ".join(found[word]) for word in sorted(found)}, notes
