"""Every clue of some answers and guesses, and one thread's way to search them."""

import threading
import weakref
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from wordwh.parallel.workers import open_workers
from wordwh.wordle.engine.advice import legal_in_hard_mode
from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.exact import memo
from wordwh.wordle.engine.exact.arrays import (
    BEST,
    BLOCK,
    COST,
    GROUP_COUNT,
    GUESS_BITS,
    GUESS_MASK,
    LANES,
    MAX_WORK,
    NO_GUESS,
    SIZE,
    START,
    WORK,
    Arrays,
    Candidates,
)
from wordwh.wordle.engine.exact.bounds import scan
from wordwh.wordle.engine.exact.columns import fill, numbered
from wordwh.wordle.engine.exact.guess_queue import enqueue
from wordwh.wordle.engine.exact.recursion import cost_with
from wordwh.wordle.engine.kernel import clue_of
from wordwh.wordle.engine.limits import MAX_PAIRS_HELD, MAX_TURNS, NO_TREE, check_pair_count
from wordwh.wordle.engine.weights import shares_of, whole_units

Item = TypeVar("Item")
Result = TypeVar("Result")

EVERY_GUESS = 1 << GUESS_BITS  # The width of an exact search.
ENDLESS = 1 << 62
TINY_MEMO, SMALL_MEMO, LARGE_MEMO = 1 << 14, 1 << 18, 1 << 22  # Rows of 64 bytes.


class OutOfWorkError(Exception):
    """The search used up the work that it was allowed, or was stopped."""


@dataclass
class Budget:
    """The work that a search may still do. Unlike time, it is the same on every machine."""

    work: int


class Branch(NamedTuple):
    """The candidates that give one clue, what they cost after it, and the guess to play."""

    candidates: Candidates
    cost: int
    guess: int


class ClueTable:
    def __init__(
        self,
        answers: Sequence[str],
        guesses: Sequence[str],
        weights: Sequence[float] | None = None,
        *,
        hard: bool = False,
        memo_rows: int = SMALL_MEMO,
    ) -> None:
        """`guesses` includes the answers."""
        check_pair_count(len(guesses), len(answers), MAX_PAIRS_HELD)
        units = (
            np.array(whole_units(weights), np.uint32)
            if weights
            else np.ones(len(answers), np.uint32)
        )
        order = np.argsort(-units.astype(np.int64), kind="stable")
        self.words = list(dict.fromkeys([*(answers[at] for at in order), *guesses]))
        self.number_of = {word: number for number, word in enumerate(self.words)}
        self.answers = np.arange(len(answers), dtype=np.uint32)
        self.is_weighted = bool(weights)
        self.is_hard = hard
        self.length = len(answers[0])
        self.weights = units[order]
        self.shares = np.array(shares_of(weights or [1] * len(answers)))[order]  # Not rounded.
        letters = numbered(self.words)
        self.clues = np.zeros((len(answers), len(letters)), letters.dtype)
        fill(self.clues, letters[: len(answers)], letters)
        self.letters = np.ascontiguousarray(letters.T[: self.length if hard else 0])
        key_count = 2 * len(answers) + (int(letters.max()) + 1) * (self.length + 1)
        self.keys = (np.random.PCG64(0).random_raw(key_count) >> 1).astype(np.int64)
        self.memo = np.zeros(memo_rows * memo.ROW, np.int64)
        self._searches: dict[int, Search] = {}
        self.is_stopped = False

    def weight(self, candidates: Candidates) -> int:
        return int(self.weights[candidates].sum())

    def rounding_error(self, candidates: Candidates) -> float:
        """The most by which any candidate's share of their weight is off."""
        rounded, true = self.weights[candidates], self.shares[candidates]
        return float(np.abs(rounded / rounded.sum() - true / true.sum()).max())

    def narrowed(self, candidates: Candidates, turns: Sequence[Turn]) -> "ClueTable":
        """The table of the candidates that these turns leave."""
        legal = legal_in_hard_mode(self.words, turns) if self.is_hard else self.words
        answers = [self.words[at] for at in candidates]
        return ClueTable(answers, legal, self.shares[candidates].tolist(), hard=self.is_hard)

    def groups(self, candidates: Candidates, guess: int) -> list[Candidates]:
        """The candidates by the clue that they give, smallest group first, without the win."""
        others = candidates[candidates != guess]
        codes = self.clues[others, guess]
        return sorted((others[codes == code] for code in np.unique(codes)), key=len)

    def turn(self, guess: int, answer: int) -> Turn:
        return Turn(self.words[guess], clue_of(int(self.clues[answer, guess]), self.length))

    def search(self) -> "Search":
        """The calling thread's own."""
        thread = threading.get_ident()
        if thread not in self._searches:
            self._searches[thread] = Search(self)
        return self._searches[thread]

    def results(
        self, function: Callable[[Item], Result], items: Iterable[Item], workers: int | None = 1
    ) -> Generator[Result, None, None]:
        """Search on other threads, so that this one hears Ctrl-C. Leaving early stops them."""
        with open_workers(workers, None) as pool:
            try:
                yield from pool.results(function, ((item,) for item in items))
            finally:
                self.is_stopped = True
                for search in list(self._searches.values()):
                    search.arrays.counters[MAX_WORK] = -1
                pool.executor.shutdown(cancel_futures=True)
                self._searches.clear()
                self.is_stopped = False


