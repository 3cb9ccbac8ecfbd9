"""Which of a score sheet's columns hold what. However it is laid out, each row has one `word`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from wordwh.boggle.played.sheet_rows import IS_FOUND, SECONDS, WORD, words_in
from wordwh.boggle.played.sheet_times import is_clock
from wordwh.errors import UserError
from wordwh.limits import MAX_ENTRIES_PER_LOAD, MAX_TABLE_ROWS
from wordwh.sources.dates import is_written_date
from wordwh.sources.formats import read_raw_tables, too_many_rows
from wordwh.sources.raw_table import SAMPLE_ROWS, cell_at, filled, name_key
from wordwh.sources.source import Source
from wordwh.sources.table import Column, Row, Table, read_table
from wordwh.sources.totals import TOTAL_LABEL
from wordwh.text import listed

_WORD = replace(
    WORD, aliases=(*WORD.aliases, "found words", "entry", "entries", "answers", "answer", "word 1")
)
_BOARD = Column("board", ("tiles", "letters", "grid", "board letters"))
_PLAYED_AT = ("date", "played", "played on", "started at", "datetime", "timestamp", "when", "day")
_OPTIONAL = (
    Column(
        "player",
        ("name", "player name", "players", "person", "who", "member", "participant", "user"),
    ),
    Column("played_at", _PLAYED_AT),
    Column("clock", ("start time", "start", "time of day", "time")),
    replace(SECONDS, aliases=(*SECONDS.aliases, "sec", "second", "elapsed", "times")),
    IS_FOUND,
    Column("occasion", ("night", "event", "meeting", "session")),
    Column("table", ("group", "table no")),
    Column("round", ("game", "round no")),
    Column("list_name"),
    Column("edition"),
    Column("round_seconds", ("time limit", "duration")),
    Column("is_drill", ("drill",)),
    Column("is_synthetic"),
)
_NAME_AND_WORDS = re.compile(r"(?!(?:round|game|board|words)\b)([^\W\d][^:]*):(.*)", re.IGNORECASE)
_NUMBERED_WORD = re.compile(r"word\d+")
# In a sheet with a column for each player, these are no players.
_REMARKS = re.compile(r"(notes?|comments?|remarks?|winner|venue|place|host|.*(score|points|total))")


def read_sheet(
    source: Source, encoding: str | None, column: str | int | None, *, needs_board: bool
) -> tuple[list[Row], list[str]]:
    """The rows, and notes on how they were read."""
    board = replace(_BOARD, required=needs_board)
    others = [board, *(replace(it, required=False) for it in _OPTIONAL)]
    try:
        table = read_table(source, [_WORD.given(column), *others], encoding)
    except UserError:
        if column is None and (by_player := _with_player_columns(source, encoding, others)):
            return by_player
        if needs_board:
            raise
        table = read_table(source, [_WORD.given(column), *others], encoding, may_lack_header=True)
        if by_player := _with_player_lines(table):
            return by_player
    table = _with_time_settled(replace(table, may_run_on=True))
    places = [at for at, it in enumerate(table.header) if _NUMBERED_WORD.fullmatch(name_key(it))]
    if table.positions["word"] not in places:
        return _kept(table, iter(table)), table.notes
    flat = _flattened(table)
    rows = (
        _row(flat, row, " ".join([*(cell_at(row.cells, at) for at in places), *_run_on(row)]))
        for row in table
    )
    return _kept(table, rows), [*table.notes, f"Took {len(places):,} columns of words."]


def _with_player_columns(
    source: Source, encoding: str | None, columns: list[Column]
) -> tuple[list[Row], list[str]] | None:
    """Each player's words are in a column under their name."""
    try:
        table = _with_time_settled(read_table(source, columns, encoding))
    except UserError:
        return None
    if not table.positions:
        table = _under_top_row(source, encoding) or table
    body = [cells for line, cells in table.raw.sample if line > table.header_line]
    names = {
        at: name
        for at, name in enumerate(table.header)
        if name and at not in table.positions.values() and not _REMARKS.fullmatch(name_key(name))
        if any(sign.isalpha() for cells in body for sign in cell_at(cells, at))
    }
    if len(names) < 2 or table.has("player"):
        return None
    # With no board in it, the file may be a bare list. Only capitals tell names from words.
    below = (cell_at(cells, at) for cells in body for at in names)
    are_names = all(map(str.istitle, names.values())) and not any(map(str.istitle, below))
    if not (table.has("board") or are_names):
        return None
    flat = _flattened(table)
    flat.positions["player"] = len(table.header)
    rows = (
        _row(flat, row, cell_at(row.cells, at), name) for row in table for at, name in names.items()
    )
    note = f"Took the columns {listed(list(names.values()))} for players, each with their words."
    return _kept(table, rows), [*table.notes, note]


