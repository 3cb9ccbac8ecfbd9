"""The stored strategies of a list in one mode, and what is proven of each opener's cost."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordwh.bundled import sql_file
from wordwh.warehouse.connection import Warehouse
from wordwh.wordle.engine.limits import NO_TREE
from wordwh.wordle.engine.outcomes import Game, Verdict
from wordwh.wordle.lists import WordleList, is_outdated, record_wordle_load

_OF_OPENERS = "list_name = $list_name and mode = $mode and opener in (select unnest($openers))"


class Summary(NamedTuple):
    total_guesses: int
    mean_guesses: float
    width: int
    is_proven: bool


class StrategyStore(NamedTuple):
    words: WordleList
    mode: str  # normal or hard

    @property
    def key(self) -> dict[str, str]:
        return {"list_name": self.words.name, "mode": self.mode}

    def summary(self, warehouse: Warehouse, opener: str) -> Summary | None:
        """A strategy that was found under an older spelling rule is as good as none."""
        name = self.words.spelled(opener)
        query = f"from _store.wordle_strategies where {_OF_OPENERS}"
        is_stored = warehouse.row(query, openers=[name], **self.key) is not None
        if not is_stored or is_outdated(warehouse, self.words.name, name, self.mode):
            return None
        return self._summary(warehouse, name)

    def keep_better(
        self, warehouse: Warehouse, bound: Verdict, width: int, games: Sequence[Game]
    ) -> Summary:
        """Store these games of the opener `bound.word`, unless a wider or shorter tree is stored.

        A narrower tree can be shorter only if another version's search found it.
        """
        words, name = self.words, self.words.spelled(bound.word)
        old = self.summary(warehouse, bound.word)
        if old and old.width >= width:
            return old
        if old and not words.weights and old.total_guesses < sum(map(len, games)):
            return old
        steps = [
            (words.spelled(game[-1].guess), number, words.spelled(turn.guess), turn.clue)
            for game in games
            for number, turn in enumerate(game, 1)
        ]
        names = ("answer", "turn", "guess", "clue")
        columns = dict(zip(names, zip(*steps, strict=True), strict=True))
        key = {"opener": name, **self.key}
        with warehouse.transaction():
            for table in ("wordle_strategies", "wordle_steps"):
                self._delete(warehouse, table, words.spellings(bound.word))
            load_number = record_wordle_load(
                warehouse, "wordle strategy", words, opener=name, mode=self.mode, width=width
            )
            warehouse.insert_row("wordle_strategies", width=width, load_number=load_number, **key)
            warehouse.insert("wordle_steps", columns, **key)
            self._insert_bounds(warehouse, self._stronger(warehouse, [bound]), load_number)
        return self._summary(warehouse, name)

    def bounds(self, warehouse: Warehouse) -> dict[str, Verdict]:
        """Those that were counted in other units of weight are left out."""
        query, weight = sql_file("wordle/stored_bounds"), self.words.total_units
        rows = warehouse.rows(query, no_tree=NO_TREE, total_weight=weight, **self.key)
        verdicts = (Verdict(self.words.spelling.letters(opener), *rest) for opener, *rest in rows)
        return {verdict.word: verdict for verdict in verdicts}

    def add_bounds(
        self, warehouse: Warehouse, verdicts: Iterable[Verdict], command: str, **parameters: object
    ) -> None:
        if new := self._stronger(warehouse, verdicts):
            with warehouse.transaction():
                load_number = record_wordle_load(
                    warehouse, command, self.words, mode=self.mode, **parameters
                )
                self._insert_bounds(warehouse, new, load_number)

    def _summary(self, warehouse: Warehouse, name: str) -> Summary:
        query = f"select {', '.join(Summary._fields)} from strategies_v2 where {_OF_OPENERS}"
        return Summary(*warehouse.row(query, openers=[name], **self.key))

    def _stronger(self, warehouse: Warehouse, verdicts: Iterable[Verdict]) -> list[Verdict]:
        old = self.bounds(warehouse)
        return [it for it in verdicts if it.word not in old or it > old[it.word]]

    def _insert_bounds(self, warehouse: Warehouse, new: list[Verdict], load_number: int) -> None:
        if not new:
            return
        openers = [self.words.spelled(it.word) for it in new]
        self._delete(warehouse, "wordle_bounds", openers)
        columns = {
            "opener": openers,
            "least_cost": [it.cost if it.cost < NO_TREE else None for it in new],
            "is_exact": [it.is_exact for it in new],
        }
        shared = {"total_weight": self.words.total_units, "load_number": load_number}
        warehouse.insert("wordle_bounds", columns, **shared, **self.key)

    def _delete(self, warehouse: Warehouse, table: str, openers: Sequence[str]) -> None:
        query = f"delete from _store.{table} where {_OF_OPENERS}"
        warehouse.execute(query, openers=list(openers), **self.key)
