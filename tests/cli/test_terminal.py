"""What a person sees: short tables, and the commands in sections."""

import re

import pytest

from tests.helpers import add_list, add_run, add_scores
from wordwh.api.client import COMMANDS
from wordwh.cli import showing
from wordwh.cli.sections import SECTIONS
from wordwh.cli.short_tables import SHORT_TABLES
from wordwh.output.rows import typed_rows
from wordwh.output.short_table import interval, number, share, short_table, text
from wordwh.warehouse.opening import writing


@pytest.fixture
def shown(cli, monkeypatch):
    """The cells that a command prints on a terminal, with "|" between them."""
    monkeypatch.setenv("COLUMNS", "120")
    with writing(cli.db) as warehouse:
        add_list(warehouse, "four", "tea teas toea")
        add_scores(warehouse, "four", tea=5.0, teas=4.0)
        add_run(warehouse, "four", ["tea toea", "tea", "tea teas", ""], "four")

    def lines(*arguments):
        out = re.sub(r"\x1b\[\d*m", "", cli.ok(*arguments, terminal=True).out)
        return [re.sub(r" {2,}", "|", it.strip()) for it in out.splitlines() if "─" not in it]

    return lines


def test_a_terminal_gets_few_columns_with_shares_as_percentages(shown):
    # Wilson's intervals for 3 and for 1 of 4 boards.
    assert shown("find", "tea") == [
        "word|back hooks|points|on boards|95% interval",
        "tea|s|1|75.0%|30.1% to 95.4%",
    ]
    assert shown("learn") == [
        "rank|words|on boards|95% interval|points a board|why learn it",
        "1|toea|25.0%|4.6% to 69.9%|0.250|too rare in print for wordfreq to list",
    ]


def test_a_pipe_and_any_format_keep_every_column(shown, cli):
    columns = "word front_hooks back_hooks points zipf probability ci_low ci_high".split()

    assert list(cli.ok("find", "tea").records[0]) == columns
    assert shown("find", "tea", "--format", "table")[0].split("|") == columns


def test_a_long_table_is_cut_with_a_note(shown, cli, monkeypatch):
    monkeypatch.setattr(showing, "SHORT_TABLE_ROWS", 2)

    assert len(shown("find", "t*")) == 1 + 2
    assert "and 1 more row." in cli.ok("find", "t*", terminal=True).err


def test_a_missing_value_is_no_zero_and_a_name_is_only_text():
    types = {"player": str, "wins": float, "par": float, "ci_low": float, "ci_high": float}
    rows = typed_rows(types, [("A\x1b[2J", 0.0, None, 0.0, 1.0), ("B", None, None, 0.5, None)])
    table = [text("player"), share("wins", "won"), number("par"), number("luck"), interval(".1f")]

    assert [column.texts for column in short_table(rows, table, 10)] == [
        ["player", r"A\x1b[2J", "B"],
        ["won", "0%", "–"],
        ["95% interval", "0.0 to 1.0", "–"],
    ]


def test_every_command_is_in_one_section_of_the_help(cli):
    help_text = cli.ok("--help").out

    listed = re.findall(r"^  ([a-z]+) ", help_text, re.MULTILINE)

    assert sorted(listed) == sorted({name.split()[0] for name in COMMANDS})
    assert re.findall(r"^([A-Z].*):$", help_text, re.MULTILINE) == ["Options", *SECTIONS]
    assert {name.partition(" --")[0] for name in SHORT_TABLES} <= set(COMMANDS)


@pytest.mark.slow
def test_the_standings_and_a_pair_of_players_each_show_their_own_interval(shown, cli):
    cli.ok("ingest", "games", "-", stdin=b"number,A,B\n1,3,4\n2,3,5\n3,3,6")

    standings = shown("wordle", "stats", "--by", "rank")
    pair = shown("wordle", "stats", "--player", "A", "--against", "B")

    assert standings[0] == "rank|player|games|won|score|over others|95% interval|verdict"
    # Differences of -1, -2 and -3, and Student's t of 4.30.
    assert pair[1] == "A|B|3|-2.00|-4.48 to +0.48|too close"


def test_a_guess_that_cannot_win_has_a_blank_chance():
    rows = typed_rows({"probability": float}, [(0.0,), (0.25,)])

    (column,) = short_table(rows, SHORT_TABLES["wordle next"], 10)

    assert column.texts == ["chance", "", "25.0%"]
