"""Finding Wordle's shared results in a message: a heading, `Wordle 998 3/6`, and perhaps a grid."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from sys import intern
from typing import NamedTuple

from wordwh.wordle.engine.clues import COLOUR_OF_SQUARE, with_squares
from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.played.games import (
    LENGTH,
    LOSS,
    WIN,
    Entry,
    ImpossibleGameError,
    date_of,
    scored_game,
)
from wordwh.wordle.played.limits import MAX_GAMES, too_many_games

# The imitations began in 2022, so their numbers run at least this far behind Wordle's own.
IMITATION_LAG = 150

HEADING = re.compile(
    r"""(?<![^\W_])(?<![^\W_]-)wordle
    (?:[\s\#:*_,–—-]{1,6}|(?=\d{3}))(?:(?:no|nr)\.?\s?)?  # A hashtag has no gap: #Wordle998.
    (?P<number>\d{1,2}[,.'’٬\s]\d{3}|\d{1,9})(?![\d/])
    (?:[^\w/]|_|:[\w+-]{1,40}:|\([\w ,./-]{0,24}\d\)){1,24}?  # Such as 🎉, :tada: or (13 March).
    (?P<score>\d{1,2}|x)\ ?/\ ?6(?![\d/])(?P<stars>[\\*]*)""",
    re.IGNORECASE | re.VERBOSE,
)
_UNSEEN = re.compile("[\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_WRITTEN_LINE_END = re.compile(r"(?:\\r)?\\n|<br ?/?>")
# Red, purple and brown are only in other games' grids.
_SQUARES = re.compile(f"(?:[{''.join(COLOUR_OF_SQUARE)}🟥🟪🟫][^\\S\\n]*)+")
_AS_COLOURS = str.maketrans(COLOUR_OF_SQUARE)
_WORD = re.compile(r"[^\W\d_]{2}")
_OTHER_HEADING = re.compile(r"(?i)\d\W{1,9}[\dx]{1,2}/\d|#\s?\d|dle\W{1,9}\d")
# A reply that quotes a message, or a reaction that repeats it, as in `Liked “Wordle 998 3/6…`.
_QUOTING = re.compile(
    r"""(?:^|\n)[ \t]*>+(?: [^\n]*)?\Z|[„«「][^”“»」]*\Z|(?:^|\s)“[^”]*\Z|\S\s["”][^"”]*\Z"""
)
_RETWEET = re.compile(r"\s*RT @\w+:")
_WORD_BEFORE = re.compile(r"([^\W\d_]+) \Z")
_IMITATIONS = ("star", "not", "anti", "reverse", "bible", "potter", "mini")


class Message(NamedTuple):
    line: int
    sender: str | None
    text: str
    is_one_row: bool = False  # Its text is a cell, so the row's number stands for all its lines.


class Share(NamedTuple):
    entry: Entry
    puzzle_number: int
    is_quoted: bool
    follows_a_word: bool  # That word may be a remark, or the start of another game's name.


def plain(text: str) -> str:
    """With squares and line ends as themselves, and without the marks that phones add."""
    text = _WRITTEN_LINE_END.sub("\n", _UNSEEN.sub("", text))
    return with_squares(text.replace("&gt;", ">").replace("&nbsp;", " "))


def has_share(text: str) -> bool:
    return "wordle" in text.lower() and HEADING.search(plain(text)) is not None


def shared_games(origin: str, messages: Iterable[Message]) -> tuple[list[Entry], int]:
    """The messages' own results, and how many more only quote one."""
    shares = list(islice((it for message in messages for it in _shares_in(message)), MAX_GAMES + 1))
    if len(shares) > MAX_GAMES:
        raise too_many_games(origin)
    own = [it for it in shares if not it.is_quoted]
    if not own and not any(it.entry.player for it in shares):
        own = shares  # One person's diary may set every grid off as a quotation.
    current = next((it.puzzle_number for it in own if it.entry.game and not it.follows_a_word), 0)
    entries = []
    for entry, number, _, follows_a_word in own:
        if follows_a_word and number < current - IMITATION_LAG:
            fault = "the word before Wordle and its low number suggest another game"
            entries.append(entry._replace(game=None, fault=fault))
        else:
            entries.append(entry)
            current = number if entry.game else current
    return entries, len(shares) - len(own)


def _shares_in(message: Message) -> Iterator[Share]:
    if "wordle" not in message.text.lower():
        return
    text = plain(message.text)
    headings = list(HEADING.finditer(text))
    starts = [0, *(it.end() for it in headings)]
    ends = [*(it.start() for it in headings[1:]), len(text)]
    # A cell or a line of a chat may have `\n` written out, which is no line of the file.
    counts_lines = not (message.is_one_row or _WRITTEN_LINE_END.search(message.text))
    line, counted_to = message.line, 0
    for heading, start, end in zip(headings, starts, ends, strict=False):
        line += text.count("\n", counted_to, heading.start()) if counts_lines else 0
        counted_to = heading.start()
        before = text[max(start, heading.start() - 200) : heading.start()]
        word_before = _WORD_BEFORE.search(before[-30:])
        if word_before and word_before[1].lower() in _IMITATIONS:
            continue
        number = int(re.sub(r"\D", "", heading["number"]))
        try:
            score = _score(heading["score"])
            grid = _grid(text[heading.end() : end], min(score, TURNS))
            game = scored_game(date_of(number), score, _is_starred(heading, before), grid)
            entry = Entry(line, message.sender, game)
        except ImpossibleGameError as error:
            entry = Entry(line, message.sender, None, str(error))
        is_quoted = _QUOTING.search(before) or (message.is_one_row and _RETWEET.match(text))
        yield Share(entry, number, bool(is_quoted), bool(word_before))


def _score(text: str) -> int:
    if text in "xX":
        return LOSS
    if not 1 <= int(text) <= TURNS:
        raise ImpossibleGameError(f"{int(text)}/{TURNS} is no score")
    return int(text)


def _is_starred(heading: re.Match[str], before: str) -> bool:
    """A star marks hard mode, unless it only closes bold text, as in `*Wordle 998 3/6*`."""
    opened = len(before) - len(before.rstrip("*"))
    return heading[0].count("*") > opened


def grid_in(cell: str, row_count: int) -> list[str]:
    """The clues of a grid that has a cell to itself, or none."""
    return _grid(plain(cell), row_count) if cell else []


def _grid(text: str, row_count: int) -> list[str]:
    """The clues under a heading. Empty if there is no grid, or only another game's."""
    first = _SQUARES.search(text)
    if first is None:
        return []
    between, rows = text[: first.start()], _rows(text[first.start() :], row_count)
    is_whole = len(rows) == row_count and all(len(row) == LENGTH for row in rows)
    if not all(row.isalpha() for row in rows) or _OTHER_HEADING.search(between):
        return []
    if len(rows) == 1 and len(rows[0]) < LENGTH:  # A square or two to celebrate.
        return _grid(text[first.end() :], row_count) if len(text) < 1000 else []
    # After a remark on a line of its own, a grid that does not fit is taken for another game's.
    return rows if is_whole or not _WORD.search(between.partition("\n")[2]) else []


def _rows(text: str, row_count: int) -> list[str]:
    """From the first squares to the first line that has none. A row may have a remark beside it."""
    rows: list[str] = []
    for line in text.split("\n", 10 * TURNS)[: 10 * TURNS]:
        runs = [_cut(it) for it in _SQUARES.findall(line)]
        is_over = len(rows) >= row_count or WIN in rows
        if not runs:
            if is_over or _WORD.search(line):
                break
            continue
        if is_over and (_WORD.search(line) or len(runs[0][0]) != LENGTH):
            break
        rows += runs[0]
        # Further squares on the line are rows too, unless they are a flourish.
        for run in runs[1:]:
            if len(rows) < row_count and len(run[0]) == LENGTH:
                rows += run
    return rows


def _cut(squares: str) -> list[str]:
    """A run of squares as rows. Pasting may put a grid on one line, or space out its squares."""
    pieces = squares.translate(_AS_COLOURS).split()
    colours = "".join(pieces)
    if len(colours) % LENGTH == 0:
        return [intern(colours[at : at + LENGTH]) for at in range(0, len(colours), LENGTH)]
    if len(pieces[0]) == LENGTH and len(pieces[-1]) <= 2:
        return [it for it in pieces if len(it) > 2]
    return [colours] if len(pieces[0]) == 1 else pieces
