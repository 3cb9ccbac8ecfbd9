"""Reading rounds from a kit's file or a hand-kept sheet."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime

from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.board import parse_board
from wordwh.boggle.engine.edition import Edition
from wordwh.bundled import sql_file
from wordwh.errors import UserError, unknown_name
from wordwh.limits import MAX_WORD_LENGTH
from wordwh.sources.raw_table import shortened
from wordwh.sources.source import Source
from wordwh.sources.table import Column, Row, read_table
from wordwh.study.design import StudyBoard
from wordwh.study.pages import NO_WORDS
from wordwh.study.players import PLAYER, player_key
from wordwh.study.stored import Study, chosen_study, refuse_if_synthetic, study_names
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse

COLUMNS = (
    PLAYER,
    Column("word", ("words", "words found", "word found")),
    Column("study", ("study_name",), required=False),
    Column("board_number", ("board no",), required=False),
    Column("board", required=False),
    Column("sitting", ("session",), required=False),
    Column("round", ("round_number", "round no"), required=False),
    Column("seconds", ("seconds_to_find", "secs", "time (s)", "time"), required=False),
    Column("is_found", ("found",), required=False),
    Column("is_synthetic", required=False),
    Column("ended_at_utc", required=False),
    Column("reveal_count", required=False),
)
# What every file that a player's page saves has, and no hand-kept sheet needs.
_PAGE_COLUMNS = ("study", "sitting", "round", "board_number", "board", "seconds")
MAX_WORDS_PER_ROUND = 2_000
_NOTHING = {NO_WORDS, "-", "–", "—", "0"}
NOT_PLAYED = "not played"
# Left to be judged as words, these could pass for finds, as "not" is on many boards.
_ABSENCES = {NOT_PLAYED, "did not play", "didn't play", "not here", "not present", "sat out"}
_SITTINGS = {
    **dict.fromkeys(("immediate", "first", "1"), "immediate"),
    **dict.fromkeys(("delayed", "second", "2"), "delayed"),
}
_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "1"), True),
    **dict.fromkeys(("false", "no", "n", "0"), False),
}

Key = tuple[str, int, str]  # Study, board number and player.


@dataclass
class Round:
    """One player's words on one board, each with the time when it was first entered."""

    study: Study
    player: str
    board: StudyBoard
    source: Source
    is_board_confirmed: bool = False  # The file gave the tiles, and they are the design's.
    is_played: bool = True
    is_play_confirmed: bool = False  # A dash, a miss or a time shows that it was played.
    is_from_page: bool = False
    ended_at_utc: datetime | None = None
    reveal_count: int | None = None  # In the lesson, before the first round.
    seconds: dict[str, float | None] = field(default_factory=dict)

    @property
    def key(self) -> Key:
        return self.study.study_name, self.board.board_number, self.player

    def __str__(self) -> str:
        board_number, sitting, round_number, _ = self.board
        return f"{self.player}'s {sitting} round {round_number} (board {board_number})"

    def add(self, word: str, seconds: float | None) -> None:
        times = [time for time in (self.seconds.get(word), seconds) if time is not None]
        self.seconds[word] = min(times, default=None)


@dataclass(frozen=True)
class _Plan:
    study: Study
    edition: Edition
    players: dict[str, str]  # By player_key.
    boards: dict[str, list[StudyBoard]]  # By player.


