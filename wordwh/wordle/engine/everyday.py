"""A player who opens with a popular word, and then guesses some word that fits every clue.

One pass plays a game for every answer. Answers that have given the same clues so far form a group,
which is also all the words that fit them, so one guess is drawn for each group. If none of them
comes to mind, the turn is wasted.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.engine.outcomes import Advance, ignore_progress

Indices = NDArray[np.intp]
Columns = NDArray[np.uint8]  # A row per position and a column per word, of five letters at most.

LOST = TURNS + 1


class _Player(NamedTuple):
    columns: Columns
    weights: NDArray[np.float64]
    log_misses: NDArray[np.float64]  # Of each word's chance of not coming to mind.


def game_counts(
    words: Sequence[str],
    weights: Sequence[float],
    recalls: Sequence[float],
    openers: Sequence[str],
    games: int,
    seed: int,
    advance: Advance = ignore_progress,
) -> NDArray[np.int64]:
    """For each word as the answer, how many games took 1, 2 and so on up to LOST guesses.

    The words are ASCII, and the openers take turns. `recalls` has each word's chance, below 1, of
    coming to mind in a turn. If any word that fits does, the guess is drawn by `weights`.
    """
    columns = np.frombuffer("".join(words).encode("ascii"), np.uint8).reshape(len(words), -1).T
    player = _Player(np.ascontiguousarray(columns), np.array(weights), np.log1p(-np.array(recalls)))
    places, rng = [words.index(it) for it in openers], np.random.default_rng(seed)
    counts = np.zeros((len(words), LOST), dtype=np.int64)
    for game in range(games):
        turns = _turns_taken(player, places[game % len(places)], rng)
        counts[np.arange(len(words)), turns - 1] += 1
        advance(1)
    return counts


def _turns_taken(player: _Player, opener: int, rng: np.random.Generator) -> Indices:
    columns, count = player.columns, len(player.weights)
    turns = np.full(count, LOST)
    answers = np.arange(count)  # Those still in play, with each group's side by side.
    guesses, is_played = np.full(count, opener), np.ones(count, dtype=np.bool_)
    for turn in range(1, LOST):
        is_open = (guesses != answers) | ~is_played
        turns[answers[~is_open]] = turn
        answers, guesses, is_played = answers[is_open], guesses[is_open], is_played[is_open]
        if turn == TURNS or not len(answers):
            break
        # A wasted turn gives all its group the same code, so the group stays as it is.
        codes = paired_codes(columns.take(guesses, 1), columns.take(answers, 1)) * is_played
        # No two groups have the same guess, so a guess and its clue name a new group.
        order = np.argsort(codes, kind="stable")
        answers, groups = answers[order], (guesses << 8 | codes)[order]
        starts = np.flatnonzero(np.diff(groups, prepend=-1))
        sizes = np.diff(starts, append=len(answers))
        guesses = np.repeat(answers[_drawn(player.weights[answers], starts, rng)], sizes)
        all_missed = np.exp(np.add.reduceat(player.log_misses[answers], starts))
        is_played = np.repeat(rng.random(len(starts)) >= all_missed, sizes)
    return turns


def _drawn(weights: NDArray[np.float64], starts: Indices, rng: np.random.Generator) -> Indices:
    """For each group, the place of one of its items, drawn by weight."""
    ends, totals = np.append(starts[1:], len(weights)), np.append(0, np.cumsum(weights))
    targets = rng.uniform(totals[starts], totals[ends])
    # Rounding can put a target at the very end of its group.
    places: Indices = np.minimum(np.searchsorted(totals, targets, side="right"), ends) - 1
    return places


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
