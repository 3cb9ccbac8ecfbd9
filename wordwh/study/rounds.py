"""A study's round as it was played: from a file, or as it is stored."""

from dataclasses import dataclass, field
from datetime import datetime

from wordwh.boggle.played import sheet_rows
from wordwh.boggle.played.verdicts import Entry, Typed
from wordwh.limits import MAX_WORDS_PER_ROUND
from wordwh.sources.source import Source
from wordwh.sources.table import Row
from wordwh.study.design import StudyBoard
from wordwh.study.stored import Study

Key = tuple[str, int, str]  # Study, board number and player.
VALID = "valid"  # What the study's views call an entry that counts.


@dataclass
class Sheet:
    """What a file says that one player entered in one round."""

    typed: dict[Typed, None] = field(default_factory=dict)  # In order, and each once.
    # A round with no valid word counts as played only if the sheet has a dash, a marked miss or
    # a time.
    is_play_confirmed: bool = False

    def add(self, row: Row, round_seconds: int) -> None:
        text = sheet_rows.words_cell(row)
        words, has_dash = sheet_rows.words_in(text), sheet_rows.says_nothing_found(text)
        if sheet_rows.is_marked_missed(row) or (has_dash and not words):
            self.is_play_confirmed = True
            return
        seconds = sheet_rows.seconds_in(row)
        if seconds is not None and not 0 <= seconds <= round_seconds:
            raise row.error(
                "seconds",
                f"{row.text('seconds')} is not within the round's {round_seconds} seconds. "
                "Correct or empty it, or remove a word that came too late.",
            )
        if seconds is not None and len(words) > 1:
            raise row.error("seconds", "one time cannot be that of several words. Give each a row.")
        self.is_play_confirmed |= seconds is not None or has_dash
        self.typed |= dict.fromkeys((word, seconds) for word in words)
        if len(self.typed) > MAX_WORDS_PER_ROUND:
            raise row.error("word", sheet_rows.TOO_MANY_WORDS)


@dataclass(kw_only=True)
class Play:
    """A round's judged entries, and what the player's page recorded of it."""

    entries: list[Entry] = field(default_factory=list)
    ended_at_utc: datetime | None = None
    reveal_count: int | None = None  # In the lesson, before the first round.
    taught_at_utc: datetime | None = None  # When the page had last shown a word of the lesson.

    @property
    def finds(self) -> dict[str, float | None]:
        return {entry.word: entry.seconds for entry in self.entries if entry.verdict == VALID}


@dataclass
class Round(Play):
    """What a file says of one player on one board. It has no entries until it is judged."""

    study: Study
    player: str
    board: StudyBoard
    source: Source
    is_board_confirmed: bool  # The file gave the tiles, and they are the design's.
    is_played: bool
    is_from_page: bool
    sheet: Sheet = field(default_factory=Sheet)

    @property
    def key(self) -> Key:
        return self.study.study_name, self.board.board_number, self.player

    def __str__(self) -> str:
        board_number, sitting, round_number, _ = self.board
        return f"{self.player}'s {sitting} round {round_number} (board {board_number})"
