"""Cutting a chat's text into messages, each with its sender.

A time stamp only shows where a message starts. A game's date comes from its number, so no stamp is
ever read, and the order of its parts, its calendar and its language do not matter.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordwh.wordle.played.shares import HEADING, Message

_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_TIME = r"\d\d?(?:[:.]|\s?h\s?)\d\d(?:[:.]\d\d)?"
_DATE = (
    r"(?:\d{1,4}\s?[-/.年년]\s?\d\d?\s?[-/.月월]\s?\d{1,4}"
    r"|\d\d?[-/.\s]{1,2}[^\d\s]{3,10}[-/,\s]{1,2}\d{2,4}|[^\d\s]{3,10}\s\d\d?,?\s\d{2,4})"
)
# Whatever a locale puts beside a date or a time: PM, a. m., Uhr, klo, г., 下午, da manhã.
_WORDS = r"[^\d:\n]{0,20}?"
_STAMP = rf"(?:[^\W\d]{{2,10}}\.?,?\s)?(?:{_DATE}{_WORDS}{_TIME}|{_TIME}{_WORDS}{_DATE}){_WORDS}"
_BRACKETED = rf"\[[^\]\n]{{0,30}}?{_TIME}[^\]\n]{{0,30}}\]"
_SAYS = r"(?P<sender>[^\n]{1,300}?)(?::(?:\s|$)|：)"
_NAME = r"(?P<sender>\S[^\n]{0,300}?)"
_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?:\s?[AaPp][Mm])?"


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
    counts = Counter(
        style
        for line in lines
        for style in STYLES
        if (start := _start(style, line)) and (style.is_sender_below or start[0])
    )
    return max(STYLES, key=lambda it: counts[it]) if counts else None


def is_named_throughout(lines: Sequence[str]) -> bool:
    """Whether each of several results follows a name and a colon. One alone may follow a remark."""
    named = [bool(_start(NAMED, line)) for line in lines if HEADING.search(line)]
    return len(named) > 1 and all(named)


def starts_as_chat(lines: Sequence[str]) -> bool:
    first = next((line for line in lines if line.strip()), "")
    return any(_start(style, first) for style in STYLES)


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
