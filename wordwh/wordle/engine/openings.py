"""The words that tell most when they are always played first, whatever their clues.

An opening splits the n answers into groups that share all its clues. Its cost is the sum of
c·log₂c over the groups' sizes c, and its entropy is log₂n − cost/n, so the cheapest is the best.
Costs are kept in whole units, which add up the same in any order.

Both searches work in rounds of a fixed size, so their results do not depend on the threads.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, islice
from typing import Any, NamedTuple

import numpy as np

from wordwh.wordle.engine import opening_kernel
from wordwh.wordle.engine.kernel import clue_blocks, letters_of
from wordwh.wordle.engine.limits import MAX_PAIRS_HELD, check_pair_count
from wordwh.wordle.engine.opening_kernel import Numbers
from wordwh.wordle.engine.outcomes import Advance

# Calls a function with each tuple of arguments, perhaps in threads, and gives the results in order.
Spread = Callable[[Callable[..., Any], Iterable[tuple[Any, ...]]], Iterator[Any]]

UNITS_PER_BIT = 2**32
NO_LIMIT = 2**62
ROUND_SIZE = 32
MAX_LETTERS = 32
# Clues that the search for a pair may read before it settles for the best found.
MAX_PAIR_WORK = 60_000_000_000
# A search for more words starts from this many openings of each shorter length.
START_COUNT = 160
CLIMB_ROUNDS = 40
# Each word that is replaced offers at least this many others, so that the climb has choices.
CLIMB_BRANCHES = 10
# Only this many guesses are tried in its place: those with the most telling unplayed letters.
SHORTLIST_SIZE = 1000


class Opening(NamedTuple):
    cost: int
    guesses: tuple[int, ...]  # In rising order.


class Found(NamedTuple):
    openings: list[Opening]  # Best first.
    is_complete: bool  # Whether every other opening was ruled out.


class Splits:
    """How each guess splits the answers. A guess is known by its index in `guesses`, best first."""

    def __init__(self, answers: Sequence[str], guesses: Sequence[str]) -> None:
        check_pair_count(len(guesses), len(answers), MAX_PAIRS_HELD)
        self.answers = answers
        sizes = np.arange(len(answers) + 1)
        self.size_costs = np.rint(sizes * np.log2(sizes.clip(1)) * UNITS_PER_BIT).astype(np.int64)
        self.growth_costs = np.diff(self.size_costs)
        self.clues = np.empty((len(guesses), len(answers)), np.uint16)
        self._fill_clues(guesses)
        (alone,) = self.costs_given([[]])
        order = np.argsort(alone, kind="stable")
        self.guesses = [guesses[at] for at in order]
        self._fill_clues(self.guesses)  # Again, since reordering would hold two copies.
        # The answers and the guesses that hold each of the commonest letters.
        holders: dict[str, list[int]] = {}
        for at, answer in enumerate(answers):
            for letter in dict.fromkeys(answer):
                holders.setdefault(letter, []).append(at)
        letters = sorted(holders, key=lambda it: -len(holders[it]))[:MAX_LETTERS]
        self.answers_with = [holders[letter] for letter in letters]
        self.has_letter = np.array([[it in word for word in self.guesses] for it in letters])

    def _fill_clues(self, guesses: Sequence[str]) -> None:
        start = 0
        for block in clue_blocks(letters_of(guesses), letters_of(self.answers)):
            self.clues[start : start + len(block)] = block
            start += len(block)
        opening_kernel.renumber(self.clues)

    def costs_given(self, subsets: Sequence[Sequence[int]]) -> Numbers:
        members = np.array([answer for subset in subsets for answer in subset], np.uint32)
        ends = np.cumsum([len(subset) for subset in subsets], dtype=np.int64)
        return opening_kernel.split_costs(self.clues, members, ends, self.size_costs)

    def groups(self, guesses: Sequence[int]) -> tuple[Numbers, Numbers]:
        """The number of each answer's group after these guesses, and the size of each group."""
        group_of = np.zeros(len(self.answers), np.int64)
        for guess in guesses:
            group_of = np.unique(group_of << 16 | self.clues[guess], return_inverse=True)[1]
        return group_of, np.bincount(group_of)

    def opening(self, guesses: Sequence[int]) -> Opening:
        return Opening(int(self.size_costs[self.groups(guesses)[1]].sum()), tuple(sorted(guesses)))

    def entropy_bits(self, opening: Opening) -> float:
        return float(self.size_costs[-1] - opening.cost) / UNITS_PER_BIT / len(self.answers)

    def extended(
        self, played: Sequence[int], top: int, limit: int = NO_LIMIT, among: Numbers | None = None
    ) -> tuple[list[Opening], int]:
        """The best openings under `limit` that add one guess, and the work that they took."""
        if among is None:
            among = np.delete(np.arange(len(self.guesses)), list(played))
        group_of, sizes = self.groups(played)
        # Largest groups first. An answer that is alone already costs nothing.
        open_sizes = -np.sort(-sizes[sizes > 1])
        members = np.lexsort((group_of, -sizes[group_of]))[: open_sizes.sum()].astype(np.uint32)
        costs, added = np.full(top, limit), np.zeros(top, np.int64)
        work = opening_kernel.cheapest_additions(
            self.clues, among, members, np.cumsum(open_sizes), self.growth_costs, costs, added
        )
        found = zip(costs.tolist(), added.tolist(), strict=True)
        return [Opening(it, tuple(sorted((*played, at)))) for it, at in found if it < limit], work


