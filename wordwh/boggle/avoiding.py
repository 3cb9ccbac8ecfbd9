"""The words that a user wants kept off boards and cards."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

from wordwh.boggle.accents import folding_onto
from wordwh.boggle.engine.edition import Edition
from wordwh.bundled import DATA_FOLDER
from wordwh.errors import LISTED_BY_STATUS, unknown_name
from wordwh.limits import MAX_WORD_LENGTH
from wordwh.lists.names import list_names
from wordwh.lists.stored import list_words
from wordwh.options import Option
from wordwh.spelling import Spelling
from wordwh.text import counted
from wordwh.warehouse.job import Job

Avoid = Annotated[
    Sequence[str],
    Option("No word of this list, file or known name, such as offensive. Repeatable.", "LIST"),
]


def offensive_words() -> list[str]:
    return (DATA_FOLDER / "offensive.txt").read_text(encoding="utf-8").split()


def words_to_avoid(job: Job, source: str, spelling: Spelling) -> list[str]:
    return words_of(job, source, spelling, "Not avoided")


def words_of(job: Job, source: str, spelling: Spelling, if_skipped: str) -> list[str]:
    """The words of a stored list, or else of a known name or a file, which need not be loaded.

    `if_skipped` starts the note on a file's entries that are not words.
    """
    from wordwh.sources.download import PINNED
    from wordwh.sources.source import BUNDLED, CAVEATS, open_source
    from wordwh.sources.words import ReadOptions, read_words

    with job.reading() as warehouse:
        stored = list_names(warehouse)
        if source in stored:
            query = "select source from word_lists_v1 where list_name = $name"
            if caveat := CAVEATS.get(warehouse.value(query, name=source)):
                job.note(caveat)
            return list_words(warehouse, source)
    known = [*stored, *BUNDLED, *PINNED]
    if re.fullmatch(r"\w[\w -]*|", source) and source not in known and not Path(source).exists():
        raise unknown_name("list or file", source, known, LISTED_BY_STATUS)
    with open_source(source) as opened:
        entries = read_words(opened, ReadOptions(language=spelling.language))
    if entries.source_note:
        job.note(entries.source_note)
    if entries.skipped:
        skipped = counted(len(entries.skipped), "entry", "entries")
        job.note(
            f"{if_skipped}: {skipped} of {opened.origin}. "
            f'The first, "{entries.skipped[0].text}", is {entries.skipped[0].reason}.'
        )
    return entries.words


def as_read_on_tiles(words: Iterable[str], edition: Edition) -> frozenset[str]:
    """Where no tile has a word's accents, a player would still read it in the plain letters."""
    shown = set("".join(edition.tiles))
    folding = folding_onto(edition.tiles, edition.spelling)
    readings = (
        letters if shown.issuperset(letters) else folding.typed_letters(letters)
        for letters in map(edition.spelling.typed_letters, words)
    )
    return frozenset(it for it in readings if len(it) <= MAX_WORD_LENGTH)
