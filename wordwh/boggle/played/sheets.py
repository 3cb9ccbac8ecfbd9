"""Gathering the rows of a score sheet into rounds."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.boggle.played import sheet_rows
from wordwh.boggle.played.rounds import DEFAULT_ROUND_SECONDS, MAX_ROUND_SECONDS, PlayedRound
from wordwh.boggle.played.sheet_layout import read_sheet
from wordwh.boggle.played.sheet_rows import stated
from wordwh.boggle.played.sheet_times import at_clock, is_clock, read_starts
from wordwh.boggle.played.verdicts import Typed
from wordwh.errors import UserError
from wordwh.limits import MAX_WORDS_PER_ROUND
from wordwh.mentions import flag
from wordwh.players.names import DEFAULT_PLAYER, name_key, player_name
from wordwh.sources.raw_table import shortened
from wordwh.sources.source import Source
from wordwh.sources.table import Row
from wordwh.text import counted

_AWAY = {"absent", "n/a", "dnp"}
# Numbering, points or a total among the words: `1.`, `(2)`, `=12`, `3pts`.
_NUMBER = re.compile(r"[=+\[]?[\d:.]+(pts?)?\]?", re.IGNORECASE)
_NOTES = {
    "filled": "Took the player, board or date of {} from the row above, where the cell is empty.",
    "unplayed": (
        "Passed over {} with no words, as not played. For a round that was played with nothing "
        "found, write a dash."
    ),
    "numbers": "Left out the numbers among the words of {}.",
    "untimed": "Took the words of {} as untimed, since each has one time for several words.",
}


class SheetOptions(NamedTuple):
    """What the user said. A file's own player and board come first, and its rules second."""

    player: str | None
    board: str | None
    list_name: str | None
    edition: str | None
    round_seconds: int | None
    column: str | int | None
    date_order: str | None
    encoding: str | None


@dataclass(frozen=True)
class _Seat:
    """Who played which board, and when."""

    player: str | None = None
    board: str | None = None
    played_at: datetime | None = None
    labels: tuple[str | None, ...] = (None, None, None)  # The occasion, table and round.

    @property
    def occasion(self) -> str | None:
        prefixes = ("", "table ", "round ")
        parts = [a + b for a, b in zip(prefixes, self.labels, strict=True) if b]
        return shortened(", ".join(parts), 200) or None


def read_rounds(source: Source, options: SheetOptions) -> tuple[list[PlayedRound], list[str]]:
    """The rounds in the order in which they first come, and notes."""
    needs_board = options.board is None
    rows, notes = read_sheet(source, options.encoding, options.column, needs_board=needs_board)
    starts, phrases = read_starts(rows, options.date_order)
    counts: Counter[str] = Counter()
    rounds: list[PlayedRound] = []
    latest: dict[tuple[object, ...], tuple[PlayedRound, datetime | None]] = {}
    for row, seat in _seated(rows, starts, options, counts):
        text = sheet_rows.words_cell(row)
        if not (_words(text) or sheet_rows.says_nothing_found(text)):
            counts["unplayed"] += 1
            continue
        new = _round(row, seat, options)
        if _says_away(row, text):
            rounds.append(replace(new, is_played=False))
            continue
        key = name_key(new.player), new.board.lower(), new.occasion
        played, last_time = latest.get(key, (None, None))
        if played is None or not _goes_on(last_time, new):
            rounds.append(played := new)
        latest[key] = played, new.played_at
        played.typed += _typed(row, text, new.round_seconds, counts)
        if len(played.typed) > MAX_WORDS_PER_ROUND:
            raise row.error("word", sheet_rows.TOO_MANY_WORDS)
    notes += [f"The {phrase}." for phrase in phrases]
    notes += [_NOTES[it].format(counted(count, "row")) for it, count in counts.items() if count]
    return rounds, notes


def _goes_on(last_time: datetime | None, new: PlayedRound) -> bool:
    """Some logs stamp each word with its own time. A longer gap starts another round."""
    if last_time is None or new.played_at is None:
        return last_time is new.played_at
    return abs(new.played_at - last_time) < timedelta(seconds=new.round_seconds)


