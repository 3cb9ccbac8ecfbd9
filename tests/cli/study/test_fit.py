import sys
from importlib.util import find_spec
from unittest.mock import Mock

import pytest

from wordwh.output.charts.style import figure_style
from wordwh.report.findings import Scope
from wordwh.report.material import Material
from wordwh.report.sections.study import SYNTHETIC, section
from wordwh.study.engine import model
from wordwh.warehouse.opening import reading

pytestmark = pytest.mark.slow

needs_numpyro = pytest.mark.skipif(not find_spec("numpyro"), reason="the study extra is missing")
RAW_EFFECT = """
    select avg(is_found::int) filter (is_taught) - avg(is_found::int) filter (not is_taught)
    from study_trials_v1 where sitting = $sitting
"""


def report(cli):
    with reading(cli.db) as warehouse, figure_style():
        return section(Material(warehouse, Scope(None, None)))


@needs_numpyro
def test_a_rehearsal_recovers_its_effect_and_is_marked_everywhere(club, monkeypatch):
    from wordwh.study.engine import sampler

    # Sampling is slow, so its first result serves for every attempt here.
    def sample_once(*arguments, sample=sampler.sample):
        first.extend([] if first else [sample(*arguments)])
        return first[0]

    first, sampled = [], Mock(side_effect=sample_once)
    monkeypatch.setattr(sampler, "sample", sampled)
    club.ok("study", "simulate", "club", "--effect", 0.4, "--delayed-effect", 0)
    with monkeypatch.context() as patched:
        patched.setattr(model, "FEWEST_EFFECTIVE_DRAWS", 10**6)
        assert "did not converge (R-hat" in club.error("study", "fit", "club-synthetic")
        assert club.query("from study_effect_v1") == []
        assert [call.args[3:] for call in sampled.call_args_list] == list(model.ATTEMPTS)

    result = club.ok("study", "fit", "club-synthetic")

    assert "SYNTHETIC" in result.err
    assert [row["outcome"] for row in result.records] == ["immediate", "delayed"]
    for row, truth in zip(result.records, (0.4, 0), strict=True):
        assert float(row["ci_low"]) < truth < float(row["ci_high"]) < float(row["ci_low"]) + 0.4
        [(raw,)] = club.query(RAW_EFFECT, sitting=row["outcome"])
        assert float(row["estimate"]) == pytest.approx(raw, abs=0.07)
    [(agreement,)] = club.query(
        "select corr(probability, share) from findability_v1 join (select word, is_taught,"
        " avg(is_found::int) as share from study_trials_v1 where sitting = 'immediate'"
        " group by all) using (word, is_taught)"
    )
    assert agreement > 0.8
    for view in ("study_trials_v1", "findability_v1", "study_word_value_v1", "study_scores_v1"):
        assert club.query(f"select distinct study_name, is_synthetic from {view}") == [
            ("club-synthetic", True)
        ]
    assert "nothing changed" in club.ok("study", "fit", "club-synthetic").err
    club.ok("check")

    design, *results = report(club).findings
    assert "0 are loaded" in design.paragraphs[0]
    assert len(results) == 3
    assert all(finding.paragraphs[0].startswith(SYNTHETIC) for finding in results)
    assert [it.picture.draw().get_suptitle()[:18] for it in results[:2]] == [SYNTHETIC[:18]] * 2
    assert (
        f"{100 * float(result.records[0]['estimate']):+.1f} percentage points"
        in results[0].paragraphs[0]
    )


def test_too_little_data_gets_a_statement(paper, saved):
    paper.ok("ingest", "observations", saved("player,board,word\np01,1,toea\n"))

    result = paper("study", "fit", "club")

    assert (result.code, result.out) == (1, "")
    assert "immediate sitting has too little data: 1 player of one list and 0" in result.err
    assert "delayed sitting has too little data: no round" in result.err
    assert any("has no fit" in line for line in report(paper).missing)


def test_a_missing_extra_is_named(club, monkeypatch):
    club.ok("study", "simulate", "club")
    monkeypatch.setitem(sys.modules, "numpyro", None)

    assert "Install the study extra" in club.error("study", "fit", "club-synthetic")


def test_a_rehearsal_never_takes_a_real_studys_place_or_names(paper):
    assert "is a real study" in paper.error(
        "study", "simulate", "club", "--name", "club", "--replace"
    )
    paper.ok("study", "simulate", "club")

    assert "nothing changed" in paper.ok("study", "simulate", "club").err
    assert "--replace" in paper.error("study", "simulate", "club", "--seed", 1)
    assert "is synthetic" in paper.error("study", "kit", "club-synthetic", "kit")
    players = paper.query("select distinct player from study_trials_v1 order by all")
    assert players == [(f"synthetic0{number}",) for number in range(1, 5)]


def test_power_names_the_first_size_that_is_enough(club):
    result = club.ok("study", "power", "club", "--effect", 0.2, "--studies", 200)

    *short, enough = result.records
    assert max(float(row["power"]) for row in short) < 0.8 <= float(enough["power"])
    assert f"About {enough['player_count']} players" in result.err
    assert {row["is_synthetic"] for row in result.records} == {"true"}
    assert "Even 500" in club.ok("study", "power", "club", "--effect", 0.01, "--studies", 100).err


def test_the_report_says_what_is_missing(cli):
    empty = report(cli)

    assert (empty.findings, empty.exports, len(empty.missing)) == ([], [], 2)
