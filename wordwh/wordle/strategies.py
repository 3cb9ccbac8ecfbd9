"""Searching for strategies, and storing them: one for each list, opener and mode."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, NamedTuple

from wordwh.bundled import sql_file
from wordwh.errors import UsageError, UserError
from wordwh.options import Option, WorkerCount
from wordwh.output.rows import PartialResultError, Rows, rows_of
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.wordle.bounds import mode_of, new_game, store_bounds, stored_bounds
from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.limits import (
    DEFAULT_HARD_WIDTH,
    DEFAULT_WIDTH,
    MAX_WIDTH,
    NO_TREE,
)
from wordwh.wordle.engine.verdict import Verdict
from wordwh.wordle.lists import (
    AnswerList,
    Hard,
    WordleList,
    find_wordle_list,
    is_outdated,
    record_wordle_load,
)

if TYPE_CHECKING:
    from wordwh.wordle.engine.exact.game import Game
    from wordwh.wordle.engine.strategy import DeadEnd

_OF_STRATEGY = "list_name = $list_name and opener = $opener and mode = $mode"
_WIDTH_HELP = (
    f"Guesses to try at each position: by default {DEFAULT_WIDTH}, or {DEFAULT_HARD_WIDTH} in hard "
    "mode. Wider is slower and never worse."
)


class StrategyKey(NamedTuple):
    list_name: str
    opener: str
    mode: str  # normal or hard


class StoredStrategy(NamedTuple):
    total_guesses: int
    mean_guesses: float
    width: int
    is_proven: bool


def strategy(
    job: Job,
    *openers: Annotated[str, Option("First guesses.", "OPENER...")],
    list_name: AnswerList = None,
    hard: Hard = False,
    width: Annotated[int | None, Option(_WIDTH_HELP, "N", 1, MAX_WIDTH)] = None,
    prove: Annotated[bool, Option("Try every guess: find the optimum, or prove no tree.")] = False,
    workers: WorkerCount = None,
) -> Rows:
    """Search for the decision tree with the fewest total guesses within six turns.

    The tree is stored in strategies_v2 and strategy_steps_v1. It is the best found, and with
    --prove the best possible. For a weighted list it has the least weighted mean.

    Example: wordwh wordle strategy saint crane raise
    """
    if prove and width:
        raise UsageError("--prove tries every guess, so leave out --width.")
    mode = mode_of(hard)
    width = width or (DEFAULT_HARD_WIDTH if hard else DEFAULT_WIDTH)
    with job.writing() as warehouse:
        words = find_wordle_list(warehouse, list_name)
    typed = legal_guesses(openers, words, "`wordwh wordle next` shows good openers.")
    if not typed:
        raise UserError("no opener was given. Name one, as in `wordwh wordle strategy salet`.")
    legal = list(dict.fromkeys(typed))
    search = StrategySearch(job, words, mode, workers)
    outcomes = [search.prove(it) if prove else search.find(it, width) for it in legal]
    dead_ends = [why for why in outcomes if why]
    message = "\nAlso, ".join(dead_ends)
    if len(dead_ends) == len(legal):
        raise UserError(message)
    rows = strategy_rows(job, words, mode, legal, with_bounds=prove or bool(words.weights))
    if dead_ends:
        raise PartialResultError(message, rows)
    return rows


def strategy_rows(
    job: Job, words: WordleList, mode: str, openers: Sequence[str], *, with_bounds: bool
) -> Rows:
    query = sql_file("wordle/strategies_with_bounds" if with_bounds else "wordle/strategies")
    spelled = list(map(words.spelled, openers))
    with job.reading() as warehouse:
        return rows_of(warehouse.relation(query, name=words.name, mode=mode, openers=spelled))


@dataclass
class StrategySearch:
    """Searches and stores one opener after another. Each returns its dead end, if it meets one."""

    job: Job
    words: WordleList
    mode: str
    workers: int | None = None
    game: "Game | None" = None  # Made when first needed, and kept for what its memo has learned.

    def find(self, opener: str, width: int) -> str | None:
        """Unless as wide a search is stored."""
        key = self._key(opener)
        with self.job.reading() as warehouse:
            before = stored_strategy(warehouse, key)
        if before and before.width >= width:
            tree = "proven best" if before.is_proven else f"best found at width {before.width:,}"
            self.job.note(f"{key.opener}: the {tree} is stored. Nothing changed.")
            return None
        games, bound = self._best_found(opener, width)
        if not isinstance(games, list):
            return str(games._replace(turn=Turn(key.opener, games.turn.clue)))
        after = self._store(key, width, games, Verdict(opener, bound, is_exact=False))
        was = f"; width {before.width:,} gave {self._score(before, '')}" if before else ""
        self.job.note(f"{key.opener}: best found, {self._score(after)}{was}.")
        return None

    def prove(self, opener: str, *, is_quiet: bool = False) -> str | None:
        """Unless a proven tree is stored."""
        from wordwh.wordle.engine.exact.trees import best_tree, cost_of

        key, note = self._key(opener), str if is_quiet else self.job.note
        with self.job.reading() as warehouse:
            before = stored_strategy(warehouse, key)
        if before and before.is_proven:
            note(f"{key.opener}: the proven best is stored. Nothing changed.")
            return None
        width = len(self.words.stored_guesses)
        games = best_tree(
            self._game(), opener, workers=self.workers, advance=self._progress(opener)
        )
        if not isinstance(games, list):
            self._store_no_tree(key, Verdict(opener, NO_TREE, is_exact=True))
            return (
                f"it is proven that no tree from {key.opener} always wins within six turns in "
                f"{self.mode} mode: its clue {games.turn.clue} leaves {games.answer_count:,} "
                "answers that are too much alike. Choose another opener."
            )
        bound = Verdict(opener, cost_of(self._game(), games), is_exact=True)
        after = self._store(key, width, games, bound)
        was = f"; width {before.width:,} gave {self._score(before, '')}" if before else ""
        note(f"{key.opener}: proven best, {self._score(after)}{was}.")
        return None

    def _key(self, opener: str) -> StrategyKey:
        return StrategyKey(self.words.name, self.words.spelled(opener), self.mode)

    def _game(self) -> "Game":
        self.game = self.game or new_game(self.words, self.mode)
        return self.game

    def _progress(self, opener: str) -> Callable[[int], None]:
        return self.job.progress(f"Searching {self.words.spelled(opener)}", len(self.words.answers))

    def _best_found(
        self, opener: str, width: int
    ) -> "tuple[list[tuple[Turn, ...]] | DeadEnd, int]":
        """The tree, and a lower bound on its cost.

        The exact search ranks guesses in another way, so at the same width it finds other trees.
        Lists without weights stay with the released search, whose results must not change.
        """
        words = self.words
        if words.weights:
            from wordwh.wordle.engine.exact.trees import best_tree, lower_bound

            game, advance = self._game(), self._progress(opener)
            tree = best_tree(game, opener, width=width, workers=self.workers, advance=advance)
            return tree, lower_bound(game, opener)

        from wordwh.wordle.engine.strategy import best_strategy

        parts: list[int] = []
        tree = best_strategy(
            opener,
            words.answers,
            words.guesses,
            width=width,
            hard=self.mode == "hard",
            advance=self._progress(opener),
            add_to_bound=parts.append,
        )
        return tree, sum(parts)

    def _store(
        self, key: StrategyKey, width: int, games: Sequence[Sequence[Turn]], bound: Verdict
    ) -> StoredStrategy:
        with self.job.resuming() as warehouse, warehouse.transaction():
            meanwhile = stored_strategy(warehouse, key)
            if meanwhile is None or meanwhile.width < width:
                load_number = store_strategy(warehouse, self.words, key, width, games)
                self._store_bound(warehouse, bound, load_number)
            return _summary(warehouse, key)

    def _store_no_tree(self, key: StrategyKey, verdict: Verdict) -> None:
        with self.job.resuming() as warehouse, warehouse.transaction():
            if stored_bounds(warehouse, self.words, self.mode).get(verdict.word) != verdict:
                load_number = record_wordle_load(
                    warehouse, "wordle strategy", self.words, opener=key.opener, mode=key.mode
                )
                self._store_bound(warehouse, verdict, load_number)

    def _store_bound(self, warehouse: Warehouse, bound: Verdict, load_number: int) -> None:
        weight = self.game.weight(self.game.answers) if self.game else len(self.words.answers)
        store_bounds(warehouse, self.words, self.mode, [bound], weight, load_number)

    def _score(self, stored: StoredStrategy, unit: str = "guess") -> str:
        if self.words.weights:
            return f"a weighted mean of {stored.mean_guesses:.4f}"
        total = stored.total_guesses
        return counted(total, unit, "guesses") if unit else f"{total:,}"


def legal_guesses(typed: Sequence[str], words: WordleList, advice: str) -> list[str]:
    """The letters of each typed word. Commas separate words as well as spaces do."""
    guesses = list(map(words.typed, " ".join(typed).replace(",", " ").split()))
    for guess in guesses:
        if guess not in words.guesses:
            remedy = " ".join([*words.unused_letters([guess]), advice])
            raise UserError(f'"{guess}" is not a legal guess for list "{words.name}". {remedy}')
    return guesses


def stored_strategy(warehouse: Warehouse, key: StrategyKey) -> StoredStrategy | None:
    """One that was found under an older spelling rule is as good as none."""
    query = f"from _store.wordle_strategies where {_OF_STRATEGY}"
    if warehouse.row(query, **key._asdict()) is None or is_outdated(warehouse, *key):
        return None
    return _summary(warehouse, key)


def _summary(warehouse: Warehouse, key: StrategyKey) -> StoredStrategy:
    query = f"select {', '.join(StoredStrategy._fields)} from strategies_v2 where {_OF_STRATEGY}"
    return StoredStrategy(*warehouse.row(query, **key._asdict()))


def store_strategy(
    warehouse: Warehouse,
    words: WordleList,
    key: StrategyKey,
    width: int,
    games: Sequence[Sequence[Turn]],
) -> int:
    """Store the engine's games in place of any that have this key, and return the load's number."""
    steps = [
        (words.spelled(game[-1].guess), number, words.spelled(turn.guess), turn.clue)
        for game in games
        for number, turn in enumerate(game, 1)
    ]
    columns = dict(zip(("answer", "turn", "guess", "clue"), zip(*steps, strict=True), strict=True))
    names = key._asdict()
    with warehouse.transaction():
        for table in ("wordle_strategies", "wordle_steps"):
            query = f"delete from _store.{table} where {_OF_STRATEGY}"
            for opener in words.spellings(words.spelling.letters(key.opener)):
                warehouse.execute(query, **names | {"opener": opener})
        load_number = record_wordle_load(
            warehouse, "wordle strategy", words, opener=key.opener, mode=key.mode, width=width
        )
        warehouse.insert_row("wordle_strategies", **names, width=width, load_number=load_number)
        warehouse.insert("wordle_steps", columns, **names)
    return load_number