def _seated(
    rows: Sequence[Row], starts: dict[str, datetime], options: SheetOptions, counts: Counter[str]
) -> Iterator[tuple[Row, _Seat]]:
    """People write a name, board or date once, and leave the cells below it empty."""
    # Elsewhere, an empty date is one that is not known.
    is_sparse = any(stated(row, it) is None for row in rows for it in _present(row))
    above = _Seat(options.player, options.board)
    boards: dict[tuple[object, ...], str] = {}
    for row in rows:
        player, board, date = (stated(row, it) for it in ("player", "board", "played_at"))
        labels = tuple(stated(row, it) for it in ("occasion", "table", "round"))
        played_at = starts[date] if date else None
        if is_sparse or board == above.board:
            played_at = played_at or above.played_at
            if board in (None, above.board) or any(labels):
                labels = tuple(a or b for a, b in zip(labels, above.labels, strict=True))
        if played_at and (clock := stated(row, "clock")):
            if not is_clock(clock):
                raise row.error("clock", f'"{shortened(clock)}" is no time of day, as 19:30 is.')
            played_at = at_clock(played_at, clock)
        game = played_at and played_at.date(), labels
        if board is None:
            is_new_round = labels[-1] != above.labels[-1] and above.labels[-1] is not None
            board = options.board or boards.get(game) or (None if is_new_round else above.board)
        if board is not None:
            boards[game] = board
        counts["filled"] += any(
            stated(row, it) is None and not getattr(options, it) for it in _present(row)
        )
        above = _Seat(player or options.player or above.player, board, played_at, labels)
        yield row, above


def _present(row: Row) -> list[str]:
    return [name for name in ("player", "board") if row.table.has(name)]


def _round(row: Row, seat: _Seat, options: SheetOptions) -> PlayedRound:
    if seat.board is None:
        raise row.error("board", "it is empty. Give the tiles, as in nire/oduf/lbre/tahs.")
    if seat.player is None and row.table.has("player"):
        raise row.error("player", f"it is empty. Name the player, or use {flag('--player')}.")
    if sheet_rows.yes_or_no(row, "is_synthetic"):
        raise row.error("is_synthetic", "synthetic rows are never loaded as people's rounds.")
    try:
        player = player_name(seat.player or DEFAULT_PLAYER)
    except UserError as error:
        raise row.error("player", error.marked) from None
    return PlayedRound(
        player=player,
        board=seat.board,
        list_name=options.list_name or row.text("list_name"),
        edition=options.edition or row.text("edition") or DEFAULT_EDITION,
        played_at=seat.played_at,
        occasion=seat.occasion,
        round_seconds=options.round_seconds or _round_seconds(row),
        is_drill=bool(sheet_rows.yes_or_no(row, "is_drill")),
        place=f"{row.table.origin}, {row.table.raw.unit} {row.line}",
    )


def _round_seconds(row: Row) -> int:
    seconds = row.integer("round_seconds")
    if seconds is not None and not 1 <= seconds <= MAX_ROUND_SECONDS:
        raise row.error("round_seconds", f"a round lasts from 1 to {MAX_ROUND_SECONDS:,} seconds.")
    return seconds or DEFAULT_ROUND_SECONDS


def _words(text: str) -> list[str]:
    return [it for it in sheet_rows.words_in(text) if not _NUMBER.fullmatch(it)]


def _typed(row: Row, text: str, round_seconds: int, counts: Counter[str]) -> list[Typed]:
    words = _words(text)
    if sheet_rows.is_marked_missed(row) or not words:
        return []
    counts["numbers"] += len(words) < len(sheet_rows.words_in(text))
    return list(zip(words, _times(row, len(words), round_seconds, counts), strict=True))


def _says_away(row: Row, text: str) -> bool:
    """`absent` is a word too, so it is taken for one if the sheet gives its time."""
    is_remark = text.lower().strip("().") in _AWAY and row.text("seconds") is None
    return is_remark or sheet_rows.says_not_played(text)


def _times(
    row: Row, word_count: int, round_seconds: int, counts: Counter[str]
) -> Sequence[float | None]:
    text = row.text("seconds")
    if text is None:
        return [None] * word_count
    splits = ([text], re.split(r",?[\s;|]+", text), text.split(","))
    texts = next((it for it in splits if len(it) == word_count), splits[1])
    times = [sheet_rows.seconds_in(row.table.row_of(row.line, "seconds", it)) for it in texts]
    if any(it is not None and it < 0 for it in times):
        raise row.error("seconds", "a time cannot be negative. Correct or empty it.")
    if len(times) == word_count:
        return times
    if len(times) > 1 or (times[0] or 0) > round_seconds:
        raise row.error(
            "seconds",
            f"it has {counted(len(times), 'time')} for {counted(word_count, 'word')}, so the late "
            f"ones cannot be told. Give each word its time, empty the cell, or raise "
            f"{flag('--seconds')}.",
        )
    counts["untimed"] += 1
    return [None] * word_count
