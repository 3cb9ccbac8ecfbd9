"""Checking the guess at a file's columns against what is true of any daily game.

A check refuses the file, or returns notes for the user.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import pairwise
from statistics import median, mode
from typing import NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.mentions import command, flag
from wordwh.sources.dates import BadDateError, month_and_day
from wordwh.sources.raw_table import Cells, Line, RawTable, name_key, shortened
from wordwh.sources.table_profile import TableProfile
from wordwh.sources.word_location import WordLocation
from wordwh.text import counted, is_letters, normalised
from wordwh.wordle.history_cells import number_in

FIRST_YEAR = 2021  # Of Wordle, and so of the games that copy it.
MOST_YEARS_AHEAD = 10  # A game's source code may hold its coming answers.
# How months begin in the languages of western Europe.
_MONTH_LIKE = re.compile(
    "jan|ene|f[eé][bv]|m[aä]r|a[bpv]r|ma[iy]|ju[inl]|aug|ago|aoû|sep|o[ck]t|nov|d[eéi][cz]",
    re.IGNORECASE,
)
_SHARED_GAME = re.compile(r"Wordle\W+\d[\d,.\s]*\s[1-6X]/6(?![/\d])|([⬛⬜🟨🟩🟦🟧]\ufe0f?){5}")


class Entry(NamedTuple):
    line: int
    text: str
    day: date | None  # None for a word that has not been an answer.
    number: int | None


def refuse_shared_games(origin: str, raw_tables: Sequence[RawTable]) -> None:
    """A chat has dates and words too, but the words are its senders' names."""
    texts = (cell for raw in raw_tables for _, cells in raw.sample for cell in cells)
    tables = (TableProfile(raw) for raw in raw_tables if raw.separator != " ")
    if any(map(_SHARED_GAME.search, texts)) and not any(it.named_columns(None)[1] for it in tables):
        raise UserError(
            f"{origin} holds players' shared results, as a chat does, and a history is the game's "
            f"answers. Load results with {command('ingest games')}. If the file has a column of "
            f"answers too, name it with {flag('--column')}."
        )


def _words(entries: Sequence[Entry]) -> tuple[list[str], list[str]]:
    """The answers, and those of them that do not have the usual length."""
    words = [normalised(it.text) for it in entries if it.day and is_letters(it.text)]
    usual = mode(map(len, words)) if words else 0
    return words, [word for word in words if len(word) != usual]


def refuse_unlike_answers(origin: str, entries: Sequence[Entry], column_number: int) -> None:
    """For a column that nothing named as the answers. Names vary in length, or come in runs."""
    words, odd = _words(entries)
    if len(words) < 3:
        return
    different = list(dict.fromkeys(words))
    remedy = f"If {some_of(different, 4)} are answers, add {flag('--column', column_number)}."
    if 2 * len(odd) >= len(words):
        raise UserError(f"{origin} has no column of words of one length, as answers are. {remedy}")
    if 1 < len(different) < len(words) / 2 and sum(a == b for a, b in pairwise(words)) > 3:
        raise UserError(
            f"{origin} has the same few words again and again, as players' names are, and as "
            f"answers are not. {remedy}"
        )


def answers(entries: Sequence[Entry]) -> list[str]:
    words, odd = _words(entries)
    notes = []
    if odd:  # Some games vary in length, so a slip or a "TBD" can only be pointed out.
        usual = mode(map(len, words))
        notes.append(
            f"Warning: most answers have {usual} letters, but these do not: {some_of(odd)}."
        )
    if 2 * len(set(words)) < len(words):
        notes.append(
            f"Warning: {len(words):,} puzzles have only {counted(len(set(words)), 'word')} among "
            f"them. If those are not the answers, pick the right {flag('--column')}."
        )
    return notes


def stray_words(rows: Sequence[Line], location: WordLocation, word_at: int) -> list[str]:
    """Words that look like a day's second answer, where no header says what they are."""
    strays = [
        f"{cell} ({location.raw.unit} {line})"
        for line, cells in rows
        for cell in cells[max(word_at + 1, len(location.names)) :]
        if is_letters(cell) and len(cell) == len(cells[word_at])
    ]
    note = f"These were not taken as answers: {some_of(strays, 3)}. Any that is needs its own row."
    return [note] if strays else []


def undated(place: str, entries: Sequence[Entry]) -> list[str]:
    """A word with no date is one that was never used, unless it fills a gap between two days."""
    dated = [(at, it.day) for at, it in enumerate(entries) if it.day]
    days = {day for _, day in dated}
    for (at, before), (next_at, after) in pairwise(dated):
        fills_gap = next_at - at == abs(after - before).days > 1
        if fills_gap and before + (after - before) / (next_at - at) not in days:
            lost = entries[at + 1]
            raise UserError(f'{place} {lost.line} has no date: "{lost.text}". Add one.')
    words = [it.text for it in entries if not it.day]
    note = f"Skipped {counted(len(words), 'word')} with no date, as unused: {some_of(words, 3)}."
    return [note] if words else []


