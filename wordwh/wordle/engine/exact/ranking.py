"""The best first guesses, by the cost of whole games."""

import threading
from collections.abc import Callable, Generator, Iterable, Sequence

from wordwh.errors import UserError
from wordwh.wordle.engine.exact.table import EVERY_GUESS, Budget, ClueTable, OutOfWorkError
from wordwh.wordle.engine.limits import DEFAULT_WIDTH, MAX_TURNS, NO_TREE
from wordwh.wordle.engine.outcomes import Advance, Verdict, ignore_progress

# Each is about two seconds' work. A proof for more candidates would never fit into it.
QUICK_WORK = PROOF_WORK = 150_000_000
MOST_CANDIDATES_PROVEN = 400
WIDTHS = (DEFAULT_WIDTH, 4)  # The second is for words so alike that the first runs out of work.
STEPS = 3  # The searches of widen.
TOO_ALIKE = (
    f"these words are so alike that no way was found to win every game in {MAX_TURNS} turns, "
    "which is the limit. Use a list with more legal guesses."
)


class Leaders:
    """The `top` cheapest guesses so far. Every further guess is searched only to beat them."""

    def __init__(self, table: ClueTable, top: int, turns: int, words: Sequence[str]) -> None:
        """Only `words` are ranked, and a tie goes to the earlier."""
        self.table, self.top, self.turns = table, top, turns
        self.costs: dict[str, int] = {}  # Best first.
        self._order = {word: at for at, word in enumerate(words)}
        self._lock = threading.Lock()
        bounds = table.search().bounds(table.answers)
        self._bounds = {table.words[guess]: bound for guess, bound in bounds.items()}
        # A guess that tells nothing has no bound, and is left out.
        self.promising = [word for word in self._bounds if word in self._order]

    @property
    def shortlist(self) -> list[str]:
        """The guesses that make the most groups. The best of all are nearly always among them."""
        return self.promising[: 5 + 10 * self.top]

    def add(self, word: str, cost: int) -> None:
        with self._lock:
            costs = self.costs | {word: min(cost, self.costs.get(word, cost))}
            best = sorted(costs, key=lambda it: (costs[it], self._order[it]))[: self.top]
            self.costs = {it: costs[it] for it in best}

    def limit(self, word: str) -> int:
        """The guess is of no interest unless it costs less than this."""
        costs = self.costs
        if word in costs:
            return costs[word] + 1
        if len(costs) < self.top:
            return NO_TREE
        last = next(reversed(costs))
        return costs[last] + (self._order[word] < self._order[last])

    def rivals(self) -> Iterable[str]:
        """The guesses that could still lead, each at the moment when it is asked for."""
        return (word for word in self.promising if self._bounds[word] < self.limit(word))

    def search(
        self,
        words: Iterable[str],
        width: int,
        workers: int | None = 1,
        budget: Budget | None = None,
    ) -> Generator[Verdict, None, None]:
        """Try these guesses. The verdicts hold for trees of this width."""

        def verdict(word: str) -> Verdict:
            table, limit = self.table, self.limit(word)
            cost = self._bounds[word]
            if cost < limit:
                search, guess = table.search(), table.number_of[word]
                cost = search.cost_with(table.answers, guess, self.turns, limit, width, budget)
            if cost < limit:
                self.add(word, cost)
            return Verdict(word, cost, cost < limit or cost == NO_TREE)

        return self.table.results(verdict, words, workers)


def widen(
    search: Callable[[int, Budget | None], object], advance: Advance, *, may_prove: bool = True
) -> bool:
    """Run a greedy search, a wide one and an exact one, each while its work lasts.

    Says whether the exact one finished. Each has one thread, so that the work, and so the result,
    is always the same.
    """

    def finishes(width: int, budget: Budget | None) -> bool:
        try:
            search(width, budget)
        except OutOfWorkError:
            return False
        return True

    search(1, None)
    advance(1)
    for width in WIDTHS:
        if finishes(width, Budget(QUICK_WORK)):
            break
    advance(1)
    is_proven = may_prove and finishes(EVERY_GUESS, Budget(PROOF_WORK))
    advance(1)
    return is_proven


def best_in_seconds(
    table: ClueTable, top: int, words: Sequence[str], advance: Advance = ignore_progress
) -> tuple[dict[str, int], bool]:
    """The `top` of `words` with no turn limit, and whether they and their costs are proven."""
    leaders = Leaders(table, top, MAX_TURNS, words)
    by_width: dict[int, Iterable[str]] = {1: leaders.promising[:top], EVERY_GUESS: leaders.rivals()}

    def search(width: int, budget: Budget | None) -> None:
        list(leaders.search(by_width.get(width, leaders.shortlist), width, budget=budget))
        if len(leaders.costs) < min(top, len(leaders.promising)):
            raise UserError(TOO_ALIKE)

    is_proven = widen(search, advance, may_prove=len(table.answers) <= MOST_CANDIDATES_PROVEN)
    return leaders.costs, is_proven
