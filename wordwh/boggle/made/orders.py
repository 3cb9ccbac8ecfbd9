"""Turning what a user typed into an order for the search."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from os import fspath
from typing import Any

from wordwh.boggle.avoiding import as_read_on_tiles, words_of, words_to_avoid
from wordwh.boggle.editions import FoundEdition, dice_notes, find_edition, typed_grid
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.obstacles import why_impossible, why_not_spread
from wordwh.boggle.engine.order import ANY_NUMBER, UNLIMITED, Order, Span, with_any_letters
from wordwh.errors import UsageError, UserError
from wordwh.lists.names import chosen_dictionary
from wordwh.lists.stored import list_words, words_digest
from wordwh.mentions import flag
from wordwh.options import File
from wordwh.spelling import Spelling
from wordwh.text import counted, listed, typed_range
from wordwh.warehouse.job import Job

MAX_INCLUDED = 20
MAX_SPREAD = 1000
_SHOWN_REASONS = 5
_OTHER_DICE = f"Add {flag('--any-letters')}, or choose another {flag('--edition')}."


@dataclass(frozen=True)
class Request:
    list_name: str
    words: list[str]  # As the list stores them.
    edition: FoundEdition
    order: Order
    conditions: dict[str, Any]  # The options that were given, to store with a set.
    spread: dict[str, str]  # The letters to spread over the boards, each with a word of them.


def read_request(
    job: Job,
    *,
    list_name: str | None,
    edition: File,
    grid: str | None,
    any_letters: bool,
    include: Sequence[str],
    spread: File | None = None,
    avoid: Sequence[str] = (),
    words: str | int | None = None,
    points: str | int | None = None,
    longest: int | None = None,
    every_tile: bool = False,
) -> Request:
    """Raises a UserError, with the reason, if it can prove that no board meets the conditions."""
    word_span, point_span = _span("--words", words), _span("--points", points)
    if len(include) > MAX_INCLUDED:
        raise UsageError(f"{flag('--include')} can be given at most {MAX_INCLUDED} times.")
    with job.reading() as warehouse:
        list_name = chosen_dictionary(warehouse, list_name)
        stored = list_words(warehouse, list_name)
        found = find_edition(warehouse, edition, list_name)
        job.note(*dice_notes(warehouse, found, list_name))
    if not (found.edition.dice or any_letters):
        raise UserError(f'the edition "{found.edition.name}" has no dice. {_OTHER_DICE}')
    spelling = found.edition.spelling
    avoided = [words_to_avoid(job, source, spelling) for source in dict.fromkeys(avoid)]

    counts = Counter(map(spelling.letters, stored))
    included = {
        spelling.letters(it): it for it in (_included(it, spelling, counts) for it in include)
    }
    theme = sorted(included)
    spread_words = [] if spread is None else _words_to_spread(job, spread, found.edition)
    to_spread = {spelling.letters(word): word for word in spread_words}
    rules = _with_grid(found.edition, grid, any_letters)
    if any_letters:
        rules = with_any_letters(rules, list(counts), [*theme, *to_spread])
    order = Order(
        edition=rules,
        listed=counts,
        words=word_span,
        points=point_span,
        longest=longest or 0,
        theme=theme,
        avoided=as_read_on_tiles(chain(*avoided), rules),
        every_tile=every_tile,
    )
    if reason := why_impossible(order):
        raise UserError(f"{reason}. {_remedy(order, any_letters)}")
    _check_spread(order, list(to_spread), any_letters)
    if unlisted := [f'"{included[word]}"' for word in theme if word not in counts]:
        job.note(
            f'The list "{list_name}" lacks {listed(unlisted)}. Every board still hides what is '
            "included, but only the list's words count as answers."
        )
    if unlisted := [word for letters, word in to_spread.items() if letters not in counts]:
        job.note(
            f'The list "{list_name}" lacks {counted(len(unlisted), "word")} to spread, such as '
            f'"{unlisted[0]}". They are hidden too, but only the list\'s words count as answers.'
        )
    conditions = {
        "grid": f"{rules.rows}x{rules.columns}",
        "any_letters": any_letters,
        "words": None if word_span == ANY_NUMBER else str(word_span),
        "points": None if point_span == ANY_NUMBER else str(point_span),
        "longest": longest,
        "include": sorted(included.values()),
        "spread": spread_words,
        "every_tile": every_tile,
        "avoid": sorted(map(words_digest, avoided)),
    }
    given = {name: value for name, value in conditions.items() if value}
    return Request(list_name, stored, found, order, given, to_spread)


def _words_to_spread(job: Job, source: File, edition: Edition) -> list[str]:
    spelling, shortest = edition.spelling, edition.min_length
    words = sorted(set(map(spelling.stored, words_of(job, fspath(source), spelling, "Left out"))))
    if len(words) > MAX_SPREAD:
        raise UserError(
            f"{flag('--spread')} takes at most {MAX_SPREAD:,} words, and {source} has "
            f"{len(words):,}. Give it a shorter list."
        )
    short = [word for word in words if spelling.length(word) < shortest]
    if len(short) == len(words):
        raise UserError(f"{source} has no word of {shortest} letters or more to spread.")
    if short:
        job.note(f"Left out, since a word needs {shortest} letters: {listed(short)}.")
    return [word for word in words if word not in short]


def _check_spread(order: Order, words: list[str], any_letters: bool) -> None:
    if not (reasons := why_not_spread(order, words)):
        return
    shown = "; ".join(reasons[:_SHOWN_REASONS])
    if len(reasons) > _SHOWN_REASONS:
        shown += f"; and {len(reasons) - _SHOWN_REASONS:,} more"
    free = with_any_letters(order.edition, list(order.listed), [*order.theme, *words])
    if not any_letters and not why_not_spread(replace(order, edition=free), words):
        raise UserError(f"{shown}. {_OTHER_DICE}")
    raise UserError(f"{shown}. Take such words out of the list, or loosen the conditions.")


def _remedy(order: Order, any_letters: bool) -> str:
    """Advises --any-letters only where the dice are what stands in the way."""
    if not any_letters:
        free = with_any_letters(order.edition, list(order.listed), order.theme)
        if not why_impossible(replace(order, edition=free)):
            return _OTHER_DICE
    return "Loosen the conditions."


def _span(option: str, typed: str | int | None) -> Span:
    if typed is None:
        return ANY_NUMBER
    text = re.sub(r"\s|(?<=[0-9]),(?=[0-9]{3}\b)", "", str(typed))
    if ends := typed_range(text):
        least, most = ends
        span = Span(least, UNLIMITED if most is None else most)
        if span.least <= span.most:
            return span
    raise UsageError(
        f"{flag(option)} takes a range such as 40-80, or 40- for at least 40, "
        f'not "{str(typed)[:40]}".'
    )


def _with_grid(edition: Edition, grid: str | None, any_letters: bool) -> Edition:
    if grid is None:
        return edition
    rows, columns = typed_grid(grid)
    resized = replace(edition, rows=rows, columns=columns)
    if resized.cell_count > len(edition.dice) and not any_letters:
        raise UserError(
            f"a {resized.rows}×{resized.columns} grid needs {resized.cell_count} dice, and the "
            f'edition "{edition.name}" has {len(edition.dice)}. {_OTHER_DICE}'
        )
    return resized


def _included(text: str, spelling: Spelling, counts: Counter[str]) -> str:
    if re.search(r"[,\s]", text.strip()):
        raise UsageError(
            f'{flag("--include")} takes one word, not "{text[:40]}". Repeat it for each word.'
        )
    word = spelling.word(text)
    if spelling.letters(word) in counts:
        return word
    return next((it for it in spelling.readings(text) if it in counts), word)
