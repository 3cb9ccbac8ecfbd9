"""Reading scores as people keep them in spreadsheets."""

from datetime import date

import pytest
from openpyxl import Workbook

from tests.games.test_chats import BOTH, CLUES, GRID, A, B, brief, read

SCORES = [
    ("Player A", 998, "3/6", 0),
    ("Player A", 999, "4/6", 0),
    ("Player A", 1000, "X/6", 0),
    ("Player B", 998, "2/6", 0),
    ("Player B", 1000, "4/6", 0),
]


def workbook(path, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return read(path, None)


@pytest.mark.parametrize(
    "sheet",
    [
        "Scores\n\nDate,Wordle #,Word,Player A,Player B,Average,Min,Max,Winner\n"
        "3/13/2024,998,TOTAL,3,2,2.5,2,3,Player B\n3/14/2024,999,SINCE,4,DNP,4,4,4,Player A\n"
        "3/15/2024,1000,ERUPT,X/6,4/6*,5.5,4,7,Player B\n3/16/2024,1001,,,,#DIV/0!,,,\n"
        "Total,,,14,6\nAverage,,,4.67,3",
        "Wordle;Player A's score;Player B's score;Day\n998;3;2;3\n999;4;-;4\n1.000;7;4;5",
        ",Player A,Player B\n2024-03-13,3,2\n2024-03-14,4,\n2024-03-15,X,4",
        "Player,998,999,1000,Total\nPlayer A,3,4,X,14\nPlayer B,2,,4,6\nBest,2,4,4,",
        "March\n,13/03/2024,14/03/2024,15/03/2024\nPlayer A,3,4,X\nPlayer B,2,,4",
        "Date,Name,Score\n2024-03-13,Player A,3\n,Player B,2\n2024-03-14,Player A,4\n"
        "2024-03-15,Player A,X\n,Player B,4\n,Total,20",
        "Date,Player A,Player B\n2024-03-13,6-Mar,2-Jun\n2024-03-14,Apr 6,\n2024-03-15,X/6,4/6",
    ],
    ids=["totals", "numbers", "no corner", "turned", "turned dates", "merged days", "made dates"],
)
def test_a_groups_scores_in_each_layout(tmp_path, sheet):
    assert sorted(brief(read(tmp_path / "scores.csv", sheet))) == SCORES


def test_a_player_who_joins_after_a_thousand_days(tmp_path):
    rows = [f"{number},3,4," for number in range(1200)]
    sheet = "\n".join(["puzzle,Player A,Player B,Player C", *rows, "1200,,,5"])

    assert brief(read(tmp_path / "scores.csv", sheet))[-1] == ("Player C", 1200, "5/6", 0)


@pytest.mark.parametrize(
    "sheet",
    [
        "date,1 try,2 tries,7 or more tries (X)\n2024-03-13,1,5,2\n2024-03-14,1,4,1",
        "date,1,2,3,4,5,6,X\n2024-03-13,,,1,,,,\n2024-03-14,,,,1,,,",
        "date,rating\n2024-03-13,3\n2024-03-14,4",
    ],
)
def test_other_small_numbers_are_no_scores(tmp_path, sheet):
    assert read(tmp_path / "sheet.csv", sheet) == []


def test_a_name_may_have_a_word_that_heads_other_columns(tmp_path):
    sheet = "puzzle,Player Green,Player Best,Max,Best score,Greens\n998,3,4,5,3,2"

    players = [it.player for it in read(tmp_path / "sheet.csv", sheet)]

    assert players == ["Player Green", "Player Best", "Max"]


def test_results_pasted_under_each_name(tmp_path):
    sheet = f'Date,Player A,Player B\n2024-03-13,"{A}",\n2024-03-15,,"{B}"'

    assert brief(read(tmp_path / "sheet.csv", sheet)) == BOTH


def test_sheets_are_players_only_if_their_scores_differ(tmp_path):
    first = [("Date", "Score"), (date(2024, 3, 13), date(2024, 3, 6)), (date(2024, 3, 14), 4)]
    second = [("Date", "Score"), (date(2024, 3, 13), 2), (date(2024, 3, 14), 4)]

    people = workbook(tmp_path / "people.xlsx", A=first, B=second)
    copies = workbook(tmp_path / "copies.xlsx", Log=first, Backup=first)

    assert [it[:3] for it in brief(people)] == [
        ("A", 998, "3/6"),
        ("A", 999, "4/6"),
        ("B", 998, "2/6"),
        ("B", 999, "4/6"),
    ]
    assert [it.player for it in copies] == [None] * 4


def test_totals_are_passed_over_but_not_the_answer_total(tmp_path):
    log = "word,number,score\ntotal,998,3\nlocal,999,4\ncount,1000,X\nTotal,,14\nAverage,,4.67"

    assert [it.game.answer for it in read(tmp_path / "log.csv", log)] == ["total", "local", "count"]


def test_a_score_keeps_its_opener_and_its_grid(tmp_path):
    log = (
        f'number,starting word,answer,guesses,grid\n998,Crane,local,3,"{GRID}"\n'
        "999,crnae,since,4,\n1000,erupt,,1,\n1001,toxin,toxin,2,"
    )

    games = [it.game for it in read(tmp_path / "log.csv", log)]

    assert [it.guesses for it in games] == [("crane", None, None), None, ("erupt",), None]
    assert (games[0].clues, games[2].answer) == (CLUES, "erupt")


def test_a_date_without_its_year_says_so(tmp_path):
    (entry,) = read(tmp_path / "log.csv", "Date,Score\nMar 13,3")

    assert "has no year" in entry.fault