def number_column(
    days: Sequence[date], columns: Mapping[int, Sequence[int | None]], labels: Mapping[int, str]
) -> tuple[int | None, list[str]]:
    """The column whose numbers follow the dates, if any. `labels` has those headed as numbers."""
    steps = {at: _steps(days, numbers) for at, numbers in columns.items()}
    slips = {at: [str(day) for day, gap, rise in it if rise != gap] for at, it in steps.items()}
    for at in sorted(slips, key=lambda at: len(slips[at])):
        # A game that is not daily still counts upwards, but so does much else, unless it is named.
        counts_up = at in labels and all(0 < rise <= gap for _, gap, rise in steps[at])
        if 2 * len(slips[at]) <= len(steps[at]) or counts_up:
            note = f"Warning: numbers and dates fall out of step on {some_of(slips[at], 3)}."
            return at, [note] if slips[at] else []
    note = "The numbers in column {} do not follow the dates, so no puzzle numbers are stored."
    return None, [note.format(label) for label in labels.values()]


def _steps(days: Sequence[date], numbers: Sequence[int | None]) -> list[tuple[date, int, int]]:
    """Each puzzle's date, and how far its date and its number are past the puzzle before."""
    pairs = sorted({(day, it) for day, it in zip(days, numbers, strict=True) if it is not None})
    return [(b[0], (b[0] - a[0]).days, b[1] - a[1]) for a, b in pairwise(pairs)]


def running_share(texts: Iterable[str]) -> float:
    """The share of a column's numbers that have a neighbour in it, as puzzles' numbers do."""
    numbers = {number for text in texts if (number := number_in(text)) is not None}
    return sum(bool({it - 1, it + 1} & numbers) for it in numbers) / max(len(numbers), 1)


def days_by_number(
    rows: Sequence[Line], names: Cells, number_at: int, day_zero: date
) -> list[date]:
    """The numbers must be those of puzzles, and agree with any dates that lack only their year."""
    texts = [cells[number_at] for _, cells in rows]
    days, clashes = [], []
    for index, (text, (_, cells)) in enumerate(zip(texts, rows, strict=True)):
        if (number := number_in(text)) is None:
            raise BadDateError(f'"{shortened(text)}" is no puzzle number.', index)
        days.append(day := day_zero + timedelta(number))
        others = (it for it in cells if month_and_day(it) not in (None, (day.month, day.day)))
        if other := next(others, None):
            why = f'it says "{other}", but puzzle {number} would be on {day}.'
            clashes.append(BadDateError(f"{why} Check {flag('--day-zero')}.", index))
    if 2 * len(clashes) > len(rows):
        raise clashes[0]
    is_repeated = len(texts) - len(set(texts)) > max(1, len(texts) / 10)
    month_count = sum(any(map(_MONTH_LIKE.match, cells)) for _, cells in rows)
    has_months = month_count == len(rows) > 1 or "month" in map(name_key, names)
    is_confirmed = any(month_and_day(cell) for _, cells in rows for cell in cells)
    if (max(days) - day_zero).days <= 31 and (is_repeated or has_months) and not is_confirmed:
        raise BadDateError(
            f'"{texts[0]}" seems to be a score or a day of the month, and not a puzzle\'s number. '
            "Give each puzzle its number, or its date as in 2021-06-19.",
            0,
        )
    return days


def years(origin: str, entries: Sequence[Entry]) -> list[str]:
    days = sorted({it.day for it in entries if it.day})
    plausible = range(FIRST_YEAR, date.today().year + MOST_YEARS_AHEAD + 1)
    odd = [f"{it.text} on {it.day}" for it in entries if it.day and it.day.year not in plausible]
    if not odd:
        return []
    if len(days) > 1 and median((b - a).days for a, b in pairwise(days)) > 300:
        raise UserError(
            f"{origin} would have its puzzles years apart, as with {some_of(odd, 2)}, so some "
            "other number has been taken for a year or a puzzle's number. Write each date as in "
            f"2021-06-19, or number the puzzles and give {flag('--day-zero')}."
        )
    return [f"Warning: these years are unlikely for a daily word game: {some_of(odd, 3)}."]


def order(origin: str, entries: Sequence[Entry]) -> list[str]:
    """For answers that are dated by nothing but their order."""
    words = [it.text.lower() for it in entries]
    if len(words) > 10 and sum(a <= b for a, b in pairwise(words)) > 0.9 * len(words):
        raise UserError(
            f"{origin} is in alphabetical order, so its order cannot date the answers. Use a file "
            "with their dates or numbers."
        )
    return [
        "Warning: the answers are dated by their order alone. The real game left the order of its "
        "original list in February 2022, so dates after that are wrong if this is that list."
    ]
