"""Telling what kind of file holds the games, and reading it."""

import io
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from itertools import islice
from pathlib import PurePosixPath
from typing import IO, NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.limits import MAX_FILE_BYTES
from wordwh.scratch import scratch_folder
from wordwh.sources import arrays
from wordwh.sources.formats import read_raw_tables
from wordwh.sources.raw_table import WHOLE_LINE, RawTable, column_label
from wordwh.sources.source import Source, too_large
from wordwh.text import counted
from wordwh.wordle.played import chats
from wordwh.wordle.played.games import Entry
from wordwh.wordle.played.limits import MAX_ARCHIVED_FILES, MAX_CHAT_LINES
from wordwh.wordle.played.log_columns import find_log
from wordwh.wordle.played.logs import read_log
from wordwh.wordle.played.message_tables import MessageTable, json_messages
from wordwh.wordle.played.shares import Message, has_share, shared_games

SAMPLE_LINES = 2000
_JSON = re.compile(r'\s*(\[\s*)*(\{\s*"|\[\s*["\]])')

OpenText = Callable[[], AbstractContextManager[IO[str]]]


class ReadOptions(NamedTuple):
    has_player: bool = False  # The user has named someone for the games that name no one.
    player_column: str | None = None
    date_order: str | None = None
    encoding: str | None = None


class Reading(NamedTuple):
    """The games of one text or table."""

    origin: str
    unit: str  # What an entry's line counts: line, row or message.
    entries: list[Entry]
    phrases: list[str]  # On how it was read.
    notes: list[str]


def read_games(source: Source, options: ReadOptions) -> list[Reading]:
    """One reading for a text, and one for each sheet of a workbook or file of an archive."""
    if _is_archive(source):
        return [it for member in _members(source) for it in _read_member(member, options)]
    return _read_file(source, options)


def read_pasted(origin: str, text: str, options: ReadOptions) -> Reading:
    return _read_text(origin, lambda: nullcontext(io.StringIO(text, newline=None)), options)


def _read_member(member: Source, options: ReadOptions) -> list[Reading]:
    """An archive also holds whatever files were sent in the chat."""
    try:
        return _read_file(member, options)
    except UserError as error:
        return [Reading(member.origin, "line", [], [], [f"Passed over a file: {error.marked}"])]


def _read_file(source: Source, options: ReadOptions) -> list[Reading]:
    origin = source.origin
    raws, phrases = read_raw_tables(source, options.encoding, MAX_CHAT_LINES, may_be_code=False)
    if raws and raws[0].separator and (open_text := raws[0].open_file):
        readings = _read_any_text(origin, raws, open_text, options)
    else:
        readings = _read_tables(origin, raws, options)
    return [it._replace(phrases=[*phrases, *it.phrases]) for it in readings]


def _read_any_text(
    origin: str, raws: list[RawTable], open_text: OpenText, options: ReadOptions
) -> list[Reading]:
    with open_text() as file:
        opening = file.read(1 << 16)
        if _JSON.match(opening):
            return _read_json(origin, opening + file.read(), options)
    if not chats.is_surely_chat([line[:1000] for line in opening.split("\n")[:SAMPLE_LINES]]):
        # A text is one table, however it is split.
        tables = (_read_table(origin, it, options) for it in raws if it.separator != WHOLE_LINE)
        if reading := next((it for it in tables if it and it.entries), None):
            return [reading]
    return [_read_text(origin, open_text, options)]


def _read_text(origin: str, open_text: OpenText, options: ReadOptions) -> Reading:
    with open_text() as file:
        sample = [line[:1000] for line in islice(file, SAMPLE_LINES)]
    style = chats.style_of(sample)
    if style is None and not options.has_player and chats.is_named_throughout(sample):
        style = chats.NAMED
    with open_text() as file:
        phrase = style.name if style else "text that names no senders"
        return _of_messages(origin, "line", chats.messages(file, style), [phrase])


def _read_json(origin: str, text: str, options: ReadOptions) -> list[Reading]:
    try:
        document = arrays.parsed(text)
        reading = _of_messages(origin, "message", json_messages(document), ["messages in JSON"])
    except (ValueError, RecursionError) as error:
        raise UserError(f"{origin} is not whole JSON ({error}). Export it again.") from None
    if reading.entries or reading.notes:
        return [reading]
    return _read_tables(origin, arrays.raw_tables(origin, text), options)


