"""The dbt project in docs/export.md, run as it stands there."""

import os
import re
import subprocess
from pathlib import Path

import duckdb
import pytest

from tests.helpers import add_scores, add_wordle
from wordwh.digests import file_sha256
from wordwh.warehouse.opening import writing

PAGE = Path(__file__).parent.parent / "docs" / "export.md"


@pytest.mark.slow
@pytest.mark.skipif(not os.environ.get("WORDWH_DBT"), reason="WORDWH_DBT does not name dbt")
def test_the_recipe_builds_its_models_and_leaves_the_warehouse_as_it_was(db):
    with writing(db) as warehouse:
        add_wordle(warehouse, "wordle", "abate crane plate", "raise")
        add_scores(warehouse, "wordle", plate=4.5)
    files = re.findall(r"(?ms)^```\w+\n(?:#|--) (\S+)\n(.*?)^```", PAGE.read_text("utf-8"))
    (db.parent / "models").mkdir()
    for name, text in files:
        (db.parent / name).write_text(text, "utf-8")
    digest = file_sha256(db)

    build = [os.environ["WORDWH_DBT"], "build", "--no-send-anonymous-usage-stats"]
    subprocess.run(build, cwd=db.parent, check=True)

    with duckdb.connect(db.parent / "games.duckdb", read_only=True) as games:
        left = games.sql("from left_after_raise order by word").fetchall()
    assert left == [("abate", None, "bybbg"), ("plate", 4.5, "bybbg")]
    assert file_sha256(db) == digest
