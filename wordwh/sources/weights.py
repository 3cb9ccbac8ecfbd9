"""A number beside each word of a list."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.limits import MAX_ENTRIES
from wordwh.mentions import flag
from wordwh.sources.formats import read_raw_tables
from wordwh.sources.raw_table import cell_at, column_label, given_column, shortened
from wordwh.sources.source import Source
from wordwh.sources.table import finite_number
from wordwh.sources.word_location import WordLocation, locate_words
from wordwh.sources.words import PADDING, ReadOptions, WordEntries

_MISSING = re.compile(r"#?n/?a|nan|null|none|-|", re.IGNORECASE)
MAX_WEIGHT = 1e100


class WeightCell(NamedTuple):
    number: int  # Its line or row.
    entry: str
    weight: str


def read_weights(
    source: Source, options: ReadOptions, entries: WordEntries, column: str
) -> list[float]:
    """The weight of each of the `entries` that `read_words` found in this file."""
    raw_tables, _ = read_raw_tables(source, options.encoding, MAX_ENTRIES)
    location, *_ = locate_words(source.origin, raw_tables, options.column)
    at = _weight_column(source.origin, location, column)
    cells = (
        WeightCell(line, cell_at(row, location.column or 0), cell_at(row, at))
        for line, row in location.raw.rows()
        if line >= location.first_line
    )
    place = f"{source.origin}, {location.raw.unit}"
    return collect_weights(cells, options, entries, place, location.raw.thousands_mark)


def collect_weights(
    cells: Iterable[WeightCell],
    options: ReadOptions,
    entries: WordEntries,
    place: str,
    thousands_mark: str = ",",
) -> list[float]:
    """A repeated row counts once. Entries that become one word, as Polish and polish do, add up."""
    spelling, skipped = options.spelling, {it.entry_number for it in entries.skipped}
    found: dict[str, dict[str, float]] = {word: {} for word in entries.words}
    stripped = (WeightCell(at, it.strip(PADDING), text.strip(PADDING)) for at, it, text in cells)
    kept = [
        it for it in stripped if it.number not in skipped and spelling.stored(it.entry) in found
    ]
    for cell, text in zip(
        kept, _ungrouped([it.weight for it in kept], thousands_mark), strict=True
    ):
        subject = f'{place} {cell.number}: "{cell.entry}"'
        weight = _weight(text, subject)
        if found[spelling.stored(cell.entry)].setdefault(cell.entry, weight) != weight:
            raise UserError(f"{subject} is there twice, with different weights. Keep one.")
    return [sum(sorted(weights.values())) for weights in found.values()]


def _weight_column(origin: str, location: WordLocation, column: str) -> int:
    weights = flag("--weights")
    if location.column is None:
        raise UserError(f"{weights} needs a table, and in {origin} every cell is a word.")
    width = max(len(cells) for _, cells in location.raw.sample)
    others = [at for at in range(width) if at != location.column]
    if (at := given_column(location.names, column)) in others:
        return at
    choices = some_of([column_label(location.names, at) for at in others])
    remedy = f"the name or number of one of: {choices}" if others else "as wordfreq"
    raise UserError(f'{origin} has no column "{column}" beside its words. Give {weights} {remedy}.')


def _ungrouped(texts: list[str], mark: str) -> Iterator[str]:
    """The mark groups thousands only if it could do so wherever the column has it."""
    grouped = re.compile(rf"[-+]?[1-9]\d{{0,2}}([{mark}]\d{{3}})+([^{mark}\d]\d+)?")
    is_grouping = all(grouped.fullmatch(text) for text in texts if mark in text)
    return (text.replace(mark, "") if is_grouping else text for text in texts)


def _weight(text: str, subject: str) -> float:
    if _MISSING.fullmatch(text):
        raise UserError(
            f"{subject} has no weight, and a missing weight is not a zero. Give it one, or leave "
            "the word out."
        )
    if (weight := finite_number(text.removesuffix("%"))) is None:
        raise UserError(f'{subject} has the weight "{shortened(text)}". Make it a number.')
    if not 0 <= weight <= MAX_WEIGHT:
        fault = "negative" if weight < 0 else f"past the limit of {MAX_WEIGHT:g}"
        raise UserError(
            f"{subject} has the weight {shortened(text)}, which is {fault}. Give counts or "
            "probabilities, not their logarithms."
        )
    return weight / 100 if text.endswith("%") else weight
