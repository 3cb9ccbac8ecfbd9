"""Reading a column of dates as people, programs and spreadsheets write them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import pairwise
from statistics import median

from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.text import listed

ORDERS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
WEEKDAY = "(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)"
_DAY, _YEAR, _GAP = r"\d\d?(?:st|nd|rd|th)?", r"(?:\d{4}|'?\d\d)", r"[\s,./-]+"
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[ap]m\b)?"
# Zones are named one by one, since a word after a time may as well be the answer.
_ZONE = (
    r"(?:\s?(?-i:Z|UTC|GMT|(?:[ECMPAH]|AK|A[ECW]|NZ)[SD]T|[ECMP]T|[CEW]ES?T|[BIJK]ST|SGT|HKT|MSK"
    r"|(?:Africa|America|Asia|Australia|Europe|Pacific)/\w+)\b)?(?:\s?[-+]\d\d(?::?\d\d)?)?"
)
_TIME = rf"(?:(?:T|,?\s+(?:at\s+)?){_CLOCK}{_ZONE})?"
# In the order in which to look for them in a line: `5 March 01 2024` has a puzzle's number first.
_FORMS = [
    re.compile(rf"(?<![\w#])(?:{WEEKDAY}[.,]?\s+)?{form}{_TIME}(?!\w|:\d\d\b)", re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})[-/.年] ?(?P<month>\d\d?)[-/.月] ?(?P<day>\d\d?)日?",
        rf"(?P<month>{MONTH}){_GAP}(?P<day>{_DAY}){_GAP}(?P<year>\d{{4}})",
        rf"(?P<day>{_DAY})(?: of)?{_GAP}(?P<month>{MONTH}){_GAP}(?P<year>\d{{4}})",
        # As Unix and Java write it: Sat Jun 19 00:00:00 UTC 2021.
        rf"(?P<month>{MONTH}) +(?P<day>\d\d?) {_CLOCK}(?: [A-Z]{{2,5}})?{_ZONE} (?P<year>\d{{4}})",
        rf"(?P<year>\d{{4}})[-/.](?P<month>{MONTH})[-/.](?P<day>\d\d?)",
        rf"(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<second>\d\d?)(?P=mark) ?(?P<year>{_YEAR})",
        rf"(?P<day>{_DAY})(?: of)?{_GAP}(?P<month>{MONTH}){_GAP}(?P<year>{_YEAR})",
        rf"(?P<month>{MONTH}){_GAP}(?P<day>{_DAY}){_GAP}(?P<year>{_YEAR})",
        r"(?P<year>20\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",
    )
]
_WITHOUT_YEAR = [
    re.compile(rf"(?<![\w#])(?:{WEEKDAY}[.,]?\s+)?{form}(?!\w)", re.IGNORECASE)
    for form in (
        rf"(?P<month>{MONTH})[ .-]+(?P<day>{_DAY})",
        rf"(?P<day>{_DAY})(?: of)?[ .-]+(?P<month>{MONTH})",
    )
]
# Dates of this century as bare numbers: the pattern, the day numbered 0, and the units in a day.
_COUNTS = {
    "a spreadsheet's day numbers": (r"[3-6]\d{4}([.,]\d+)?", date(1899, 12, 30), 1),
    "Unix seconds, in UTC": (r"[12]\d{9}([.,]\d+)?", date(1970, 1, 1), 86_400),
    "Unix milliseconds, in UTC": (r"[12]\d{12}", date(1970, 1, 1), 86_400_000),
}


class BadDateError(UserError):
    """`index` is the place in the column of the date that cannot be read."""

    def __init__(self, message: str, index: int) -> None:
        super().__init__(message)
        self.index = index


def find_date(line: str) -> re.Match[str] | None:
    return next(filter(None, (form.search(line) for form in _FORMS)), None)


def find_day(line: str) -> re.Match[str] | None:
    """A day and a month's name, whether or not a year follows."""
    return next(filter(None, (form.search(line) for form in _WITHOUT_YEAR)), None)


def month_and_day(text: str) -> tuple[int, int] | None:
    """For a date that lacks its year, such as `Jul. 02`."""
    match = find_day(text)
    if match is None or match[0] != text:
        return None
    return _MONTHS.index(match["month"][:3].lower()) + 1, int(re.sub(r"\D", "", match["day"]))


def is_written_date(text: str) -> bool:
    return _parts(text) is not None


def counted_as(text: str) -> str | None:
    """Which count of time a bare number would be, if it is a date."""
    return next((name for name, (form, _, _) in _COUNTS.items() if re.fullmatch(form, text)), None)


