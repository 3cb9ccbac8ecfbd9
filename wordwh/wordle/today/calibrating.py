"""Whether the forecast's chances came true: the answers that it expected, beside those seen."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, get_type_hints

import numpy as np

from wordwh.mentions import flag
from wordwh.output.rows import Rows, typed_rows
from wordwh.wordle.engine.forecast import Floats
from wordwh.wordle.today.replaying import BAND_ODDS, KINDS, Replay

_LABELS = (
    *KINDS,
    f"Under 1 in {BAND_ODDS[0]:,}",
    *(f"1 in {rarer:,} to 1 in {likelier:,}" for rarer, likelier in pairwise(BAND_ODDS)),
    f"1 in {BAND_ODDS[-1]:,} or more",
)


class Group(NamedTuple):
    grouping: str
    words: str
    expected_count: float
    ci_low: int  # If the forecast is right, the count is within these at least 95% of the time.
    ci_high: int
    answer_count: int


def calibration_rows(replays: Sequence[Replay]) -> Rows:
    groups = _groups(replays)
    return typed_rows(get_type_hints(Group), groups, _verdict(groups))


def calibration_note(replays: Sequence[Replay]) -> str:
    return f"{_verdict(_groups(replays))} {flag('--calibration')} shows them."


def _verdict(groups: Sequence[Group]) -> str:
    count = sum(it.ci_low <= it.answer_count <= it.ci_high for it in groups)
    return (
        f"Calibration: in {count} of {len(groups)} groups of words, the number of answers is "
        "within the 95% range that the forecast expected."
    )


def _groups(replays: Sequence[Replay]) -> list[Group]:
    seen = Counter(group for replay in replays for group in replay.groups)
    by_group = np.array([it.group_chances for it in replays]).T
    return [
        Group(
            "kind" if label in KINDS else "chance",
            label,
            float(chances.sum()),
            *_likely_counts(chances),
            seen[number],
        )
        for number, (label, chances) in enumerate(zip(_LABELS, by_group, strict=True))
        if chances.any()
    ]


def _likely_counts(chances: Floats) -> tuple[int, int]:
    """The middle 95% of the number of events, each of which has its own chance."""
    of_count = np.ones(1)
    for chance in chances:
        of_count = np.convolve(of_count, [1 - chance, chance])
    low, high = np.searchsorted(of_count.cumsum(), [0.025, 0.975]).tolist()
    return low, high
