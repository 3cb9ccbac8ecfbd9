"""A rehearsal: a copy of a design, played by synthetic players."""

import json
from dataclasses import asdict
from hashlib import sha256

import numpy as np

from wordwh.study.design import DESIGN_TABLES
from wordwh.study.engine.synthetic import Assumptions, Simulator
from wordwh.study.stored import Study, make_room, planned_trials, refuse_if_synthetic
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import checked_name, record_load

# Real people's names must not stand beside made-up results.
_SYNTHETIC_NAME = "printf('synthetic%02d', player_number) as player"


def simulate_study(
    warehouse: Warehouse,
    design: Study,
    name: str,
    assumed: Assumptions,
    seed: int,
    *,
    replace: bool,
) -> bool:
    """Store the rehearsal as a study of its own, and say whether that changed anything."""
    refuse_if_synthetic(design, "so it is a rehearsal already")
    parameters = asdict(assumed) | {"seed": seed}
    digest = sha256(json.dumps([design.sha256, parameters]).encode()).hexdigest()
    study = design._replace(study_name=checked_name(name), is_synthetic=True, sha256=digest)
    rows = planned_trials(warehouse, design.study_name)
    found = rows.trials[Simulator(rows.trials, assumed).finds(np.random.default_rng(seed))]
    finds = {
        "board_number": found.board + 1,
        "player": np.array(rows.players)[found.player],
        "word": np.array(rows.words)[found.word],
    }
    names = {"design": design.study_name, "name": name}
    with warehouse.transaction():
        if not make_room(warehouse, study, replace=replace):
            return False
        load_number = record_load(
            warehouse,
            command="study simulate",
            target=name,
            source=f"synthetic:{design.study_name}",
            sha256=digest,
            parameters=parameters,
        )
        warehouse.insert_row("studies", **study._asdict(), load_number=load_number)
        for table in DESIGN_TABLES:
            warehouse.execute(f"insert into _store.{table} by name {_copy_of(table)}", **names)
        warehouse.execute(
            "insert into _store.study_played by name"
            " select *, $load as load_number from _store.study_seats where study_name = $name",
            name=name,
            load=load_number,
        )
        with warehouse.staged("_finds", finds):
            warehouse.execute(
                f"""
                insert into _store.study_entries by name
                select $name as study_name, board_number, {_SYNTHETIC_NAME}, word, points,
                    'valid' as verdict
                from _finds
                inner join _store.study_players using (player)
                inner join _store.study_words using (study_name, word)
                where study_name = $design
                """,
                **names,
            )
    return True


def _copy_of(table: str) -> str:
    columns, source = "* replace ($name as study_name)", f"_store.{table}"
    if table == "study_players":
        columns = f"* replace ($name as study_name, {_SYNTHETIC_NAME})"
    elif table == "study_seats":
        columns = f"$name as study_name, board_number, {_SYNTHETIC_NAME}"
        source += " inner join _store.study_players using (study_name, player)"
    return f"select {columns} from {source} where study_name = $design"
