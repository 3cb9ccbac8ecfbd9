"""Gathering the rows of a score sheet into rounds."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.boggle.played import sheet_rows
from wordwh.boggle.played.rounds import DEFAULT_ROUND_SECONDS, MAX_ROUND_SECONDS, PlayedRound
from wordwh.boggle.played.sheet_layout import read_sheet
from wordwh.boggle.played.sheet_rows import stated
from wordwh.boggle.played.sheet_times import at_clock, is_clock, read_starts
from wordwh.errors import UserError
from wordwh.limits import MAX_WORDS_PER_ROUND
from wordwh.mentions import flag
from wordwh.players.names import DEFAULT_PLAYER, name_key, player_name
from wordwh.sources.dates import is_written_date
from wordwh.sources.raw_table import cell_at, shortened
from wordwh.sources.source import Source
from wordwh.sources.table import Row
from wordwh.text import counted

# As the only entry of a round, and with no time, these say that the player was away.
_AWAY = ([("absent", None)], [("dnp", None)])
# Numbering, points or a total among the words: `1.`, `(2)`, `=12`, `3pts`.
_NUMBER = re.compile(r"[=+\[]?[\d:.]+(pts?)?\]?", re.IGNORECASE)
# The same, or a tick, with no space between it and its word: `1.tea`, `tea(1)`, `tea-1`, `tea✓`.
_ON_WORD = re.compile(r"^\d+[.)]|[-=:(]\d+$|[✓✔]$")
_NOTES = {
    "filled": "Took the player, board or date of {} from the row above, where the cell is empty.",
    "unplayed": (
        "Passed over {} with no words, as not played. For a round that was played with nothing "
        "found, write a dash."
    ),
    "numbers": "Left out the numbers and ticks among the words of {}.",
    "untimed": "Took the words of {} as untimed, since each has one time for several words.",
}


Labels = tuple[str | None, ...]  # What a sheet calls the occasion, the table and the round.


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
    labels: Labels = (None, None, None)

    @property
    def occasion(self) -> str | None:
        prefixes = ("", "table ", "round ")
        parts = [a + b for a, b in zip(prefixes, self.labels, strict=True) if b]
        return shortened(", ".join(parts), 200) or None


class _WordsCell(NamedTuple):
    row: Row
    words: list[str]
    has_numbers: bool
    has_dash: bool
    says_away: bool

    @classmethod
    def of(cls, row: Row) -> "_WordsCell":
        text = sheet_rows.words_cell(row)
        tokens = sheet_rows.words_in(text)
        bare = (_ON_WORD.sub("", it) for it in tokens if not _NUMBER.fullmatch(it))
        words = [it for it in bare if it]
        return cls(
            row,
            words,
            has_numbers=words != tokens,
            has_dash=not words and sheet_rows.says_nothing_found(text),
            says_away=text.lower() == "n/a" or sheet_rows.says_not_played(text),
        )


def read_rounds(source: Source, options: SheetOptions) -> tuple[list[PlayedRound], list[str]]:
    """The rounds in the order in which they first come, and notes."""
    needs_board = options.board is None
    rows, notes = read_sheet(source, options.encoding, options.column, needs_board=needs_board)
    blocks = _blocks(rows)
    starts, phrases = read_starts([block[0] for block in blocks], options.date_order)
    counts: Counter[str] = Counter()
    rounds: list[PlayedRound] = []
    latest: dict[tuple[object, ...], tuple[PlayedRound, datetime | None]] = {}
    for block, seat in zip(blocks, _seats(blocks, starts, options, counts), strict=True):
        cells = [it for it in map(_WordsCell.of, block) if it.words or it.has_dash]
        counts["unplayed"] += len(block) - len(cells)
        if not cells:
            continue
        new = _round(block[0], seat, options)
        key = name_key(new.player), re.sub(r"[\s/|,;]", "", new.board.lower()), new.occasion
        played, last_time = latest.get(key, (None, None))
        if played is None or not _goes_on(last_time, new):
            played = new
            rounds.append(played)
        latest[key] = played, new.played_at
        for cell in cells:
            _add(played, cell, counts)
    for played in rounds:
        if [(word.lower(), seconds) for word, seconds in played.typed] in _AWAY:
            played.typed, played.is_played = [], False
    if rounds and not (options.player or rows[0].table.has("player")):
        notes.append(
            f'No column is named player, so the rounds are those of "{DEFAULT_PLAYER}". '
            f"{flag('--player')} gives another name."
        )
    notes += [f"The {phrase}." for phrase in phrases]
    notes += [_NOTES[it].format(counted(count, "row")) for it, count in counts.items() if count]
    return rounds, notes


def _blocks(rows: Sequence[Row]) -> list[list[Row]]:
    """The runs of rows that say the same of their round, and differ only in its words."""
    if not rows:
        return []
    positions = rows[0].table.positions
    places = [at for name, at in positions.items() if name not in ("word", "seconds", "is_found")]
    runs = groupby(rows, lambda row: [cell_at(row.cells, at) for at in places])
    return [list(run) for _, run in runs]


def _goes_on(last_time: datetime | None, new: PlayedRound) -> bool:
    """Some logs stamp each word with its own time. A longer gap starts another round."""
    if last_time is None or new.played_at is None:
        return last_time is new.played_at
    return abs(new.played_at - last_time) < timedelta(seconds=new.round_seconds)


def _seats(
    blocks: Sequence[list[Row]],
    starts: dict[str, datetime],
    options: SheetOptions,
    counts: Counter[str],
) -> Iterator[_Seat]:
    """People write a name, board or date once, and leave the cells below it empty."""
    above = _Seat(options.player, options.board)
    boards: dict[tuple[object, ...], str] = {}  # By day and labels.
    labels_of: dict[tuple[object, ...], Labels] = {}  # By day and board.
    for block in blocks:
        row = block[0]
        if row.table.has("round_seconds"):  # A program wrote it, so an empty date is not known.
            above = _Seat(above.player, above.board)
        player, board = stated(row, "player"), stated(row, "board")
        played_at = _start(row, starts, above.played_at)
        day = played_at and played_at.date()
        labels = _labels(row)
        if board is None or any(labels):
            labels = tuple(a or b for a, b in zip(labels, above.labels, strict=True))
        elif not row.table.has("round_seconds"):
            labels = labels_of.get((day, board), (*above.labels[:-1], None))
        if board is None:
            is_next_round = above.labels[-1] not in (None, labels[-1])
            board = options.board or boards.get((day, labels))
            board = board or (None if is_next_round else above.board)
        if board is not None:
            boards[day, labels], labels_of[day, board] = board, labels
        from_above = {
            "player": above.player and not options.player,
            "board": above.board and not options.board,
            "played_at": above.played_at,
        }
        if any(from_above[it] and stated(row, it) is None for it in from_above):
            counts["filled"] += len(block)
        above = _Seat(player or options.player or above.player, board, played_at, labels)
        yield above


def _start(row: Row, starts: dict[str, datetime], above: datetime | None) -> datetime | None:
    date, clock = stated(row, "played_at"), stated(row, "clock")
    start = starts[date] if date else above
    if start is None or clock is None:
        return start
    if not (is_clock(clock) or is_written_date(clock)):
        raise row.error("clock", f'"{shortened(clock)}" is no time of day, as 19:30 is.')
    return at_clock(start, clock)


def _labels(row: Row) -> Labels:
    texts = (stated(row, it) for it in ("occasion", "table", "round"))
    return tuple(text and text.removesuffix(".0") for text in texts)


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


def _add(played: PlayedRound, cell: _WordsCell, counts: Counter[str]) -> None:
    row, words = cell.row, cell.words
    if cell.says_away:
        played.is_played = False
    elif words and not sheet_rows.is_marked_missed(row):
        times = _times(row, len(words), played.round_seconds, counts)
        played.typed += zip(words, times, strict=True)
        counts["numbers"] += cell.has_numbers
    if played.typed and not played.is_played:
        raise row.error("word", "the rows of this round disagree on whether it was played.")
    if len(played.typed) > MAX_WORDS_PER_ROUND:
        raise row.error("word", sheet_rows.TOO_MANY_WORDS)


def _times(
    row: Row, word_count: int, round_seconds: int, counts: Counter[str]
) -> Sequence[float | None]:
    text = row.text("seconds")
    if text is None:
        return [None] * word_count
    if word_count == 1:
        times = [sheet_rows.seconds_in(row)]
    else:
        # A comma may part the times, or be the decimal mark of each.
        texts = re.split(r",?[\s;|]+", text)
        if len(texts) == 1 and text.count(",") == word_count - 1:
            texts = text.split(",")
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
