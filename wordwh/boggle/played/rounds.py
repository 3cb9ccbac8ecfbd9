"""One player's round on one board: as it was played, and as it is judged."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta

from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.boggle.played.verdicts import Entry, Typed

DEFAULT_ROUND_SECONDS, MAX_ROUND_SECONDS = 180, 86_400
# A spreadsheet that saves a file again may drop the seconds of its times.
_SAME_START = timedelta(minutes=1)


@dataclass(kw_only=True)
class PlayedRound:
    player: str
    board: str
    typed: list[Typed] = field(default_factory=list)
    list_name: str | None = None  # None is the default list.
    edition: str = DEFAULT_EDITION
    played_at: datetime | None = None  # Local time. Midnight stands for a date alone.
    occasion: str | None = None  # What a sheet calls the night, table and round.
    round_seconds: int = DEFAULT_ROUND_SECONDS
    is_drill: bool = False
    is_played: bool = True  # False takes back a round that is stored.
    place: str = ""  # Its file and line, for messages.


@dataclass(frozen=True)
class JudgedRound:
    played: PlayedRound  # With its list, edition and board as they are stored.
    entries: Sequence[Entry]
    answers: dict[str, int]  # The points of each word on the board.


def is_same_start(one: datetime | None, other: datetime | None) -> bool:
    """Whether two records of one player on one board can be of the same round."""
    if one is None or other is None:
        return one is other
    if time.min in (one.time(), other.time()):
        return one.date() == other.date()
    return abs(one - other) < _SAME_START
