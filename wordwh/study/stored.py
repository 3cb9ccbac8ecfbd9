"""A study as the warehouse holds it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from wordwh.bundled import sql_file
from wordwh.errors import UserError, chosen
from wordwh.mentions import command, flag
from wordwh.study.engine.trials import SITTINGS, Flags, Trials
from wordwh.warehouse.connection import Warehouse, as_columns
from wordwh.warehouse.dependencies import Stored, delete
from wordwh.warehouse.provenance import record_load

NO_STUDY = f"Make one with {command('study design')}."
FIT_TABLES = ("study_fits", "study_draws", "study_word_draws")


class Study(NamedTuple):
    study_name: str
    run_name: str
    list_name: str
    edition: str
    seed: int
    matched_on: str
    round_seconds: int
    delay_days: int
    is_synthetic: bool
    sha256: str


@dataclass(frozen=True)
class TrialRows:
    """A study's trials as arrays, with the names that their numbers stand for."""

    trials: Trials
    players: list[str]
    words: list[str]
    is_list_b: Flags  # For each player.
    is_found: Flags  # For each trial. All false for trials that are only planned.


def study_names(warehouse: Warehouse, *, only_real: bool = False) -> list[str]:
    rows = warehouse.rows("select study_name, is_synthetic from _store.studies order by all")
    return [row.study_name for row in rows if not (only_real and row.is_synthetic)]


def stored_study(warehouse: Warehouse, name: str) -> Study | None:
    sql = "select * exclude (load_number) from _store.studies where study_name = $name"
    row = warehouse.row(sql, name=name)
    return None if row is None else Study(**row._asdict())


def chosen_study(warehouse: Warehouse, name: str | None) -> Study:
    """The study of that name, or else the only real one."""
    known = study_names(warehouse, only_real=name is None)
    study = stored_study(warehouse, chosen("study", name, known, "--study", NO_STUDY))
    assert study is not None
    return study


def refuse_if_synthetic(study: Study, reason: str) -> None:
    if study.is_synthetic:
        raise UserError(f'study "{study.study_name}" is synthetic, {reason}. Name a real study.')


def add_study(warehouse: Warehouse, new: Study, *, replace: bool, **load: Any) -> int | None:
    """Record a study and its `load`. Returns the load's number, or None if it is there already."""
    old = stored_study(warehouse, new.study_name)
    if old == new:
        return None
    if old is not None:
        _make_room(warehouse, old, new, replace)
    load_number = record_load(warehouse, target=new.study_name, sha256=new.sha256, **load)
    warehouse.insert_row("studies", **new._asdict(), load_number=load_number)
    return load_number


def _make_room(warehouse: Warehouse, old: Study, new: Study, replace: bool) -> None:
    if not replace:
        raise UserError(
            f'a different study is already named "{new.study_name}". Choose another name, or add '
            f"{flag('--replace')}: kits made from the old one will then no longer fit."
        )
    if old.is_synthetic != new.is_synthetic:
        kind = "synthetic" if old.is_synthetic else "real"
        raise UserError(f'"{old.study_name}" is a {kind} study. Choose another name.')
    played = "select played_round_count from studies_v1 where study_name = $name"
    if not old.is_synthetic and warehouse.value(played, name=old.study_name):
        raise UserError(
            f'study "{old.study_name}" has observations, which a new design would lose. Choose '
            f"another name, or first run {command('drop', study=old.study_name)}."
        )
    delete(warehouse, Stored("study", old.study_name))


def drop_fit(warehouse: Warehouse, name: str) -> bool:
    """Remove the study's fit, and say whether it had one."""
    where = "where study_name = $name"
    had_fit = bool(warehouse.value(f"select count(*) from _store.study_fits {where}", name=name))
    for table in FIT_TABLES:
        warehouse.execute(f"delete from _store.{table} {where}", name=name)
    return had_fit


def insert_tuples(warehouse: Warehouse, table: str, rows: Sequence[Any], **constants: Any) -> None:
    """Append named tuples whose fields are the table's columns."""
    if rows:
        warehouse.insert(table, as_columns(rows), **constants)


def study_trials(warehouse: Warehouse, name: str, *, observed: bool) -> TrialRows:
    """The trials that were played or, if not `observed`, all that the design plans."""
    columns = warehouse.relation(
        sql_file("study/trials"), name=name, observed=observed
    ).fetchnumpy()
    players, first_trial, player = np.unique(
        columns["player"], return_index=True, return_inverse=True
    )
    words, word = np.unique(columns["word"], return_inverse=True)
    trials = Trials(
        player=player,
        word=word,
        board=np.asarray(columns["board_number"], int) - 1,
        sitting=np.array([SITTINGS.index(sitting) for sitting in columns["sitting"]], int),
        is_taught=np.asarray(columns["is_taught"], bool),
        path_count=np.asarray(columns["path_count"], int),
        path_turns=np.asarray(columns["path_turns"], int),
    )
    is_list_b = np.asarray(columns["is_list_b"], bool)[first_trial]
    return TrialRows(
        trials, list(players), list(words), is_list_b, np.asarray(columns["is_found"], bool)
    )
