"""A rehearsal: a copy of a design, played by synthetic players."""

import json
from dataclasses import asdict
from hashlib import sha256
from typing import Any

import numpy as np

from wordwh.bundled import sql_file
from wordwh.study.engine.synthetic import Assumptions, Simulator
from wordwh.study.stored import Study, add_study, refuse_if_synthetic, study_trials
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import checked_name

_COPIED_TABLES = ("study_words", "study_boards", "study_board_words")


def simulate_study(
    warehouse: Warehouse, design: Study, name: str, assumed: Assumptions, seed: int, replace: bool
) -> bool:
    """Store the rehearsal as a study of its own, and say whether that changed anything."""
    refuse_if_synthetic(design, "so it is a rehearsal already")
    parameters = asdict(assumed) | {"seed": seed}
    digest = sha256(json.dumps([design.sha256, parameters]).encode()).hexdigest()
    study = design._replace(study_name=checked_name(name), is_synthetic=True, sha256=digest)
    rows = study_trials(warehouse, design.study_name, observed=False)
    found = rows.trials[Simulator(rows.trials, assumed).finds(np.random.default_rng(seed))]
    finds = {
        "board_number": found.board + 1,
        "player": np.array(rows.players)[found.player],
        "word": np.array(rows.words)[found.word],
    }
    names = {"design": design.study_name, "name": name}
    with warehouse.transaction():
        load: Any = {"source": f"synthetic:{design.study_name}", "parameters": parameters}
        load_number = add_study(warehouse, study, replace=replace, command="study simulate", **load)
        if load_number is None:
            return False
        for table in _COPIED_TABLES:
            renamed = f"select * replace ($name as study_name) from _store.{table}"
            sql = f"insert into _store.{table} {renamed} where study_name = $design"
            warehouse.execute(sql, **names)
        warehouse.execute(sql_file("study/add_synthetic_players"), **names)
        warehouse.execute(sql_file("study/add_synthetic_seats"), **names)
        warehouse.execute(sql_file("study/add_synthetic_rounds"), name=name, number=load_number)
        with warehouse.staged("_finds", finds):
            warehouse.execute(sql_file("study/add_synthetic_entries"), **names)
    return True
