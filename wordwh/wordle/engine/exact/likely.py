"""The best play found when a few words hold nearly all of the chance.

Only the likely words are searched. Every word is then played through the tree that was found, and
where the tree has nothing to say, the likeliest word left is guessed. So each mean is exactly that
of a way to win every game, and the best possible can only be lower. There is no turn limit.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from typing import NamedTuple

import numpy as np

from wordwh.wordle.engine.exact.arrays import Integers
from wordwh.wordle.engine.exact.ranking import Leaders
from wordwh.wordle.engine.exact.table import (
    EVERY_GUESS,
    SMALL_MEMO,
    TINY_MEMO,
    Branch,
    Budget,
    ClueTable,
    OutOfWorkError,
)
from wordwh.wordle.engine.exact.trees import branches_of
from wordwh.wordle.engine.kernel import letters_of, paired_codes
from wordwh.wordle.engine.limits import MAX_TURNS, NO_TREE
from wordwh.wordle.engine.outcomes import Advance, ignore_progress
from wordwh.wordle.engine.position import Position

LIKELY_SHARE = 0.99
LEAST_LIKELY_COUNT = 60  # With no more words than this, all are searched and a proof is tried.
MOST_LIKELY_COUNT = 2400  # Searching more than this improves an opener by under 0.001 guesses.
FEW_WORDS = 200  # Their search takes less time than clearing a memo of the usual size.
WIDTH = 8  # With unequal chances, the most promising guesses are nearly always the best.
SEARCH_SIZE = 40_000  # Guesses tried, times the likely words: about half a second.
MOST_TRIES = 100
PROOF_WORK = 10_000_000  # About a tenth of a second.


class Play(NamedTuple):
    """How the games go that begin with a guess."""

    guess: str
    mean_guesses: float
    total_guesses: int  # With each word counted once.
    is_proven: bool


class LikelySearch:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.chances = np.array(list(position.chances.values()))
        count = int(np.searchsorted(self.chances.cumsum(), LIKELY_SHARE)) + 1
        count = min(max(count, LEAST_LIKELY_COUNT), MOST_LIKELY_COUNT)
        rows = TINY_MEMO if count < FEW_WORDS else SMALL_MEMO
        # With the words first, a word's number in the table is its place in the position.
        words, weights = position.words, self.chances[:count].tolist()
        self.table = ClueTable(
            words[:count], [*words, *position.guesses], weights, hard=position.hard, memo_rows=rows
        )
        self.letters = np.ascontiguousarray(letters_of(self.table.words).T)  # By position.
        self.may_prove = len(words) <= LEAST_LIKELY_COUNT

    def best(
        self,
        top: int,
        *,
        among: Sequence[str] | None = None,
        tries: int | None = None,
        workers: int | None = None,
        advance: Advance = ignore_progress,
    ) -> list[Play]:
        """The `top` of the `tries` most promising guesses. A tie goes to the likelier word."""
        if among is not None and not among:
            return []
        tries = tries or max(min(SEARCH_SIZE // len(self.table.answers), MOST_TRIES), top + 2)
        number_of = self.table.number_of
        words = self.table.words if among is None else sorted(among, key=number_of.__getitem__)
        leaders, width = Leaders(self.table, top, MAX_TURNS, words), WIDTH
        # A proof's work must be the same on every machine, so no second thread may help it.
        tried = leaders.search(leaders.promising[:tries], width, 1 if self.may_prove else workers)
        with closing(tried):
            for _ in tried:
                advance(1)
        costs = leaders.costs
        if self.may_prove:
            with suppress(OutOfWorkError):
                list(leaders.search(leaders.rivals(), EVERY_GUESS, budget=Budget(PROOF_WORK)))
                costs, width = leaders.costs, EVERY_GUESS
        plays = [self._played(word, cost, width) for word, cost in costs.items()]
        return sorted(plays, key=lambda it: round(it.mean_guesses, 9))

    def play(self, guess: str) -> Play:
        """Any legal guess, even one that tells nothing."""
        table, number = self.table, self.table.number_of[guess]

        def searched(width: int, budget: Budget | None) -> Play:
            cost = table.search().cost_with(
                table.answers, number, MAX_TURNS, NO_TREE, width, budget
            )
            return self._played(guess, cost, width)

        if self.may_prove:
            with suppress(OutOfWorkError):
                return searched(EVERY_GUESS, Budget(PROOF_WORK))
        [play] = table.results(lambda width: searched(width, None), [WIDTH])
        return play

    def _played(self, guess: str, cost: int, width: int) -> Play:
        root = Branch(self.table.answers, cost, self.table.number_of[guess])
        lengths = self._lengths(root, width)
        mean = math.fsum(self.chances * lengths)
        return Play(guess, mean, int(lengths.sum()), width == EVERY_GUESS)

    def _lengths(self, root: Branch, width: int) -> Integers:
        """Play every word's game at once, a turn at a time."""
        lengths = np.zeros(len(self.chances), np.int64)
        open_words = np.arange(len(lengths))
        # The words that share all their clues so far are known by the likeliest of them.
        leads = np.zeros(len(lengths), np.int64)
        for branches in self._levels(root, width):
            guess_after = np.arange(len(lengths))
            for branch in branches:
                guess_after[branch.candidates[0]] = branch.guess
            guesses = guess_after[leads]
            lengths[open_words] += 1
            is_open = guesses != open_words
            if not is_open.any():
                break
            open_words, guesses, leads = open_words[is_open], guesses[is_open], leads[is_open]
            codes = paired_codes(*(self.letters.take(it, axis=1).T for it in (guesses, open_words)))
            _, firsts, groups = np.unique(
                leads << 16 | codes, return_index=True, return_inverse=True
            )
            leads = open_words[firsts][groups]
        return lengths

    def _levels(self, root: Branch, width: int) -> Iterator[list[Branch]]:
        """The tree's choices turn by turn, without end. Of two words it guesses the likelier."""
        branches, turns = [root], MAX_TURNS
        while True:
            yield branches
            branches = [
                following
                for branch in branches
                for following in branches_of(self.table, branch, turns, width, least_size=3)
            ]
            turns -= 1