class SheetReader:
    def __init__(self, warehouse: Warehouse, study_name: str | None) -> None:
        self._warehouse, self._study_name = warehouse, study_name
        self._plans: dict[str | None, _Plan] = {}

    def read(self, source: Source, encoding: str | None = None) -> tuple[list[Round], list[str]]:
        """The rounds that a file speaks of, and notes on how it was read."""
        table = read_table(source, COLUMNS, encoding)
        if not any(map(table.has, ("board_number", "board", "round"))):
            raise UserError(
                f"{source.origin} does not say which round each row is from. "
                "Add a column board_number, or the columns sitting and round."
            )
        rounds: dict[Key, Round] = {}
        blank_count = 0
        for row in table:
            if not (text := _words_cell(row)):
                blank_count += 1
                continue
            if _truth(row, "is_synthetic"):
                raise row.error("is_synthetic", "synthetic rows are never loaded as observations.")
            new = self._round(row, source)
            new.is_played = text.lower().strip("().").replace("’", "'") not in _ABSENCES
            known = rounds.setdefault(new.key, new)
            if known.is_played != new.is_played:
                raise row.error("word", f"the rows of {new} disagree on whether it was played.")
            if len({known.ended_at_utc, new.ended_at_utc} - {None}) > 1:
                raise row.error(
                    "ended_at_utc", f"{new} has two endings. Load the players' files unjoined."
                )
            if known.is_played:
                _add_words(row, text, known)
        blanks = (
            f"Passed over {counted(blank_count, 'row')} with no words, as not played. "
            "For a round that was played with nothing found, write a dash."
        )
        return list(rounds.values()), [*table.notes, *([blanks] if blank_count else [])]

    def _round(self, row: Row, source: Source) -> Round:
        plan = self._plan(row)
        typed = row.text("player")
        if typed is None:
            raise row.error("player", "it is empty. Name the player on every row.")
        if (player := plan.players.get(player_key(typed))) is None:
            remedy = "study_players_v1 lists them."
            unknown = unknown_name("player", shortened(typed), plan.players.values(), remedy)
            raise row.error("player", str(unknown))
        board, is_confirmed = _board(row, player, plan)
        played = Round(plan.study, player, board, source, is_confirmed)
        has_columns = all(map(row.table.has, _PAGE_COLUMNS)) and not row.table.has("is_found")
        played.is_from_page = is_confirmed and has_columns
        played.ended_at_utc, played.reveal_count = _ending(row), _reveal_count(row)
        return played

    def _plan(self, row: Row) -> _Plan:
        typed = row.text("study")
        if typed not in self._plans:
            try:
                self._plans[typed] = self._load_plan(self._study(typed))
            except UserError as error:
                raise (row.error("study", str(error)) if typed else error) from None
        return self._plans[typed]

    def _study(self, typed: str | None) -> Study:
        names = study_names(self._warehouse)
        if typed is not None and typed not in names:
            alike = [name for name in names if name.strip().lower() == typed.lower()]
            typed = alike[0] if len(alike) == 1 else typed
        if typed and self._study_name not in (None, typed):
            raise UserError(f'it says "{typed}", but --study says "{self._study_name}".')
        study = chosen_study(self._warehouse, typed or self._study_name)
        refuse_if_synthetic(study, "and never takes real observations")
        return study

    def _load_plan(self, study: Study) -> _Plan:
        boards: dict[str, list[StudyBoard]] = {}
        rows = self._warehouse.rows(sql_file("study/player_boards"), name=study.study_name)
        for player, *board in rows:
            boards.setdefault(player, []).append(StudyBoard(*board))
        players = {player_key(player): player for player in boards}
        edition = find_edition(self._warehouse, study.edition, study.list_name).edition
        return _Plan(study, edition, players, boards)


def _board(row: Row, player: str, plan: _Plan) -> tuple[StudyBoard, bool]:
    """The player's one board that fits all that the row says, and whether it gave the tiles."""
    board_is_number = (row.text("board") or "").replace(".", "").isdecimal()
    said: list[tuple[str, str, object]] = [
        ("sitting", "sitting", _sitting(row)),
        ("round", "round_number", row.integer("round")),
        ("board_number", "board_number", row.integer("board_number")),
        ("board", "board_number", row.integer("board"))
        if board_is_number
        else ("board", "board", _tiles(row, plan, player)),
    ]
    boards = plan.boards[player]
    for column, attribute, value in said:
        fitting = [board for board in boards if value in (None, getattr(board, attribute))]
        if not fitting:
            planned = dict.fromkeys(str(getattr(board, attribute)) for board in boards)
            raise row.error(
                column,
                f"the design gives {player} {' or '.join(planned)} here, not {value}. Correct the "
                "row, or check that the kit was made from this design.",
            )
        boards = fitting
    if len(boards) > 1:
        column = "sitting" if said[1][2] is not None else "board_number"
        raise row.error(column, "it is needed to tell which round this is. Fill it in.")
    return boards[0], not board_is_number and row.text("board") is not None