def _read_tables(origin: str, raws: list[RawTable], options: ReadOptions) -> list[Reading]:
    names = [f'{origin}, "{raw.name}"' if len(raws) > 1 else origin for raw in raws]
    sheets = [
        (raw.name, reading)
        for name, raw in zip(names, raws, strict=True)
        if (reading := _read_table(name, raw, options))
    ]
    readings = [reading for _, reading in sheets]
    if options.has_player or not _are_of_several_people(readings):
        return readings
    return [
        it._replace(
            entries=[entry._replace(player=entry.player or name) for entry in it.entries],
            phrases=[*it.phrases, "the sheet's name is taken as the player's"],
        )
        for name, it in sheets
    ]


def _are_of_several_people(sheets: list[Reading]) -> bool:
    """Sheets that name no player are one person's, unless most days in common have other scores."""
    results = defaultdict(list)
    for sheet in sheets:
        games = {it.game.puzzle_date: it.game for it in sheet.entries if it.game and not it.player}
        for day, game in games.items():
            results[day].append(game.result)
    in_common = [it for it in results.values() if len(it) > 1]
    return 2 * sum(len(set(it)) > 1 for it in in_common) >= len(in_common) > 1


def _read_table(origin: str, raw: RawTable, options: ReadOptions) -> Reading | None:
    """Guesses tell more than shared results, and those more than scores."""
    log = find_log(origin, raw, options.player_column)
    table = None if raw.separator == " " else MessageTable.find(raw)
    has_shares = table or any(has_share(" ".join(cells)) for _, cells in raw.sample)
    if log and (log.are_guesses_named or not has_shares):
        entries, notes = read_log(origin, log, options.date_order)
        return Reading(origin, log.raw.unit, entries, ["a log", *log.describe()], notes)
    if table is None:
        return None
    if options.player_column is None and (players := table.player_columns()):
        phrase = f"a column of results for each of {some_of(list(players.values()))}"
        return _of_messages(origin, raw.unit, table.messages_under(players), [phrase])
    sender_at = table.sender_column(origin, options.player_column, options.has_player)
    phrases = [f"messages are in column {column_label(table.header, table.text_at)}"]
    if sender_at is not None:
        phrases.append(f"senders are in column {column_label(table.header, sender_at)}")
    return _of_messages(origin, raw.unit, table.messages(sender_at), phrases)


def _of_messages(origin: str, unit: str, messages: Iterable[Message], how: list[str]) -> Reading:
    entries, quoted_count = shared_games(origin, messages)
    quoted = f"Passed over {counted(quoted_count, 'result')} quoted in a reply or a reaction."
    return Reading(origin, unit, entries, how, [quoted] if quoted_count else [])


def _is_archive(source: Source) -> bool:
    """A workbook is a zip file too."""
    try:
        with zipfile.ZipFile(source.path) as archive:
            return {"[Content_Types].xml", "mimetype"}.isdisjoint(archive.namelist())
    except zipfile.BadZipFile:
        return False


def _members(source: Source) -> Iterator[Source]:
    """The texts in an archive, as WhatsApp and Slack export one. Each lasts until the next."""
    with zipfile.ZipFile(source.path) as archive, scratch_folder() as folder:
        members = [
            it
            for it in sorted(archive.infolist(), key=lambda it: it.filename)
            if (path := PurePosixPath(it.filename)).suffix.lower() in (".txt", ".csv", ".json")
            and not path.name.startswith(".")
        ]
        if sum(it.file_size for it in members) > MAX_FILE_BYTES:
            raise too_large(source.origin, MAX_FILE_BYTES)
        if len(members) > MAX_ARCHIVED_FILES:
            raise UserError(
                f"{source.origin} holds more than the limit of {MAX_ARCHIVED_FILES:,} files. "
                "Unpack it, and pass those of the right chat."
            )
        for member in members:
            try:
                (folder / "member").write_bytes(archive.read(member))
            except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
                raise UserError(
                    f"{source.origin} is a damaged or locked archive. Export it again."
                ) from None
            origin = f"{source.origin}/{member.filename}"
            yield replace(source, origin=origin, path=folder / "member")
