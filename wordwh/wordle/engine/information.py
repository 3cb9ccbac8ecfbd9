"""How well each guess splits the answers into groups that share a clue."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwh.wordle.engine.kernel import Codes, Letters, clue_blocks
from wordwh.wordle.engine.limits import MAX_PAIRS_RATED, check_pair_count
from wordwh.wordle.engine.outcomes import Advance, ignore_progress

# Entropy is summed in whole units, which add up the same in any order, so that two guesses
# with the same group sizes tie exactly.
_UNITS_PER_BIT = 2**52


class Information(NamedTuple):
    """One value per guess. The first two are weighted if the answers are."""

    entropy_bits: NDArray[np.float64]
    expected_remaining: NDArray[np.float64]
    largest_group: NDArray[np.int64]
    group_count: NDArray[np.int64]


def information(
    guesses: Letters,
    answers: Letters,
    advance: Advance = ignore_progress,
    weights: Sequence[float] | None = None,
) -> Information:
    """Rate every guess against every answer, calling `advance` with each count of guesses done."""
    check_pair_count(len(guesses), len(answers), MAX_PAIRS_RATED)
    units = _units_of(weights) if weights else None
    blocks = []
    for codes in clue_blocks(guesses, answers):
        blocks.append(_measures(codes, units))
        advance(len(codes))
    return Information(*map(np.concatenate, zip(*blocks, strict=True)))


def _units_of(weights: Sequence[float]) -> NDArray[np.int64]:
    scaled = np.array(weights) / max(weights)  # So that the sum cannot overflow.
    return np.array(np.maximum(np.rint(scaled / scaled.sum() * 2**60), 1), np.int64)


def _measures(codes: Codes, units: NDArray[np.int64] | None) -> Information:
    answer_count = codes.shape[1]
    if units is None:
        _, sizes, firsts = _groups(codes)
        bits = _bits(np.arange(1, answer_count + 1) / answer_count)[sizes - 1]
        remaining = np.add.reduceat(sizes * sizes, firsts) / answer_count
    else:
        sorted_units = units[np.argsort(codes, axis=1, kind="stable")]
        starts, sizes, firsts = _groups(codes)
        shares = np.add.reduceat(sorted_units.ravel(), starts) / units.sum()
        bits, remaining = _bits(shares), np.add.reduceat(shares * sizes, firsts)
    return Information(
        entropy_bits=np.add.reduceat(bits, firsts) / _UNITS_PER_BIT,
        expected_remaining=remaining,
        largest_group=np.maximum.reduceat(sizes, firsts),
        group_count=np.diff(firsts, append=len(sizes)),
    )


def _bits(shares: NDArray[np.float64]) -> NDArray[np.int64]:
    return np.array(np.rint(-shares * np.log2(shares) * _UNITS_PER_BIT), np.int64)


def _groups(codes: Codes) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]:
    """Sort each row. Returns where each group starts, its size, and each row's first group."""
    guess_count, answer_count = codes.shape
    # A counter per clue would be slow: long words have too many clues.
    codes.sort(axis=1, kind="stable")
    is_start = np.ones(codes.shape, dtype=np.bool_)
    np.not_equal(codes[:, 1:], codes[:, :-1], out=is_start[:, 1:])
    starts = np.flatnonzero(is_start)
    firsts = np.searchsorted(starts, np.arange(guess_count) * answer_count)
    return starts, np.diff(starts, append=codes.size), firsts
