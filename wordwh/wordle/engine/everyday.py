"""A player who opens with a popular word, and then guesses some word that fits every clue.

One pass plays a game for every answer. Answers that have given the same clues so far form a group,
which is also all the words that fit them, so one guess is drawn for each group.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.engine.outcomes import Advance, ignore_progress

Indices = NDArray[np.intp]
Columns = NDArray[np.uint8]  # A row per position and a column per word, of five letters at most.

LOST = TURNS + 1


def game_counts(
    words: Sequence[str],
    weights: Sequence[float],
    openers: Sequence[str],
    games: int,
    seed: int,
    advance: Advance = ignore_progress,
) -> NDArray[np.int64]:
    """For each word as the answer, how many games took 1, 2 and so on up to LOST guesses.

    The words are ASCII, and the openers take turns.
    """
    columns = np.frombuffer("".join(words).encode("ascii"), np.uint8).reshape(len(words), -1).T
    columns, chances = np.ascontiguousarray(columns), np.array(weights)
    places, rng = [words.index(it) for it in openers], np.random.default_rng(seed)
    counts = np.zeros((len(words), LOST), dtype=np.int64)
    for game in range(games):
        turns = _turns_taken(columns, chances, places[game % len(places)], rng)
        counts[np.arange(len(words)), turns - 1] += 1
        advance(1)
    return counts


def _turns_taken(
    columns: Columns, weights: NDArray[np.float64], opener: int, rng: np.random.Generator
) -> Indices:
    turns = np.full(len(weights), LOST)
    answers = np.arange(len(weights))  # Those still in play, with each group's side by side.
    guesses = np.full(len(weights), opener)
    for turn in range(1, LOST):
        is_won = guesses == answers
        turns[answers[is_won]] = turn
        answers, guesses = answers[~is_won], guesses[~is_won]
        if turn == TURNS or not len(answers):
            break
        codes = paired_codes(columns.take(guesses, axis=1), columns.take(answers, axis=1))
        # No two groups have the same guess, so a guess and its clue name a new group.
        order = np.argsort(codes, kind="stable")
        answers, groups = answers[order], (guesses << 8 | codes)[order]
        guesses = answers[_drawn(weights[answers], groups, rng)]
    return turns


def _drawn(weights: NDArray[np.float64], groups: Indices, rng: np.random.Generator) -> Indices:
    """For each item, the place of the one item of its group that was drawn, by weight."""
    starts = np.flatnonzero(np.diff(groups, prepend=-1))
    ends = np.append(starts[1:], len(groups))
    totals = np.append(0, np.cumsum(weights))
    targets = rng.uniform(totals[starts], totals[ends])
    places = np.searchsorted(totals, targets, side="right") - 1
    return np.repeat(np.minimum(places, ends - 1), ends - starts)


def paired_codes(guesses: Columns, answers: Columns) -> NDArray[np.uint8]:
    """The code of each guess's clue for the answer in the same column, as kernel.py has codes."""
    is_green = guesses == answers
    open_guesses, open_answers = guesses * ~is_green, answers * ~is_green
    codes = np.zeros(guesses.shape[1], dtype=np.uint8)
    for at, letters in enumerate(guesses):
        copies = (open_answers == letters).sum(axis=0, dtype=np.uint8)
        claimed = (open_guesses[:at] == letters).sum(axis=0, dtype=np.uint8)
        codes = 3 * codes + ((copies > claimed) | is_green[at]) + is_green[at]
    return codes
