"""Word prevalence norms, from the user's own copy."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.mentions import flag
from wordwh.sources.raw_table import shortened
from wordwh.sources.source import Source
from wordwh.sources.table import Column, Row, read_table
from wordwh.sources.words import SkippedEntry
from wordwh.study.stored import insert_tuples
from wordwh.text import counted, is_letters, normalised
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import record_load

WORD = Column("word", ("spelling", "lemma"))
FIGURES = (
    Column("Pknown", ("share_known",)),
    Column("prevalence"),
    Column("Nobs", ("observation_count",), required=False),
)
NO_OBSERVATIONS = "no observations"
NOT_LETTERS = "not letters only"
# Prevalence is a probit. The published norms stay within 2.576 of zero.
MOST_PREVALENCE = 10


class Norm(NamedTuple):
    word: str
    share_known: float
    prevalence: float
    observation_count: int | None


class _Entry(NamedTuple):
    line: int
    text: str
    norm: Norm


@dataclass(frozen=True)
class Norms:
    norms: list[Norm]  # By word.
    skipped: list[SkippedEntry]
    notes: list[str]


def read_norms(source: Source, encoding: str | None, column: str | int | None) -> Norms:
    table = read_table(source, [WORD.given(column), *FIGURES], encoding)
    spellings: defaultdict[str, list[_Entry]] = defaultdict(list)
    skipped = []
    for row in table:
        text = row.text("word") or ""
        if not is_letters(normalised(text)):
            skipped.append(SkippedEntry(row.line, shortened(text), NOT_LETTERS))
        elif (norm := _norm(row, normalised(text))) is None:
            skipped.append(SkippedEntry(row.line, text, NO_OBSERVATIONS))
        else:
            spellings[norm.word].append(_Entry(row.line, text, norm))
    if not spellings:
        raise UserError(f"{source.origin} has no word with observations. Check that it is right.")
    norms = []
    for word in sorted(spellings):
        kept, *others = sorted(spellings[word], key=_preference)
        norms.append(kept.norm)
        reason = f"the same word as {table.raw.unit} {kept.line}"
        skipped += [SkippedEntry(other.line, other.text, reason) for other in others]
    skipped.sort()
    return Norms(norms, skipped, [*table.notes, *_skip_notes(skipped)])


def _preference(entry: _Entry) -> tuple[bool, int]:
    """Sorts lower-case rows first, as games allow no names, then those with most observations."""
    return entry.text != entry.text.lower(), -(entry.norm.observation_count or 0)


def _norm(row: Row, word: str) -> Norm | None:
    share, prevalence, count = row.number("Pknown"), row.number("prevalence"), row.integer("Nobs")
    if count == 0 or (share is None and prevalence is None):
        return None
    if count is not None and count < 0:
        raise row.error("Nobs", f"{count} is not a number of people. Correct it.")
    if share is None or not 0 <= share <= 1:
        raise row.error("Pknown", "a share from 0 to 1 is needed, such as 0.96. Correct it.")
    if prevalence is None or abs(prevalence) > MOST_PREVALENCE:
        raise row.error("prevalence", "a probit is needed, such as 1.684. Correct it.")
    return Norm(word, share, prevalence, count)


def _skip_notes(skipped: list[SkippedEntry]) -> list[str]:
    phrases = {NO_OBSERVATIONS: "with no observations", NOT_LETTERS: "with more than letters"}
    texts = defaultdict(list)
    for entry in skipped:
        texts[phrases.get(entry.reason, "colliding with another in lower case")].append(entry.text)
    return [
        f"Left out {counted(len(these), 'row')} {phrase}: {some_of(these, 5)}."
        for phrase, these in texts.items()
    ]


def store_norms(warehouse: Warehouse, read: Norms, source: Source, *, replace: bool) -> bool:
    """Store the norms, and say whether that changed anything. Studies keep their own copies."""
    with warehouse.transaction():
        old = warehouse.relation(f"select {', '.join(Norm._fields)} from _store.prevalence_words")
        stored = set(old.fetchall())
        if stored == set(read.norms):
            return False
        if stored and not replace:
            raise UserError(
                f"different prevalence norms are already loaded. Add {flag('--replace')}."
            )
        record_load(
            warehouse,
            command="ingest prevalence",
            target="prevalence",
            source=source.origin,
            sha256=source.sha256,
            parameters={},
        )
        for table, rows in (
            ("prevalence_words", read.norms),
            ("prevalence_skipped_entries", read.skipped),
        ):
            warehouse.execute(f"delete from _store.{table}")
            insert_tuples(warehouse, table, rows)
    return True
