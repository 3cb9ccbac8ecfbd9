from itertools import combinations

import pytest
from matplotlib.text import Text

from tests.helpers import add_list, add_wordle
from wordwh.mentions import in_shell
from wordwh.output.charts.style import figure_style
from wordwh.report.findings import BOLD_MARK, Scope
from wordwh.report.material import Material
from wordwh.report.sections.wordle import section
from wordwh.warehouse.opening import reading, writing

ORIGINAL = "the original game of January 2022"


def reported(cli, list_name="wordle"):
    with reading(cli.db) as warehouse:
        return section(Material(warehouse, Scope(list_name, None)))


def text(finding):
    return " ".join([finding.answer, *finding.paragraphs]).replace(BOLD_MARK, "")


def labels(picture):
    with figure_style():
        figure = picture.draw()
        figure.draw_without_rendering()
        axes = figure.axes[0]
        boxes = [Text.get_window_extent(it) for it in axes.texts]  # Without their leader lines.
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    return {it.get_text() for it in axes.texts}


@pytest.mark.slow
def test_whole_games_overturn_the_first_clue(cli):
    cli.ok("ingest", "wordle")
    cli.ok("wordle", "rate")

    before = reported(cli)
    cli.ok("wordle", "strategy", "salet", "crane", "raise")
    games, information = (after := reported(cli)).findings

    assert text(before.findings[0]).startswith(f"SOARE, by its first clue alone, in {ORIGINAL}.")
    assert "`wordwh wordle best --list wordle`" in in_shell(before.missing[0])
    # 7,920, 7,930 and 8,014 guesses in 2,315 games.
    assert text(games).startswith(
        f"SALET, at 3.421 guesses a game, is the best found for {ORIGINAL}"
    )
    assert "`wordwh wordle best --today`" in in_shell(text(games))
    assert ORIGINAL in games.source
    assert "CRANE loses 0.4 and RAISE loses 4.1 guesses in every 100 games" in text(games)
    assert "SOARE gives most information, 5.89 bits" in text(information)
    assert labels(information.picture) >= {"SAINT", "CRANE", "RAISE", "SOARE"}
    assert "`wordwh wordle strategy soare roate saint --list wordle`" in in_shell(after.missing[0])


@pytest.mark.slow
def test_the_best_is_called_proven_only_once_every_opener_is_ruled_out(cli):
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "{my} list's", "bat cat hat mat", other_guesses="chm")
    cli.ok("wordle", "strategy", "chm", "bat", "--prove")
    found = text(reported(cli, "{my} list's").findings[0])

    cli.ok("wordle", "best", "--prove")

    assert "CHM needs fewest guesses: 2.000" in found
    assert "Today's game" not in found
    assert "best of the 2 first words whose games are stored, and is not proven" in found
    assert "proven that none of the 5 legal" in text(reported(cli, "{my} list's").findings[0])


def test_a_tie_names_every_leader(cli):
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "wordle", "moist roost ghost", other_guesses="saint crane")
    cli.ok("wordle", "strategy", "saint", "crane")

    # Each splits the three answers into one and two.
    said = 'In a game with the list "wordle", CRANE and SAINT need fewest guesses: 2.333'
    assert said in text(reported(cli).findings[0])


def test_a_list_of_one_word_has_no_correlation(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "wordle", "cat")
    cli.ok("wordle", "rate")

    (information,) = reported(cli).findings

    assert "no correlation" in text(information)


@pytest.mark.parametrize(
    ("name", "command"),
    [(None, "ingest wordle"), ("mixed", "ingest wordle"), ("even", "wordle rate --list even")],
)
def test_what_is_missing_names_its_command(cli, name, command):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "mixed", "cat mouse")
        add_list(warehouse, "even", "cat dog")

    report = reported(cli, name)

    assert (report.findings, list(report.exports)) == ([], [])
    assert f"`wordwh {command}`" in in_shell(report.missing[0])
