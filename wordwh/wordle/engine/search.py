"""The search for the cheapest way to finish every game after one first clue.

It is branch and bound over the `width` guesses with the lowest estimated cost at each position.
That shortlist does not depend on the bound, so the result is the best tree of such guesses, and a
wider search is never worse. The recursion is in Python, so that Ctrl-C can interrupt it.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwh.wordle.engine.clues import GREEN, HardRule, Turn
from wordwh.wordle.engine.guess_costs import Numbers, guess_costs, marginal_costs
from wordwh.wordle.engine.kernel import Codes, clue_of, code_of, letters_of, obeys

Game = tuple[Turn, ...]  # Its last guess is the answer.
Candidates = tuple[int, ...]  # Answers, by number.


class Plan(NamedTuple):
    """What to guess, and the plan after each clue. One or two candidates need no plan."""

    cost: int
    guess: int
    branches: dict[int, "Plan"]


class Position(NamedTuple):
    """All that decides the rest of a game. In hard mode that includes the hints to be reused."""

    candidates: Candidates
    turns_left: int
    rule: HardRule


@dataclass(slots=True)
class Memo:
    shortlist: NDArray[np.int64]  # Rows of (guess, least cost), most promising first.
    least_cost: int = 0  # No plan costs less. It is exact once there is a plan.
    plan: Plan | None = None


class Lexicon:
    """The legal guesses, by number."""

    def __init__(self, words: Sequence[str], hard: bool) -> None:
        self.words = words
        self.hard = hard
        self.letters = letters_of(words)
        self.length = len(words[0])
        self.number_of = {word: number for number, word in enumerate(words)}


class Search:
    """Each first clue has its own search. No answer follows two clues, so they share nothing."""

    def __init__(self, answers: Sequence[str], clues: Codes, lexicon: Lexicon, width: int) -> None:
        """`clues` has a row for each of these answers and a column per legal guess."""
        self.clues = clues
        self.lexicon = lexicon
        self.width = width
        self.was_exhaustive = True  # Until the width leaves a guess untried.
        # No tree costs less, at any width. The first position's scan of every guess raises it.
        self.lower_bound = 2 * len(answers) - 1
        self.guess_of_answer = np.array([lexicon.number_of[word] for word in answers], np.uint32)
        self.win = code_of(GREEN * lexicon.length)
        sizes = np.zeros(self.win + 1, dtype=np.uint32)
        marginal = marginal_costs(len(answers))
        self.costs = partial(guess_costs, clues, marginal, sizes)
        self.memos: dict[Position, Memo] = {}
        self.rules: dict[tuple[int, int], HardRule] = {}
        self.legal = {HardRule(): np.arange(len(lexicon.words), dtype=np.uint32)}

    def games_after(self, first: Turn, turns_left: int) -> list[Game]:
        """The rest of each game, or nothing if no tree was found."""
        candidates = tuple(range(len(self.guess_of_answer)))
        if len(candidates) <= 2:
            return list(self._games(candidates, None)) if len(candidates) <= turns_left else []
        opener = self.lexicon.number_of[first.guess]
        rule = self._rule_after(opener, code_of(first.clue), HardRule())
        plan = self._best(Position(candidates, turns_left, rule), sys.maxsize)
        return list(self._games(candidates, plan)) if plan else []

    def _best(self, position: Position, limit: int) -> Plan | None:
        """The cheapest plan for three or more candidates, if it costs less than `limit`."""
        if position.turns_left < 2:
            return None
        memo = self.memos.get(position)
        if memo is None:
            memo = self.memos[position] = Memo(self._shortlist(position))
        if memo.plan is None and memo.least_cost < limit:
            to_beat = limit
            for guess, least_cost in memo.shortlist.tolist():
                if least_cost < to_beat and (plan := self._plan_with(guess, position, to_beat)):
                    memo.plan, to_beat = plan, plan.cost
            memo.least_cost = to_beat
        return memo.plan if memo.least_cost < limit else None

    def _plan_with(self, guess: int, position: Position, limit: int) -> Plan | None:
        """The cheapest plan that starts with `guess`, if it costs less than `limit`."""
        groups = self._split(position.candidates, guess)
        groups.pop(self.win, None)
        # Start from the least that each group can cost, and put in its true cost once known.
        cost = len(position.candidates) + sum(2 * len(group) - 1 for group in groups.values())
        branches = {}
        # Largest first: they are the likeliest to break the limit.
        for code, group in sorted(groups.items(), key=lambda item: -len(item[1])):
            if len(group) <= 2:
                break
            cost -= 2 * len(group) - 1
            rule = self._rule_after(guess, code, position.rule)
            plan = self._best(Position(tuple(group), position.turns_left - 1, rule), limit - cost)
            if plan is None:
                return None
            branches[code] = plan
            cost += plan.cost
        return Plan(cost, guess, branches)

    def _shortlist(self, position: Position) -> NDArray[np.int64]:
        candidates = np.array(position.candidates, dtype=np.uint32)
        largest = 1 if position.turns_left == 2 else len(candidates) - 1
        guesses, least, _ = self.costs(candidates, self.guess_of_answer[candidates], largest)
        # Any other word costs 2n or more, so a candidate that costs at most 2n is the best guess.
        if len(least) and least[best := least.argmin()] <= 2 * len(candidates):
            self._raise_lower_bound(position, least)
            return np.array([[guesses[best], least[best]]])
        guesses, least, estimated = self.costs(candidates, self.legal[position.rule], largest)
        self._raise_lower_bound(position, least)
        self.was_exhaustive &= len(guesses) <= self.width
        order = _indexes_of_smallest(estimated, self.width)
        return np.column_stack((guesses[order], least[order]))

    def _raise_lower_bound(self, position: Position, least: NDArray[np.int64]) -> None:
        if len(least) and len(position.candidates) == len(self.guess_of_answer):
            self.lower_bound = int(least.min())

    def _rule_after(self, guess: int, code: int, rule_before: HardRule) -> HardRule:
        """A legal guess repeats every earlier hint, so its clue alone gives the new rule."""
        if not self.lexicon.hard:
            return rule_before
        rule = self.rules.get((guess, code))
        if rule is None:
            rule = self.rules[guess, code] = HardRule.after([self._turn(guess, code)])
        if rule not in self.legal:
            before: Numbers = self.legal[rule_before]
            self.legal[rule] = before[obeys(self.lexicon.letters[before], rule)]
        return rule

    def _split(self, candidates: Sequence[int], guess: int) -> dict[int, list[int]]:
        groups = defaultdict(list)
        for answer, code in zip(candidates, self.clues[candidates, guess].tolist(), strict=True):
            groups[code].append(answer)
        return groups

    def _turn(self, guess: int, code: int) -> Turn:
        return Turn(self.lexicon.words[guess], clue_of(code, self.lexicon.length))

    def _games(self, candidates: Sequence[int], plan: Plan | None) -> Iterator[Game]:
        guess = plan.guess if plan else int(self.guess_of_answer[candidates[0]])
        for code, group in self._split(candidates, guess).items():
            turn = self._turn(guess, code)
            if code == self.win:
                yield (turn,)
            else:
                branch = plan.branches.get(code) if plan else None
                yield from ((turn, *rest) for rest in self._games(group, branch))


def _indexes_of_smallest(values: NDArray[np.int64], count: int) -> NDArray[np.int64]:
    """Smallest first. Ties go to the earlier index, on every machine."""
    keys = values * len(values) + np.arange(len(values))
    if len(keys) > count:
        keys = np.partition(keys, count)[:count]
    return np.sort(keys) % max(len(values), 1)
