"""Searching for an opener's strategy, unless one as good is stored."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.output.rows import Rows, rows_of
from wordwh.text import counted
from wordwh.warehouse.job import Job
from wordwh.wordle.engine.limits import MAX_PAIRS_HELD, NO_TREE
from wordwh.wordle.engine.outcomes import DeadEnd, Game, Verdict
from wordwh.wordle.lists import WordleList
from wordwh.wordle.stored_strategies import StrategyStore, Summary

if TYPE_CHECKING:
    from wordwh.wordle.engine.exact.table import ClueTable


class NoTreeError(UserError):
    """The search found no way to win every game in time from this opener."""


@dataclass
class Planner:
    job: Job
    words: WordleList
    hard: bool = False
    workers: int | None = None
    is_long: bool = False

    @cached_property
    def table(self) -> "ClueTable":
        """Kept from one opener to the next, for what its memo has learned."""
        return self.words.table(hard=self.hard, is_long=self.is_long)

    @property
    def store(self) -> StrategyStore:
        return StrategyStore(self.words, "hard" if self.hard else "normal")

    def plan(self, opener: str, width: int | None) -> str:
        """Search, store the tree, and say what came of it. With no width, this is a proof."""
        from wordwh.wordle.engine.exact.trees import best_tree, cost_of, lower_bound

        name, is_proof = self.words.spelled(opener), width is None
        width = width or len(self.words.stored_guesses)
        with self.job.reading() as warehouse:
            before = self.store.summary(warehouse, opener)
        if before and (before.is_proven if is_proof else before.width >= width):
            kind = "proven best" if before.is_proven else f"best found at width {before.width:,}"
            return f"{name}: the {kind} is stored. Nothing changed."
        advance = self.job.progress(f"Searching {name}", len(self.words.answers))
        games: list[Game] = []
        least_cost = 0
        for table in self._tables(opener):
            tree = best_tree(table, opener, width=width, workers=self.workers, advance=advance)
            if isinstance(tree, DeadEnd):
                raise self._no_tree(opener, tree, width, is_proof=is_proof)
            games += tree
            least_cost += cost_of(table, tree) if is_proof else lower_bound(table, opener)
        with self.job.resuming() as warehouse:
            bound = Verdict(opener, least_cost, is_exact=is_proof)
            after = self.store.keep_better(warehouse, bound, width, games)
        was = f"; width {before.width:,} gave {self._score(before)}" if before else ""
        return f"{name}: {'proven best' if is_proof else 'best found'}, {self._score(after)}{was}."

    def rows(self, openers: Sequence[str], *, with_bounds: bool) -> Rows:
        query = sql_file("wordle/strategies_with_bounds" if with_bounds else "wordle/strategies")
        key = {"name": self.words.name, "mode": self.store.mode}
        spelled = list(map(self.words.spelled, openers))
        with self.job.reading() as warehouse:
            return rows_of(warehouse.relation(query, openers=spelled, **key))

    def _tables(self, opener: str) -> Iterable["ClueTable"]:
        """Weights are rounded over the whole list, so only a list without them comes in parts."""
        from wordwh.wordle.engine.exact.trees import tables_by_first_clue

        words = self.words
        if words.weights or len(words.answers) * len(words.guesses) <= MAX_PAIRS_HELD:
            return [self.table]
        return tables_by_first_clue(opener, words.answers, words.guesses, hard=self.hard)

    def _no_tree(self, opener: str, end: DeadEnd, width: int, *, is_proof: bool) -> NoTreeError:
        name = self.words.spelled(opener)
        cause = f"its clue {end.clue} leaves {end.answer_count:,} answers that are too much alike."
        if is_proof:
            with self.job.resuming() as warehouse:
                verdict = Verdict(opener, NO_TREE, is_exact=True)
                self.store.add_bounds(warehouse, [verdict], "wordle strategy", opener=name)
            return NoTreeError(
                f"it is proven that no tree from {name} always wins within six turns in "
                f"{self.store.mode} mode: {cause} Choose another opener."
            )
        remedy = f"A larger {flag('--width')} may find one, and {flag('--prove')} settles it."
        if width >= len(self.words.guesses):
            remedy = "Every legal way on was tried, so choose another opener."
        return NoTreeError(f"no tree within six turns was found for {name}: {cause} {remedy}")

    def _score(self, stored: Summary) -> str:
        if self.words.weights:
            return f"a weighted mean of {stored.mean_guesses:.4f}"
        return counted(stored.total_guesses, "guess", "guesses")
