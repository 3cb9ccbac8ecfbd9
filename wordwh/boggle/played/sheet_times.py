"""When a sheet's rounds were played, from its dates and its times of day."""

import re
from collections.abc import Sequence
from datetime import datetime, time, timedelta

from wordwh.boggle.played.sheet_rows import stated
from wordwh.sources.dates import BadDateError, read_dates, units_a_day
from wordwh.sources.table import Row

_CLOCK = re.compile(
    r"(?<![\d:+-])(\d\d?)(?::|(?=\s?[ap]m\b))([0-5]\d)?(?::([0-5]\d)(?:\.\d+)?)?\s?([ap]m\b)?",
    re.IGNORECASE,
)


def is_clock(text: str) -> bool:
    return _CLOCK.fullmatch(text) is not None and _clock_in(text) is not None


def read_starts(rows: Sequence[Row], order: str | None) -> tuple[dict[str, datetime], list[str]]:
    """The moment that each text of the column `played_at` means, and phrases on how it was read."""
    first_rows: dict[str, Row] = {}
    for row in rows:
        if text := stated(row, "played_at"):
            first_rows.setdefault(text, row)
    texts = list(first_rows)
    if not texts:
        return {}, []
    try:
        days, phrases = read_dates(texts, [None] * len(texts), order)
    except BadDateError as error:
        raise first_rows[texts[error.index]].error("played_at", error.marked) from None
    starts = {
        text: datetime.combine(day, time.min) + (_clock_in(text) or _day_part(text))
        for text, day in zip(texts, days, strict=True)
    }
    return starts, phrases


def at_clock(start: datetime, text: str) -> datetime:
    return datetime.combine(start, time.min) + (_clock_in(text) or timedelta())


def _clock_in(text: str) -> timedelta | None:
    """As it is written: a zone after it is not applied."""
    clock = _CLOCK.search(text)
    if clock is None or int(clock[1]) > 23:
        return None
    hours, half = int(clock[1]), (clock[4] or "").lower()
    if half:
        hours = hours % 12 + (12 if half == "pm" else 0)
    return timedelta(hours=hours, minutes=int(clock[2] or 0), seconds=int(clock[3] or 0))


def _day_part(text: str) -> timedelta:
    """Of a date that is a bare number."""
    if (units := units_a_day(text)) is None:
        return timedelta()
    return timedelta(seconds=round(float(text.replace(",", ".")) / units % 1 * 86_400))
