from itertools import combinations

import pytest
from matplotlib.text import Text

from tests.helpers import add_list, add_wordle
from wordwh.output.charts.style import figure_style
from wordwh.report.findings import Scope
from wordwh.report.sections.wordle import section
from wordwh.warehouse.opening import reading, writing


def reported(cli, list_name="wordle"):
    with reading(cli.db) as warehouse, figure_style():
        return section(warehouse, Scope(list_name, None))


def labels(picture):
    picture.figure.draw_without_rendering()
    axes = picture.figure.axes[0]
    boxes = [Text.get_window_extent(text) for text in axes.texts]  # Without their leader lines.
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    for dots in axes.collections:
        assert not any(
            it.count_contains(axes.transData.transform(dots.get_offsets())) for it in boxes
        )
    return {text.get_text() for text in axes.texts}


def test_whole_games_overturn_the_first_clue(cli):
    cli.ok("ingest", "wordle")
    cli.ok("wordle", "rate")

    before = reported(cli)
    cli.ok("wordle", "strategy", "saint", "crane", "raise")
    verdict, information, games = (after := reported(cli)).findings

    assert "first clue alone, RAISE is the better start" in before.findings[0].text
    assert "`wordwh wordle strategy saint crane raise --list wordle`" in before.missing[0]
    assert "Over whole games, CRANE is the better start" in verdict.text
    assert "Letter position favours CRANE and SAINT" in verdict.text
    assert "The most informative, SOARE, gives 5.89 bits" in information.text
    assert labels(information.picture) >= {"SAINT", "CRANE", "RAISE", "SOARE"}
    assert labels(games.picture) == {"SAINT", "CRANE", "RAISE"}
    assert after.missing == []


def test_the_verdict_follows_the_data(cli):
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "wordle", "moist roost ghost", other_guesses="saint crane")
    cli.ok("wordle", "rate")
    cli.ok("wordle", "strategy", "saint", "crane")

    verdict = reported(cli).findings[0].text

    # Each splits the three answers into one and two.
    assert "CRANE and SAINT tie for best" in verdict
    assert "RAISE is not a legal guess here" in verdict


def test_another_list_has_findings_of_its_own(cli):
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "{my} list's", "bat cat hat mat", other_guesses="chm")
    cli.ok("wordle", "rate")
    cli.ok("wordle", "strategy", "chm", "bat")

    information, games = reported(cli, "{my} list's").findings

    assert "The best rated, BAT (tied with 3 others), gives 0.81 bits, rank 2" in information.text
    assert "the lowest mean is 2.000 guesses, from CHM" in games.text
    assert "BAT rates higher by position and needs 2.500" in games.text


def test_a_list_of_one_word_has_no_correlation(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "wordle", "cat")
    cli.ok("wordle", "rate")

    (information,) = reported(cli).findings

    assert "no correlation" in information.text


@pytest.mark.parametrize(
    ("name", "command"),
    [(None, "ingest wordle"), ("mixed", "ingest wordle"), ("even", "wordle rate --list even")],
)
def test_what_is_missing_names_its_command(cli, name, command):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "mixed", "cat mouse")
        add_list(warehouse, "even", "cat dog")

    report = reported(cli, name)

    assert (report.findings, report.exports) == ([], [])
    assert f"`wordwh {command}`" in report.missing[0]