def _with_player_lines(bare: Table) -> tuple[list[Row], list[str]] | None:
    """Each line is a player's name, a colon and their words."""
    flat, rows = _flattened(bare), []
    flat.positions["player"] = len(bare.header)
    for row in _kept(bare, iter(bare)):
        if not (line := _NAME_AND_WORDS.fullmatch(row.text("word") or "")):
            return None
        rows.append(_row(flat, row, line[2].strip(), line[1].strip()))
    return rows, [*bare.notes, "Took what is before each line's colon for a player's name."]


def _under_top_row(source: Source, encoding: str | None) -> Table | None:
    """The table whose header is its top row, whatever that names."""
    raw_tables, phrases = read_raw_tables(source, encoding, MAX_TABLE_ROWS)
    for raw in raw_tables:
        if raw.sample and raw.separator != " " and filled(raw.sample[0][1]) > 1:
            line, header = raw.sample[0]
            note = f"Read {source.origin}: {'; '.join([*phrases, *raw.describe([], line)])}."
            return Table(source.origin, raw, header, line, {}, [note])
    return None


def _flattened(table: Table) -> Table:
    """The table with two more columns, for `_row` to fill: a player, and their words."""
    positions = table.positions | {"word": len(table.header) + 1}
    return replace(table, header=[*table.header, "player", "words"], positions=positions)


def _row(flat: Table, row: Row, words: str, player: str = "") -> Row:
    cells = [cell_at(row.cells, at) for at in range(len(row.table.header))]
    return Row(flat, row.line, [*cells, player, words])


def _run_on(row: Row) -> list[str]:
    return row.cells[len(row.table.header) :]


def _with_time_settled(table: Table) -> Table:
    """A column named `time` may say when the round began, or when in it each word was found."""
    at = table.positions.get("clock")
    if at is None:
        return table
    rounds: dict[tuple[str | None, ...], list[str]] = {}
    word_count = 0
    for row in islice(table, SAMPLE_ROWS):
        if text := row.text("clock"):
            rounds.setdefault(tuple(map(row.text, ("player", "board"))), []).append(text)
            word_count += len(words_in(row.text("word") or ""))
    times = [text for some in rounds.values() for text in some]
    is_shared = 2 * sum(len(set(some)) for some in rounds.values()) <= word_count
    if times and all(map(is_written_date, times)):
        meaning = "clock" if table.has("played_at") else "played_at"
    elif at != table.positions.get("seconds"):
        return table
    elif all(map(is_clock, times)) and (is_shared or not table.has("word")):
        meaning = "clock"
    else:
        meaning = "seconds"
    others = {name: place for name, place in table.positions.items() if place != at}
    return replace(table, positions=others | {meaning: at})


def _kept(table: Table, rows: Iterator[Row]) -> list[Row]:
    kept = list(islice(rows, MAX_ENTRIES_PER_LOAD + 1))
    if len(kept) > MAX_ENTRIES_PER_LOAD:
        raise too_many_rows(table.origin, MAX_ENTRIES_PER_LOAD)
    return [row for row in kept if not _is_total(row)]


def _is_total(row: Row) -> bool:
    """A row of sums has a label such as Total outside the words, and no words."""
    labels = (row.text(name) or "" for name in ("played_at", "board", "player", "round"))
    if not any(map(TOTAL_LABEL.fullmatch, labels)):
        return False
    return not any(map(str.isalpha, row.text("word") or ""))
