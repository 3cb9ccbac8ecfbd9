"""Setting rounds from files beside each other and the stored ones, so that each counts once.

A player whose browser has lost its progress may start again, on boards that they have seen.
Only the first play counts, so a later one, a replay, must never replace it.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.mentions import flag
from wordwh.study.rounds import Key, Play, Round

# Saving through a spreadsheet may round the times.
SAME_TIME_SECONDS = 1


class Changes(NamedTuple):
    new: list[Round]
    corrected: list[Round]
    removed: list[Round]  # Stored, and now said not to have been played.
    replayed: list[Round]
    repeated_count: int


def reconciled(
    rounds: Sequence[Round], stored: Mapping[Key, Play], *, replace: bool, skip_replays: bool
) -> Changes:
    removed = _removed(rounds, stored, replace)
    first_plays, replayed = _without_replays([it for it in rounds if it.is_played], stored)
    if replayed and not skip_replays:
        raise UserError(
            f"{replayed[0].source.origin} has a second play of {replayed[0]}, as when a browser "
            "loses its progress and the player starts again. Only the first play counts, and "
            f"nothing was changed. Leave out this file, or add {flag('--skip-replays')} to load "
            "its other rounds."
        )
    distinct = _distinct(first_plays)
    new = [it for it in distinct if it.key not in stored]
    corrected = [
        it for it in distinct if it.key in stored and _corrects(it, stored[it.key], replace)
    ]
    for played in corrected:
        # A correction by hand keeps what the player's page recorded.
        old = stored[played.key]
        played.ended_at_utc = played.ended_at_utc or old.ended_at_utc
        played.taught_at_utc = played.taught_at_utc or old.taught_at_utc
        if played.reveal_count is None:
            played.reveal_count = old.reveal_count
    return Changes(new, corrected, removed, replayed, len(first_plays) - len(new) - len(corrected))


def _removed(rounds: Sequence[Round], stored: Mapping[Key, Play], replace: bool) -> list[Round]:
    absences = {each.key: each for each in rounds if not each.is_played}
    for each in rounds:
        if each.is_played and each.key in absences:
            raise UserError(
                f"{absences[each.key].source.origin} and {each.source.origin} disagree on whether "
                f"{each} was played. Correct one of them."
            )
    removed = [each for key, each in absences.items() if key in stored]
    if removed and not replace:
        raise UserError(
            f"{removed[0].source.origin} says that {removed[0]} was not played, but it is loaded. "
            f"If this file is right, add {flag('--replace')}."
        )
    return removed


def _without_replays(
    rounds: Sequence[Round], stored: Mapping[Key, Play]
) -> tuple[list[Round], list[Round]]:
    """The first plays, and the replays."""
    first_plays, replayed = [], []
    earliest: dict[Key, Play] = {}
    for played in sorted(rounds, key=lambda it: it.ended_at_utc or datetime.max):
        first, old = earliest.setdefault(played.key, played), stored.get(played.key)
        if _is_earlier(first, played) or (old and _replays(played, old)):
            replayed.append(played)
        else:
            first_plays.append(played)
    return first_plays, replayed


def _replays(played: Round, old: Play) -> bool:
    """Whether it is a later play than the stored one, rather than a copy or a correction."""
    if not played.is_from_page:
        return False
    if old.ended_at_utc and played.ended_at_utc:
        return _is_earlier(old, played)
    # With no endings to compare, go by the words' times: a corrected copy keeps most of them.
    before, now = (
        {(it.word, it.seconds) for it in play.entries if it.seconds is not None}
        for play in (old, played)
    )
    shares_most_times = 2 * len(before & now) >= max(min(len(before), len(now)), 1)
    return _difference(old, played) is not None and not shares_most_times


def _distinct(rounds: Sequence[Round]) -> list[Round]:
    """Each round once. Of several copies, the one with times for the most words is kept."""
    best: dict[Key, Round] = {}
    for played in rounds:
        other = best.setdefault(played.key, played)
        if difference := _difference(other, played):
            raise UserError(
                f"{other.source.origin} and {played.source.origin} disagree on {played}: "
                f"{difference}. Leave out one of them: if it was played twice, the later one."
            )
        if _timed_count(played) > _timed_count(other):
            best[played.key] = played
    return list(best.values())


def _corrects(played: Round, old: Play, replace: bool) -> bool:
    """Whether it should take the stored play's place: it is earlier, differs, or adds times."""
    if _is_earlier(played, old):
        if not replace:
            raise UserError(
                f"{played.source.origin} has a play of {played} from {played.ended_at_utc} UTC, "
                f"and the loaded one is from {old.ended_at_utc}. Only the first counts: if the "
                f"player confirms that this is it, add {flag('--replace')}."
            )
        return True
    if (difference := _difference(old, played)) and not replace:
        raise UserError(
            f"{played.source.origin} has {played}, which is loaded already and differs: "
            f"{difference}. If the round was played twice, only the first play counts: leave this "
            f"one out. To correct a mistake in typing it, add {flag('--replace')}."
        )
    return difference is not None or _timed_count(played) > _timed_count(old)


def _is_earlier(play: Play, other: Play) -> bool:
    return bool(play.ended_at_utc and other.ended_at_utc and play.ended_at_utc < other.ended_at_utc)


def _timed_count(play: Play) -> int:
    return sum(seconds is not None for seconds in play.finds.values())


def _difference(one: Play, other: Play) -> str | None:
    old, new = one.finds, other.finds
    if only_one := sorted(old.keys() ^ new.keys()):
        return f"only one has {some_of(only_one, 5)}"
    for word, seconds in new.items():
        before = old[word]
        if seconds is not None and before is not None and abs(seconds - before) > SAME_TIME_SECONDS:
            return f"{word} is at {before:g} seconds in one and {seconds:g} in the other"
    return None
