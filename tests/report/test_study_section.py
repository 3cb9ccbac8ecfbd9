from pathlib import Path

import pytest

from tests.study.paper import GAMES, add_fit, add_study
from wordwh.report.findings import Scope
from wordwh.report.manifest import manifest
from wordwh.report.sections.study import list_warnings
from wordwh.warehouse.opening import writing
from wordwh.warehouse.provenance import record_load

pytestmark = pytest.mark.slow


def test_a_report_warns_of_an_unfinished_studys_lists_and_can_hide_them(cli):
    with writing(cli.db) as warehouse:
        add_study(warehouse, "club")
    cli.ok("ingest", "observations", "-", stdin=b"player,board,words\np01,1,toea\np03,1,hest\n")
    with writing(cli.db) as warehouse:
        add_fit(warehouse, "club", overall=[(0.1, 0.2)], toea=[(0.1, 0.2)], hest=[(0.1, 0.3)])

    assert "--hide-study-lists" in cli.ok("report", "out").err
    assert "what learning a word is worth" in Path("out/index.html").read_text(encoding="utf-8")

    assert "Warning" not in cli.ok("report", "out", "--hide-study-lists").err
    assert "what learning a word is worth" not in Path("out/index.html").read_text(encoding="utf-8")
    assert {file.stem for file in Path("out").glob("*.csv") if "club" in file.read_text()} == {
        "studies_v1",
        "study_balance_v1",
        "study_effect_v1",
        "study_cancellation_v1",
        "study_1_effect",
    }


def test_hiding_covers_the_manifest_and_a_finished_study_needs_no_warning(cli):
    design = {"command": "study design", "target": "club", "source": "run:run", "sha256": "0"}
    with writing(cli.db) as warehouse:
        add_study(warehouse, "club")
        add_study(warehouse, "done")
        record_load(warehouse, **design, parameters={"words": {"included": ["hest"]}})
    rows = [f"{player},{it[0]},-\n" for it, seated, _ in GAMES for player in seated.split()]
    Path("all.csv").write_text("player,board,words\n" + "".join(rows))
    cli.ok("ingest", "observations", "all.csv", "--study", "done")

    with writing(cli.db) as warehouse:
        [warning] = list_warnings(warehouse)
        shown = [
            str(manifest(warehouse, Scope(None, None, hides_study_lists=it)))
            for it in (False, True)
        ]

    assert '"club", which has 0 of its 7 rounds' in warning
    assert ["hest" in text for text in shown] == [True, False]