def units_a_day(text: str) -> int | None:
    """How much a date that is a bare number grows in a day."""
    return _COUNTS[kind][2] if (kind := counted_as(text)) else None


def read_dates(
    texts: Sequence[str], numbers: Sequence[int | None], order: str | None
) -> tuple[list[date], list[str]]:
    """The dates, and phrases on how they were read. `numbers` are their puzzles' numbers."""
    phrases = [f"dates are {name}" for name in sorted(set(filter(None, map(counted_as, texts))))]
    attempts = {it: [_date(text, it) for text in texts] for it in ([order] if order else ORDERS)}
    readings = {
        it: list(filter(None, dates)) for it, dates in attempts.items() if None not in dates
    }
    if not readings:
        nearest = min(attempts, key=lambda it: attempts[it].count(None))
        index = attempts[nearest].index(None)
        raise BadDateError(_why_no_date(texts[index], nearest), index)
    if len(set(map(tuple, readings.values()))) > 1:
        readings = _likeliest(readings, numbers)
    (chosen, dates), *others = readings.items()
    for index, day in enumerate(dates):
        if any(other[index] != day for _, other in others):
            ways = [f"{it[index]} ({flag('--date-order', name)})" for name, it in readings.items()]
            raise BadDateError(
                f'"{texts[index]}" could be {listed(ways, "or")}, and no other row settles it. '
                "Say which.",
                index,
            )
    is_short = all(len((_parts(it) or {}).get("year", "")) == 2 for it in texts)
    if is_short and not order and len(set(dates)) > 2 and _is_yearly(dates):
        raise BadDateError(
            f'"{texts[0]}" is no date of a daily game: the rows would be years apart. A date needs '
            f"its year. If the puzzles are numbered, give {flag('--day-zero')}.",
            0,
        )
    if not others and any("first" in (_parts(text) or ()) for text in texts):
        phrases.append(f"dates are {ORDERS[chosen]}")
    return dates, phrases


def _likeliest(
    readings: dict[str, list[date]], numbers: Sequence[int | None]
) -> dict[str, list[date]]:
    """Narrow them down by what is known of a daily game. A test that none passes is ignored."""

    def follows_the_numbers(dates: list[date]) -> bool:
        pairs = {(day, it) for day, it in zip(dates, numbers, strict=True) if it is not None}
        return len(pairs) > 1 and len({day.toordinal() - it for day, it in pairs}) == 1

    def is_daily(dates: list[date]) -> bool:
        # Twelve days running or fewer could as well be the first of each month.
        days = set(dates)
        return len(days) > max(12, 0.9 * (max(days) - min(days)).days)

    # Taking the day for the year sets the puzzles a year apart, which rules that out.
    year_places = {it.index("y") for it, dates in readings.items() if not _is_yearly(dates)}
    readings = {
        it: dates for it, dates in readings.items() if it.index("y") in year_places
    } or readings
    for test in (follows_the_numbers, is_daily):
        readings = {it: dates for it, dates in readings.items() if test(dates)} or readings
    return readings


def _is_yearly(dates: list[date]) -> bool:
    gaps = [abs(after - before).days for before, after in pairwise(dates) if after != before]
    return not gaps or median(gaps) >= 300


def _parts(text: str) -> dict[str, str] | None:
    match = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    return match.groupdict() if match else None


def _date(text: str, order: str) -> date | None:
    if kind := counted_as(text):
        _, day_zero, units = _COUNTS[kind]
        return day_zero + timedelta(int(re.split("[.,]", text)[0]) // units)
    if (parts := _parts(text)) is None:
        return None
    if "first" in parts:
        by_initial = dict(zip(order, (parts["first"], parts["second"], parts["year"]), strict=True))
        parts = {name: by_initial[name[0]] for name in ("year", "month", "day")}
    year, month, day = parts["year"].lstrip("'"), parts["month"].lower(), parts["day"].lower()
    if not re.fullmatch(r"(19|20)?\d\d", year):
        return None
    with suppress(ValueError):
        return date(
            int(year if len(year) == 4 else f"20{year}"),
            int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1,
            int(day.rstrip("stndrh")),
        )
    return None


def _why_no_date(text: str, order: str) -> str:
    if any(_date(text, other) for other in ORDERS):
        return (
            f'"{text}" is no date when read {ORDERS[order]}. Write all the dates in one order, and '
            f"check any {flag('--date-order')}."
        )
    return f'"{text[:60]}" is not a date. Write it with its year, as in 2021-06-19.'
