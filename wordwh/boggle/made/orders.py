"""Turning what a puzzle maker typed into an order for the search."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from wordwh.boggle.editions import FoundEdition, find_edition, unused_faces
from wordwh.boggle.engine.edition import MAX_SIDE, Edition
from wordwh.boggle.engine.obstacles import why_impossible
from wordwh.boggle.engine.order import ANY_NUMBER, UNLIMITED, Order, Span, with_any_letters
from wordwh.errors import UsageError, UserError, unknown_name
from wordwh.limits import MAX_WORD_LENGTH
from wordwh.lists.names import chosen_dictionary, list_names
from wordwh.lists.stored import list_words, words_digest
from wordwh.options import File
from wordwh.spelling import Spelling
from wordwh.text import counted, listed, typed_range
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job

MAX_INCLUDED = 20


@dataclass(frozen=True)
class Request:
    list_name: str
    words: list[str]  # As the list stores them.
    edition: FoundEdition
    order: Order
    conditions: dict[str, Any]  # The options that were given, to store with a set.


def read_request(
    job: Job,
    *,
    list_name: str | None,
    edition: File,
    grid: str | None,
    any_letters: bool,
    include: Sequence[str],
    avoid: Sequence[str],
    words: str | int | None = None,
    points: str | int | None = None,
    longest: int | None = None,
    every_tile: bool = False,
) -> Request:
    """Raises a UserError, with the reason, if it can prove that no board meets the conditions."""
    word_span, point_span = _span("--words", words), _span("--points", points)
    if len(include) > MAX_INCLUDED:
        raise UsageError(f"--include can be given at most {MAX_INCLUDED} times.")
    with job.reading() as warehouse:
        list_name = chosen_dictionary(warehouse, list_name)
        stored, known = list_words(warehouse, list_name), list_names(warehouse)
        found = find_edition(warehouse, edition, list_name)
        job.note(*unused_faces(warehouse, found, list_name))
        avoided = {it: _stored_to_avoid(job, warehouse, it) for it in avoid if it in known}
    spelling = found.edition.spelling
    avoided |= {it: _read_to_avoid(job, it, spelling, known) for it in avoid if it not in known}

    counts = Counter(map(spelling.letters, stored))
    included = {
        spelling.letters(it): it for it in (_included(it, spelling, counts) for it in include)
    }
    theme = sorted(included)
    rules = _with_grid(found.edition, grid, any_letters)
    if any_letters:
        rules = with_any_letters(rules, list(counts), theme)
    order = Order(
        edition=rules,
        listed=counts,
        words=word_span,
        points=point_span,
        longest=longest or 0,
        theme=theme,
        avoided=_avoided_letters([it for some in avoided.values() for it in some], spelling, rules),
        every_tile=every_tile,
    )
    if reason := why_impossible(order):
        raise UserError(f"{reason}. {_remedy(order, any_letters)}")
    if unlisted := [f'"{included[word]}"' for word in theme if word not in counts]:
        job.note(
            f'The list "{list_name}" lacks {listed(unlisted)}. Every board still hides what is '
            "included, but only the list's words count as answers."
        )
    conditions = {
        "grid": f"{rules.rows}x{rules.columns}",
        "any_letters": any_letters,
        "words": word_span != ANY_NUMBER and str(word_span),
        "points": point_span != ANY_NUMBER and str(point_span),
        "longest": longest,
        "include": sorted(included.values()),
        "every_tile": every_tile,
        "avoid": sorted(map(words_digest, avoided.values())),
    }
    given = {name: value for name, value in conditions.items() if value}
    return Request(list_name, stored, found, order, given)


def _remedy(order: Order, any_letters: bool) -> str:
    """Advises --any-letters only where the dice are what stands in the way."""
    if not any_letters:
        free = with_any_letters(order.edition, list(order.listed), order.theme)
        if not why_impossible(replace(order, edition=free)):
            return "Add --any-letters, or choose another --edition."
    return "Loosen the conditions."


def _span(flag: str, typed: str | int | None) -> Span:
    if typed is None:
        return ANY_NUMBER
    text = re.sub(r"\s|(?<=[0-9]),(?=[0-9]{3}\b)", "", str(typed))
    if ends := typed_range(text):
        least, most = ends
        span = Span(least, UNLIMITED if most is None else most)
        if span.least <= span.most:
            return span
    raise UsageError(
        f'{flag} takes a range such as 40-80, or 40- for at least 40, not "{str(typed)[:40]}".'
    )


def _with_grid(edition: Edition, grid: str | None, any_letters: bool) -> Edition:
    if grid is None:
        return edition
    sides = re.fullmatch(rf"\s*([1-{MAX_SIDE}])\s*[x×X]\s*([1-{MAX_SIDE}])\s*", grid)
    if not sides:
        raise UsageError(
            f'--grid takes rows and columns such as 5x5, up to {MAX_SIDE}x{MAX_SIDE}, not "{grid}".'
        )
    resized = replace(edition, rows=int(sides[1]), columns=int(sides[2]))
    if resized.cell_count > len(edition.dice) and not any_letters:
        raise UserError(
            f"a {resized.rows}×{resized.columns} grid needs {resized.cell_count} dice, and the "
            f'edition "{edition.name}" has {len(edition.dice)}. Add --any-letters, or choose '
            "another --edition."
        )
    return resized


def _included(text: str, spelling: Spelling, counts: Counter[str]) -> str:
    if re.search(r"[,\s]", text.strip()):
        raise UsageError(f'--include takes one word, not "{text[:40]}". Repeat it for each word.')
    word = spelling.word(text)
    if spelling.letters(word) in counts:
        return word
    return next((it for it in spelling.readings(text) if it in counts), word)


def _stored_to_avoid(job: Job, warehouse: Warehouse, name: str) -> list[str]:
    from wordwh.sources.source import CAVEATS

    source = warehouse.value("select source from word_lists_v1 where list_name = $name", name=name)
    if source in CAVEATS:
        job.note(CAVEATS[source])
    return list_words(warehouse, name)


def _read_to_avoid(job: Job, source: str, spelling: Spelling, stored: list[str]) -> list[str]:
    """The words of a known name or a file, which need not be loaded first."""
    from wordwh.sources.download import PINNED
    from wordwh.sources.source import BUNDLED, CAVEATS, open_source
    from wordwh.sources.words import ReadOptions, read_words

    known = [*stored, *BUNDLED, *PINNED]
    if re.fullmatch(r"\w[\w -]*|", source) and source not in known and not Path(source).exists():
        raise unknown_name("list or file", source, known, "`wordwh status` shows the lists.")
    with open_source(source) as opened:
        entries = read_words(opened, ReadOptions(language=spelling.language))
    job.note(*[CAVEATS[opened.origin]] if opened.origin in CAVEATS else entries.notes[:1])
    if entries.skipped:
        job.note(
            f"Not avoided: {counted(len(entries.skipped), 'entry', 'entries')} of {opened.origin}. "
            f'The first, "{entries.skipped[0].text}", is {entries.skipped[0].reason}.'
        )
    return entries.words


def _avoided_letters(words: list[str], spelling: Spelling, edition: Edition) -> frozenset[str]:
    """Where no tile has a word's accents, a player would still read it in the plain letters."""
    shown = set("".join(edition.tiles))
    folding = replace(spelling, fold_accents=True, keep="".join(it for it in shown if it > "z"))
    readings = (
        letters if shown.issuperset(letters) else folding.typed_letters(letters)
        for letters in map(spelling.typed_letters, words)
    )
    return frozenset(it for it in readings if len(it) <= MAX_WORD_LENGTH)
