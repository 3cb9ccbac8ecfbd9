"""Telling a round that was played twice from a second copy of one play.

A player whose browser has lost its progress may start again, on boards that they have seen.
Only the first play counts, so a later one must never replace it.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.study.sheets import Round
from wordwh.text import counted


class Play(NamedTuple):
    """What is known of one play of a round."""

    finds: dict[str, float | None]  # The valid words, with their times.
    seconds: dict[str, float | None]  # Every entry.
    ended_at_utc: datetime | None
    reveal_count: int | None


def are_separate(first: Play, second: Play) -> bool:
    """By their endings if known, else by their times, most of which a corrected copy keeps."""
    if first.ended_at_utc and second.ended_at_utc:
        return first.ended_at_utc != second.ended_at_utc
    timed = [{it for it in play.seconds.items() if it[1] is not None} for play in (first, second)]
    return 2 * len(timed[0] & timed[1]) < max(min(map(len, timed)), 1)


def is_earlier(play: Play, other: Play) -> bool:
    return bool(play.ended_at_utc and other.ended_at_utc and play.ended_at_utc < other.ended_at_utc)


def refusal(replays: Sequence[Round]) -> UserError:
    return UserError(
        f"{replays[0].source.origin} has a second play of {replays[0]}, as when a browser loses "
        "its progress and the player starts again. Only the first play counts, and nothing was "
        "changed. Leave out this file, or add --skip-replays to load its other rounds."
    )


def warning(replays: Sequence[Round]) -> str:
    players = some_of(sorted({each.player for each in replays}))
    return (
        f"Warning: passed over {counted(len(replays), 'round')} that {players} played a second "
        "time. If the words were taught again too, the later rounds overstate what was remembered."
    )
