"""A study's round as it was played: from a file, or as it is stored."""

from dataclasses import dataclass, field
from datetime import datetime

from wordwh.sources.source import Source
from wordwh.study.design import StudyBoard
from wordwh.study.sheet_rows import Typed
from wordwh.study.stored import Study
from wordwh.study.verdicts import VALID, Entry, Times

Key = tuple[str, int, str]  # Study, board number and player.


@dataclass(kw_only=True)
class Play:
    """A round's judged entries, and what the player's page recorded of it."""

    entries: list[Entry] = field(default_factory=list)
    ended_at_utc: datetime | None = None
    reveal_count: int | None = None  # In the lesson, before the first round.
    taught_at_utc: datetime | None = None  # When the page had last shown a word of the lesson.

    @property
    def finds(self) -> Times:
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
    typed: Typed = field(default_factory=Typed)

    @property
    def key(self) -> Key:
        return self.study.study_name, self.board.board_number, self.player

    def __str__(self) -> str:
        board_number, sitting, round_number, _ = self.board
        return f"{self.player}'s {sitting} round {round_number} (board {board_number})"