def best_openings(
    splits: Splits,
    word_count: int,
    kept: Sequence[int],
    top: int,
    spread: Spread,
    progress: Callable[[str, int], Advance],
) -> Found:
    """The best openings of `word_count` different guesses that include those `kept`."""
    if word_count == len(kept):
        return Found([splits.opening(kept)], True)
    if word_count == len(kept) + 1:
        return Found(splits.extended(kept, top)[0], True)
    if word_count == 2:
        return _best_pairs(splits, top, spread, progress("First words", len(splits.guesses)))
    return _climb(splits, word_count, kept, top, spread, progress("Rounds", CLIMB_ROUNDS))


class _PairBounds:
    """Lower bounds on the costs of pairs, which rule out most without a look at their clues.

    A guess's clue shows whether the answer has each of the guess's letters. So after it, a second
    guess tells no more than it would to someone who knew just that about one of those letters.
    """

    def __init__(self, splits: Splits) -> None:
        subsets = [[], *splits.answers_with]
        costs = splits.costs_given(subsets)
        counts = np.array([len(subset) for subset in subsets])
        before = splits.size_costs[counts] + splits.size_costs[len(splits.answers) - counts]
        # Row 0 is for knowing nothing, and the others are for knowing about one letter each.
        self.savings = before[:, None] - costs
        self.alone = costs[0]
        self.applies = np.vstack([np.ones(len(splits.guesses), bool), splits.has_letter])
        self.rounding = 2 * len(splits.answers) + 2  # Half a unit for each group of four costs.

    def partners(self, first: int, limit: int) -> Numbers:
        """The guesses after `first` that might cost less than `limit` with it."""
        savings = self.savings[self.applies[:, first], first + 1 :].min(axis=0)
        seconds = first + 1 + np.flatnonzero(self.alone[first] - savings - self.rounding < limit)
        # The same again, with the two guesses' roles exchanged.
        offered = np.where(self.applies[:, seconds], self.savings[:, first, None], NO_LIMIT)
        return seconds.compress(self.alone[seconds] - offered.min(axis=0) - self.rounding < limit)


def _best_pairs(splits: Splits, top: int, spread: Spread, advance: Advance) -> Found:
    bounds = _PairBounds(splits)

    def pairs_with(first: int, limit: int) -> tuple[list[Opening], int]:
        seconds = bounds.partners(first, limit)
        return splits.extended([first], top, limit, seconds) if len(seconds) else ([], 0)

    best: list[Opening] = []
    work = 0
    for start in range(0, len(splits.guesses), ROUND_SIZE):
        limit = best[-1].cost if len(best) == top else NO_LIMIT
        if limit == 0 or work > MAX_PAIR_WORK:
            advance(len(splits.guesses) - start)
            return Found(best, limit == 0)
        firsts = range(start, min(start + ROUND_SIZE, len(splits.guesses)))
        for pairs, its_work in spread(pairs_with, ((first, limit) for first in firsts)):
            best, work = sorted(best + pairs)[:top], work + its_work
            advance(1)
    return Found(best, True)


def _climb(
    splits: Splits, word_count: int, kept: Sequence[int], top: int, spread: Spread, advance: Advance
) -> Found:
    """Build good openings a word at a time. Then replace each word of the best ones in turn."""
    branches = max(top, CLIMB_BRANCHES)
    # A letter tells most if it is in half of the answers.
    worths = np.array([min(len(it), len(splits.answers) - len(it)) for it in splits.answers_with])

    def extended(stem: tuple[int, ...], count: int) -> list[Opening]:
        is_new = ~splits.has_letter[:, list(stem)].any(axis=1)
        order = np.argsort(-worths[is_new] @ splits.has_letter[is_new], kind="stable")
        shortlist = order[~np.isin(order, stem)][:SHORTLIST_SIZE]
        return splits.extended(stem, count, among=np.sort(shortlist))[0]

    def extensions(stems: Iterable[tuple[int, ...]], count: int) -> set[Opening]:
        return set().union(*spread(extended, ((stem, count) for stem in stems)))

    def untried_stems() -> Iterator[tuple[int, ...]]:
        for opening in sorted(pool):
            for stem in combinations(opening.guesses, word_count - 1):
                if stem not in tried and set(kept) <= set(stem):
                    tried.add(stem)
                    yield stem

    pool = extensions([tuple(kept)], START_COUNT)
    for _ in range(word_count - len(kept) - 1):
        pool = extensions([it.guesses for it in sorted(pool)[:START_COUNT]], branches)
    tried: set[tuple[int, ...]] = set()
    for _ in range(CLIMB_ROUNDS):
        pool |= extensions(list(islice(untried_stems(), ROUND_SIZE)), branches)
        advance(1)
    return Found(sorted(pool)[:top], False)
