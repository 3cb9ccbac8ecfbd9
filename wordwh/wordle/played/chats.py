"""Cutting a chat's text into messages, each with its sender.

A time stamp only shows where a message starts. A game's date comes from its number, so no stamp is
ever read, and the order of its parts, its calendar and its language do not matter.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordwh.sources.dates import MONTH, WEEKDAY
from wordwh.wordle.played.shares import HEADING, Message

_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_TIME = r"\d\d?(?:[:.]|\s?h\s?)\d\d(?:[:.]\d\d)?"
_DATE = (
    r"(?:\d{1,4}\s?[-/.年년]\s?\d\d?\s?[-/.月월]\s?\d{1,4}"
    r"|\d\d?[-/.\s]{1,2}[^\d\s]{3,10}[-/,\s]{1,2}\d{2,4}|[^\d\s]{3,10}\s\d\d?,?\s\d{2,4})"
)
# Whatever a locale puts beside a date or a time: PM, a. m., Uhr, klo, г., 下午, da manhã.
_WORDS = r"[^\d:\n]{0,20}?"
_STAMP = (
    rf"(?:[^\W\d]{{2,10}}\.?,?\s)?(?:{_DATE}{_WORDS}{_TIME}|{_TIME}{_WORDS}{_DATE})"
    r"[^\d:,;|\t\n]{0,24}?"
)
_BRACKETED = rf"\[[^\]\n]{{0,30}}?{_TIME}[^\]\n]{{0,30}}\]"
_SAYS = r"(?P<sender>[^\n]{1,300}?)(?::(?:\s|$)|：)"
_NAME = r"(?P<sender>\S[^\n]{0,300}?)"
_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?:\s?[AaPp][Mm])?"
_DAY_LABEL = re.compile(rf"(?i)(?:{WEEKDAY}|today|yesterday)\b|(?:day|{MONTH}) \d|\d")


class Style(NamedTuple):
    """How one program starts a message. A start without a sender is the program's own notice."""

    name: str
    start: re.Pattern[str]
    is_sender_below: bool = False


def _style(name: str, start: str, *, is_sender_below: bool = False) -> Style:
    return Style(name, re.compile(start), is_sender_below)


STYLES = (
    _style(
        "a chat as WhatsApp exports it",
        rf"\s*(?:{_BRACKETED}\s*(?:-\s)?|{_STAMP}(?:\s[-–]\s|:\s))(?:{_SAYS})?",
    ),
    _style("a chat with a date before each name", rf"\[?{_DATE}(?:\]|\s[-–])\s{_SAYS}"),
    _style("a chat as Discord exports it", rf"{_BRACKETED} (?!.*: ){_NAME}(?: \(pinned\))?\s*$"),
    _style("a chat copied from Discord", rf"{_NAME} — (?:{_DATE})?{_WORDS}{_CLOCK}\s*$"),
    _style("a chat copied from Telegram", rf"{_NAME}, {_BRACKETED}:?\s*$"),
    _style("a chat copied from Slack", rf"{_NAME}\s\s\[?{_CLOCK}\]?\s*$"),
    _style("a chat as LINE exports it", rf"{_CLOCK}\t{_NAME}\t\"?"),
    _style(
        "a chat as imessage-exporter writes it",
        rf"\s*[A-Z][a-z]{{2}} \d\d, \d{{4}}\s+{_CLOCK}(?: \(.*\))?\s*$",
        is_sender_below=True,
    ),
)
NAMED = _style("results with a name before each", rf"{_SAYS}\s*(?=(?i:wordle)\s)")


def style_of(lines: Sequence[str]) -> Style | None:
    """The style in which most of these lines name a sender, if they are a chat."""
    starts = {style: _places_of_senders(style, lines) for style in STYLES}
    style = max(STYLES, key=lambda it: len(starts[it]))
    first_result = next((at for at, line in enumerate(lines) if HEADING.search(line)), len(lines))
    # A remark among pasted grids may look like the start of a message.
    is_chat = len(starts[style]) > 2 or any(at <= first_result for at in starts[style])
    return style if is_chat else None


def is_surely_chat(lines: Sequence[str]) -> bool:
    """As against a table, in whose cells someone pasted a few messages."""
    style = style_of(lines)
    return style is not None and 20 * len(_places_of_senders(style, lines)) >= len(lines)


def is_named_throughout(lines: Sequence[str]) -> bool:
    """Whether each of several results follows a name and a colon. One alone may follow a remark."""
    starts = [_start(NAMED, line) for line in lines if HEADING.search(line)]
    return len(starts) > 1 and all(it and it[0] and not _DAY_LABEL.match(it[0]) for it in starts)


def _places_of_senders(style: Style, lines: Sequence[str]) -> list[int]:
    starts = enumerate(_start(style, line) for line in lines)
    return [at for at, start in starts if start and (style.is_sender_below or start[0])]


def messages(lines: Iterable[str], style: Style | None) -> Iterator[Message]:
    """With no style, all of the text is one message from no one."""
    first_line, sender = 1, None
    text: list[str] = []
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if style is None or (start := _start(style, line)) is None:
            text.append(line)
            continue
        yield Message(first_line, sender, "".join(text))
        first_line, (sender, rest) = number, start
        text = [rest if rest.endswith("\n") else rest + "\n"]
        if style.is_sender_below:
            sender = next(numbered, (0, ""))[1].strip()
            text.append("\n")
    yield Message(first_line, sender, "".join(text))


def _start(style: Style, line: str) -> tuple[str | None, str] | None:
    """The sender and the rest of the line, if a message starts here."""
    line = line if line.isascii() else _MARKS.sub("", line)
    start = style.start.match(line)
    if start is None:
        return None
    sender = start.groupdict().get("sender")
    if sender and HEADING.search(sender):  # The colon is in the message, and no one is named.
        return None, line[start.start("sender") :]
    # WhatsApp puts a tilde before the name of someone who is not in the phone's contacts.
    return sender and re.sub(r"^\s*~\s", "", sender), line[start.end() :]
