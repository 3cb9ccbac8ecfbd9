"""What the report is written from: a working copy of the warehouse, and fresh samples.

A word that leads one sample owes some of its lead to luck, so leaders are measured again on boards
that did not choose them. Those are rolled in a copy, which leaves the user's file unchanged and
free for other commands. The copy also has this version's views, however old the file is.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from wordwh.boggle.estimates import estimate
from wordwh.boggle.runs import chosen_run, is_outdated, run_names
from wordwh.boggle.simulation import simulate
from wordwh.bundled import sql_file
from wordwh.lists.names import chosen_list
from wordwh.mentions import command
from wordwh.report.findings import Ask, Query, Scope, answered, as_sql, ask
from wordwh.scratch import scratch_folder
from wordwh.text import counted
from wordwh.warehouse import sql_objects
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.copying import copy_tables
from wordwh.warehouse.dependencies import Stored, delete
from wordwh.warehouse.job import Job

MOST_FRESH_BOARDS = 1_000_000
ORIGINAL_GAME = "the original game of January 2022"
FRESH_PRECISION = 0.005
# These have rows for each board, and the report reads only totals.
_NOT_COPIED = ("run_boards", "run_board_words")
_BUNDLED_DICE = {
    "new": "Boggle as sold since the late 1980s",
    "classic": "Boggle as sold before the late 1980s",
    "big": "Big Boggle, 5×5",
    "master": "Boggle Master, 5×5",
    "super-big": "Super Big Boggle, 6×6",
    "french": "the French game",
}


def dice(edition: str) -> str:
    """An edition's name means nothing to a reader, so say which game it is."""
    return f'the "{edition}" dice ({_BUNDLED_DICE.get(edition, "a custom set")})'


class Check(NamedTuple):
    """A second run with the same list and dice, and other boards."""

    run_name: str
    command: str | None  # What would store it, if it was rolled just for the report.


class Fresh(NamedTuple):
    query: Query  # Its SQL is not shown, since it reads a sample that is not stored.
    source: str
    command: str


class Material(NamedTuple):
    warehouse: Warehouse  # The copy.
    scope: Scope
    check: Check | None = None

    def asking(self, **values: object) -> Ask:
        return partial(ask, self.warehouse, **values)

    def list_source(self, name: str) -> str:
        [it] = self.warehouse.rows("from word_lists_v1 where list_name = $name", name=name)
        noun = "Wordle answer" if it.kind == "wordle_answers" else "word"
        game = f", from {ORIGINAL_GAME}" if self.is_original_game(name) else ""
        return f'the {counted(it.word_count, noun)} of the list "{name}"{game}'

    def is_original_game(self, list_name: str) -> bool:
        sources = self.warehouse.row(sql_file("report/game_sources"), list=list_name)
        return bool(sources == ("bundled:wordle-answers", "bundled:wordle-other-guesses"))

    def run_source(self, name: str) -> str:
        [it] = self.warehouse.rows("from runs_v1 where run_name = $name", name=name)
        boards = counted(it.board_count, "board")
        if it.seed is None:
            return f'{boards} that were loaded as the run "{name}"'
        return f'{boards} rolled with {dice(it.edition)} from seed {it.seed} (run "{name}")'

    def remeasured(self, list_name: str, edition: str, chosen: Query, columns: str) -> Fresh:
        """Plant the chosen words from an unused seed. `columns` are of `chosen` and `fresh`."""
        used = self.warehouse.column("select seed from _store.estimates")
        seed = min(set(range(1, len(used) + 2)) - set(used))
        settings: Any = {"edition": edition, "seed": seed, "precision": FRESH_PRECISION}
        words = [it.word for it in chosen.rows]
        rows = estimate(Job(self.warehouse.path), *words, list_name=list_name, **settings)
        self.warehouse.driver.register("fresh_rows", rows.arrow())
        self.warehouse.driver.register("chosen", chosen.result)
        intervals = sql_objects.select_of("planted_interval_v1")
        sql = (
            f"with planted_probability_v1 as (from fresh_rows), fresh as ({intervals}) "
            f"select {columns} from chosen join fresh using (word) "
            f"order by list_position({as_sql(words)}, word)"
        )
        source = (
            f"planted boards with {dice(edition)} from seed {seed}, enough for a standard "
            f"error of {FRESH_PRECISION:.1%} of each chance"
        )
        again = command("estimate", *words, list=list_name, **settings)
        return Fresh(answered(self.warehouse, "fresh", sql)._replace(sql=""), source, again)


def chosen_scope(
    warehouse: Warehouse,
    list_name: str | None,
    run_name: str | None,
    hides_study_lists: bool = False,
) -> Scope:
    """Unless told, the earliest of the largest runs, and the Wordle answers or that run's list."""
    named = None if list_name is None else chosen_list(warehouse, list_name)
    if run_name is None:
        run_name = warehouse.value(sql_file("report/default_run"), list=named)
    else:
        run_name = chosen_run(warehouse, run_name)
    list_name = named or warehouse.value(sql_file("report/default_list"), run=run_name)
    return Scope(list_name, run_name, named is not None, hides_study_lists)


class Copies(NamedTuple):
    """Two of them, so that one can be read while boards are rolled in the other."""

    for_reading: Job
    for_rolling: Job
    scope: Scope
    stored_check: Check | None

    @contextmanager
    def material(self) -> Iterator[Material]:
        with self.for_reading.reading() as warehouse:
            yield Material(warehouse, self.scope)

    @contextmanager
    def checked_material(self) -> Iterator[Material]:
        check = self.stored_check or _rolled_check(self.for_rolling, self.scope.run_name)
        with self.for_rolling.reading() as warehouse:
            yield Material(warehouse, self.scope, check)


@contextmanager
def copied(job: Job, scope: Scope) -> Iterator[Copies]:
    with scratch_folder() as folder:
        copy = Job(folder / "copy.duckdb")
        with job.reading() as warehouse:
            # Only the user's file has the boards, which show whether two ingested runs overlap.
            other = warehouse.value(sql_file("report/holdout_run"), run=scope.run_name)
            copy_tables(warehouse, copy.path, leaving_empty=_NOT_COPIED)
        with copy.writing() as warehouse:
            query = "select study_name from _store.studies where list_name != $name and $is_named"
            for name in warehouse.column(query, name=scope.list_name, is_named=scope.is_list_named):
                delete(warehouse, Stored("study", name))
        second = Job(shutil.copyfile(copy.path, folder / "second.duckdb"))
        yield Copies(copy, second, scope, Check(other, None) if other else None)


def _rolled_check(copy: Job, run_name: str | None) -> Check | None:
    """As many boards again from another seed. Ingested boards have no dice to roll more with."""
    with copy.reading() as warehouse:
        run = warehouse.row("from runs_v1 where run_name = $name", name=run_name)
        if run is None or run.seed is None or is_outdated(warehouse, run.run_name):
            return None
        names = run_names(warehouse)
    seed = 2 if run.seed == 1 else 1
    boards = min(run.board_count, MOST_FRESH_BOARDS)
    settings: Any = {"list_name": run.list_name, "edition": run.edition, "seed": seed}
    name = f"{run.list_name[:140]}-{run.edition[:40]}-{seed}"
    if name in names:
        name += " (fresh)"
    simulate(copy, name=name, boards=boards, totals_only=True, **settings)
    again = command("simulate", list=run.list_name, edition=run.edition, seed=seed, boards=boards)
    return Check(name, again)