class Search:
    def __init__(self, table: ClueTable) -> None:
        # The table holds its searches. With no cycle, their memory is freed as soon as it is.
        self.table: ClueTable = weakref.proxy(table)
        answer_count, guess_count = table.clues.shape
        code_count = 3**table.length
        is_marked = table.clues.itemsize == 1
        self.arrays = Arrays(
            table.clues,
            table.clues.view("<i8"),
            table.weights,
            table.letters,
            table.keys,
            table.memo,
            members=np.empty((MAX_TURNS, answer_count), np.uint32),
            groups=np.empty((MAX_TURNS, min(answer_count, code_count), BEST + 1), np.int64),
            queues=np.empty((MAX_TURNS, len(table.words)), np.int64),
            losses=np.empty(guess_count, table.weights.dtype),
            flags=np.empty(2 * BLOCK, np.uint8),
            marks=np.zeros(256 * LANES if is_marked else 0, np.uint32),
            stamps=np.zeros(code_count, np.int64),
            counters=np.array([0, ENDLESS, 0, 0]),
        )

    def cost_with(
        self,
        candidates: Candidates,
        guess: int,
        turns: int,
        limit: int = NO_TREE,
        width: int = EVERY_GUESS,
        budget: Budget | None = None,
    ) -> int:
        """The least cost of playing `guess`, or else a bound of at least `limit`."""
        counters = self.arrays.counters
        counters[WORK], counters[MAX_WORK] = 0, budget.work if budget else ENDLESS
        if self.table.is_stopped or counters[MAX_WORK] < 0:
            raise OutOfWorkError
        if width >= len(self.table.words):
            width = EVERY_GUESS  # So that all exact searches share what the memo has.
        limit = min(limit, NO_TREE)
        cost = cost_with(self.arrays, candidates, guess, turns, limit, width, 0)
        if budget:
            budget.work -= int(counters[WORK])
        if counters[WORK] > counters[MAX_WORK]:
            raise OutOfWorkError
        return cost

    def branches(self, least_size: int = 1) -> list[Branch]:
        """The groups of the last call to cost_with, if its result was exact."""
        members, groups = self.arrays.members[0], self.arrays.groups[0]
        rows = groups[: self.arrays.counters[GROUP_COUNT], [START, SIZE, COST, BEST]].tolist()
        return [
            Branch(members[at : at + size].copy(), cost, best)
            for at, size, cost, best in rows
            if size >= least_size
        ]

    def losses(self, candidates: Candidates, last_guess: int = NO_GUESS) -> Candidates:
        """By guess, the weight that cannot be won with it and one more turn.

        In hard mode, the clue that `last_guess` gave these candidates forbids some guesses.
        """
        hinting = last_guess if self.table.is_hard else NO_GUESS
        scan(self.arrays, candidates, hinting, int(self.table.clues[candidates[0], last_guess]), 0)
        return self.arrays.losses[: len(self.table.words)].copy()

    def bounds(self, candidates: Candidates) -> dict[int, int]:
        """A lower bound for each guess that tells anything, most promising first."""
        arrays = self.arrays
        scan(arrays, candidates, NO_GUESS, 0, 0)
        count, _ = enqueue(arrays.weights, arrays.losses, candidates, NO_TREE, arrays.queues[0])
        packed = np.sort(arrays.queues[0, :count]).tolist()
        return {item & GUESS_MASK: item >> GUESS_BITS for item in packed}