def _tiles(row: Row, plan: _Plan, player: str) -> str | None:
    text = row.text("board")
    if text is None or any(text == board.board for board in plan.boards[player]):
        return text
    try:
        return str(parse_board(text, plan.edition))
    except UserError as error:
        raise row.error("board", str(error)) from None


def _sitting(row: Row) -> str | None:
    text = row.text("sitting")
    if text is not None and text.lower() not in _SITTINGS:
        raise row.error("sitting", f'"{shortened(text)}" is neither immediate nor delayed.')
    return None if text is None else _SITTINGS[text.lower()]


def _truth(row: Row, column: str) -> bool | None:
    text = row.text(column)
    if text is not None and text.lower() not in _TRUTHS:
        raise row.error(column, f'"{shortened(text)}" is neither yes nor no.')
    return None if text is None else _TRUTHS[text.lower()]


def _ending(row: Row) -> datetime | None:
    if (text := row.text("ended_at_utc")) is None:
        return None
    try:
        time = datetime.fromisoformat(text)
        return time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
    except (ValueError, OverflowError):
        why = f'"{shortened(text)}" is not like 2030-01-31T19:05:00Z. Correct or empty it.'
        raise row.error("ended_at_utc", why) from None


def _reveal_count(row: Row) -> int | None:
    if (count := row.integer("reveal_count")) is not None and count < 0:
        raise row.error("reveal_count", "it cannot be negative. Correct or empty it.")
    return count


def _words_cell(row: Row) -> str:
    """The words, which may run on into cells that have no heading."""
    header = row.table.header
    last = max(place for place, heading in enumerate(header) if heading)
    spilled = [cell for cell in row.cells[last + 1 :] if cell]
    if spilled and row.table.positions["word"] != last:
        raise row.error(
            "word", "the row has a cell with no heading. Separate its words with spaces."
        )
    return " ".join([row.text("word") or "", *spilled]).strip()


def _add_words(row: Row, text: str, played: Round) -> None:
    is_found = _truth(row, "is_found")
    if is_found is None and row.table.has("is_found") and text.lower() not in _NOTHING:
        raise row.error("is_found", "it is empty. Write yes or no.")
    if text.lower() in _NOTHING or is_found is False:
        played.is_play_confirmed = True
        return
    # They keep their capitals until they are judged, by the list's spelling rule.
    words = [token.strip("\"'.!?*()") for token in re.split(r"[\s,;/|]+", text)]
    seconds = _seconds(row, played.study.round_seconds)
    played.is_play_confirmed |= seconds is not None or not _NOTHING.isdisjoint(words)
    words = [word for word in words if word and word not in _NOTHING]
    if seconds is not None and len(words) > 1:
        raise row.error("seconds", "one time cannot be that of several words. Give each a row.")
    for word in words:
        played.add(shortened(word, MAX_WORD_LENGTH), seconds)
    if len(played.seconds) > MAX_WORDS_PER_ROUND:
        raise row.error("word", f"{played} is past the limit of {MAX_WORDS_PER_ROUND:,} words.")


def _seconds(row: Row, round_seconds: int) -> float | None:
    text = row.text("seconds") or ""
    clock = re.fullmatch(r"(?:0?0:)?([0-9]{1,2}):([0-5][0-9](?:[.,][0-9]+)?)", text)
    if not clock and ":" in text:
        raise row.error(
            "seconds",
            f'"{shortened(text)}" is not minutes and seconds. A spreadsheet takes 1:15 for hours '
            "and minutes: type 75, or 0:01:15.",
        )
    seconds = (
        60 * int(clock[1]) + float(clock[2].replace(",", ".")) if clock else row.number("seconds")
    )
    if seconds is not None and not 0 <= seconds <= round_seconds:
        raise row.error(
            "seconds",
            f"{text} is not within the round's {round_seconds} seconds. Correct or empty it, "
            "or remove a word that came too late.",
        )
    return seconds
