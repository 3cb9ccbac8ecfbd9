"""Finding a study's rounds in a player's file or a hand-kept sheet, by its design."""

from dataclasses import dataclass
from datetime import UTC, datetime

from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.board import parse_board
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.played.sheet_rows import (
    IS_FOUND,
    SECONDS,
    WORD,
    says_not_played,
    words_cell,
    yes_or_no,
)
from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.sources.raw_table import shortened
from wordwh.sources.source import Source
from wordwh.sources.table import Column, Row, read_table
from wordwh.study.design import StudyBoard
from wordwh.study.players import PLAYER, known_player, player_key
from wordwh.study.rounds import Key, Round
from wordwh.study.stored import Study, chosen_study, refuse_if_synthetic, study_names
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse

_OPTIONAL_COLUMNS = (
    Column("study", ("study_name",), required=False),
    Column("board_number", ("board no",), required=False),
    Column("board", required=False),
    Column("sitting", ("session",), required=False),
    Column("round", ("round_number", "round no"), required=False),
    SECONDS,
    IS_FOUND,
    Column("is_synthetic", required=False),
    Column("ended_at_utc", required=False),
    Column("reveal_count", required=False),
    Column("taught_at_utc", required=False),
)
# What every file that a player's page saves has, and no hand-kept sheet needs.
_PAGE_COLUMNS = ("study", "sitting", "round", "board_number", "board", "seconds")
_SITTINGS = {
    **dict.fromkeys(("immediate", "first", "1"), "immediate"),
    **dict.fromkeys(("delayed", "second", "2"), "delayed"),
}


@dataclass(frozen=True)
class _Design:
    study: Study
    edition: Edition
    players: dict[str, str]  # By player_key.
    boards: dict[str, list[StudyBoard]]  # By player.


class SheetReader:
    def __init__(self, warehouse: Warehouse, study_name: str | None) -> None:
        self._warehouse, self._study_name = warehouse, study_name
        self._designs: dict[str | None, _Design] = {}

    def read(self, source: Source, encoding: str | None, column: str | int | None) -> list[Round]:
        table = read_table(source, [PLAYER, WORD.given(column), *_OPTIONAL_COLUMNS], encoding)
        if not any(map(table.has, ("board_number", "board", "round"))):
            raise UserError(
                f"{source.origin} does not say which round each row is from. "
                "Add a column board_number, or the columns sitting and round."
            )
        rounds: dict[Key, Round] = {}
        blank_count = 0
        for row in table:
            if not (text := words_cell(row)):
                blank_count += 1
                continue
            if yes_or_no(row, "is_synthetic"):
                raise row.error("is_synthetic", "synthetic rows are never loaded as observations.")
            new = self._round(row, source, is_played=not says_not_played(text))
            known = rounds.setdefault(new.key, new)
            if known.is_played != new.is_played:
                raise row.error("word", f"the rows of {new} disagree on whether it was played.")
            if len({known.ended_at_utc, new.ended_at_utc} - {None}) > 1:
                raise row.error(
                    "ended_at_utc", f"{new} has two endings. Load the players' files unjoined."
                )
            if known.is_played:
                known.sheet.add(row, known.study.round_seconds)
        for note in table.notes:
            self._warehouse.note(note)
        if blank_count:
            self._warehouse.note(
                f"Passed over {counted(blank_count, 'row')} with no words, as not played. "
                "For a round that was played with nothing found, write a dash."
            )
        return list(rounds.values())

    def _round(self, row: Row, source: Source, *, is_played: bool) -> Round:
        design = self._design(row)
        typed = row.text("player")
        if typed is None:
            raise row.error("player", "it is empty. Name the player on every row.")
        try:
            player = known_player(typed, design.players)
        except UserError as error:
            raise row.error("player", error.marked) from None
        board, is_confirmed = _board(row, player, design)
        has_columns = all(map(row.table.has, _PAGE_COLUMNS)) and not row.table.has("is_found")
        return Round(
            design.study,
            player,
            board,
            source,
            is_board_confirmed=is_confirmed,
            is_played=is_played,
            is_from_page=is_confirmed and has_columns,
            ended_at_utc=_utc_time(row, "ended_at_utc"),
            reveal_count=_reveal_count(row),
            taught_at_utc=_utc_time(row, "taught_at_utc"),
        )

    def _design(self, row: Row) -> _Design:
        typed = row.text("study")
        if typed not in self._designs:
            try:
                self._designs[typed] = self._load_design(self._study(typed))
            except UserError as error:
                raise (row.error("study", error.marked) if typed else error) from None
        return self._designs[typed]

    def _study(self, typed: str | None) -> Study:
        names = study_names(self._warehouse)
        if typed is not None and typed not in names:
            alike = [name for name in names if name.strip().lower() == typed.lower()]
            typed = alike[0] if len(alike) == 1 else typed
        if typed and self._study_name not in (None, typed):
            raise UserError(f'it says "{typed}", but {flag("--study")} says "{self._study_name}".')
        study = chosen_study(self._warehouse, typed or self._study_name)
        refuse_if_synthetic(study, "and never takes real observations")
        return study

    def _load_design(self, study: Study) -> _Design:
        boards: dict[str, list[StudyBoard]] = {}
        query = "from study_rounds_v1 where study_name = $name order by board_number"
        for it in self._warehouse.rows(query, name=study.study_name):
            board = StudyBoard(it.board_number, it.sitting, it.round_number, it.board)
            boards.setdefault(it.player, []).append(board)
        players = {player_key(player): player for player in boards}
        edition = find_edition(self._warehouse, study.edition, study.list_name).edition
        return _Design(study, edition, players, boards)


def _board(row: Row, player: str, design: _Design) -> tuple[StudyBoard, bool]:
    """The player's one board that fits all that the row says, and whether it gave the tiles."""
    board_is_number = (row.text("board") or "").replace(".", "").isdecimal()
    said: list[tuple[str, str, object]] = [
        ("sitting", "sitting", _sitting(row)),
        ("round", "round_number", row.integer("round")),
        ("board_number", "board_number", row.integer("board_number")),
        ("board", "board_number", row.integer("board"))
        if board_is_number
        else ("board", "board", _tiles(row, design, player)),
    ]
    boards = design.boards[player]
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
        column = "board_number" if row.integer("round") is None else "sitting"
        raise row.error(column, "it is needed to tell which round this is. Fill it in.")
    return boards[0], not board_is_number and row.text("board") is not None


def _tiles(row: Row, design: _Design, player: str) -> str | None:
    text = row.text("board")
    if text is None or any(text == board.board for board in design.boards[player]):
        return text
    try:
        return str(parse_board(text, design.edition))
    except UserError as error:
        raise row.error("board", error.marked) from None


def _sitting(row: Row) -> str | None:
    text = row.text("sitting")
    if text is not None and text.lower() not in _SITTINGS:
        raise row.error("sitting", f'"{shortened(text)}" is neither immediate nor delayed.')
    return None if text is None else _SITTINGS[text.lower()]


def _utc_time(row: Row, column: str) -> datetime | None:
    if (text := row.text(column)) is None:
        return None
    try:
        time = datetime.fromisoformat(text)
        return time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
    except (ValueError, OverflowError):
        why = f'"{shortened(text)}" is not like 2030-01-31T19:05:00Z. Correct or empty it.'
        raise row.error(column, why) from None


def _reveal_count(row: Row) -> int | None:
    if (count := row.integer("reveal_count")) is not None and count < 0:
        raise row.error("reveal_count", "it cannot be negative. Correct or empty it.")
    return count
