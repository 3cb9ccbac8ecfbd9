"""Reading tables of guesses and of scores."""

import json

import pytest

from tests.games.test_chats import brief, read
from tests.wordle import plain
from wordwh.errors import UserError

WON, LOST = "crane locus local", "raise tower entry exert ergot erect"
CELLS = [WON.replace(" ", ",") + ",,,", LOST.replace(" ", ",")]


def long_log():
    games = [("2024-03-13", "local", WON), ("2024-03-15", "erupt", LOST)]
    rows = [
        f"{day},{answer},{turn},{guess}"
        for day, answer, guesses in games
        for turn, guess in reversed(list(enumerate(guesses.split(), 1)))
    ]
    return "\n".join(["date,answer,turn,guess", *rows])


@pytest.mark.parametrize(
    "log",
    [
        f"date,answer,guesses\n2024-03-13,local,{WON}\n2024-03-14,,\n2024-03-15,erupt,{LOST}",
        f'Wordle #,Word,Guesses\n998,LOCAL,"CRANE, LOCUS, LOCAL"\n"1,000",erupt,{LOST}',
        f"Day,Solution,1,2,3,4,5,6\n3/13/24,,{CELLS[0]}\n3/15/24,erupt,{CELLS[1]}",
        f"Date,Opener,Second,Third,Fourth,Fifth,Sixth,Wordle,Guesses\n"
        f"13 Mar 2024,{CELLS[0]},local,3\n15 Mar 2024,{CELLS[1]},erupt,X",
        f"Datum,Versuch 1,Versuch 2,Versuch 3,Versuch 4,Versuch 5,Versuch 6,Lösung\n"
        f"13.03.2024,{CELLS[0]},\n15.03.2024,{CELLS[1]},erupt",
        f"No,date,answer,guesses\n1,2024-03-13,local,{CELLS[0]}\n2,2024-03-15,erupt,{CELLS[1]}",
        f"puzzle,date,answer,guesses\n998,Mar 13,local,{WON}\n1000,Mar 15,erupt,{LOST}",
        f"date,answer,score,words\n2024-03-13,local,3/6,crane>locus\n2024-03-15,erupt,X/6,{LOST}",
        f"date,answer,score,guesses\n2024-03-13,local,6,{WON}\n2024-03-15,erupt,1,{LOST}",
        f"| date | guesses | answer |\n|---|---|---|\n| 2024-03-13 | {WON} | |\n"
        f"| 2024-03-15 | {LOST} | erupt |",
        json.dumps(
            [
                {"number": 998, "guesses": WON.split(), "solution": "local"},
                {"number": 1000, "guesses": LOST.split(), "solution": "erupt"},
            ]
        ),
        long_log(),
    ],
    ids=range(12),
)
def test_the_same_two_games_in_each_form(tmp_path, log):
    won, lost = entries = read(tmp_path / "log", log)

    assert brief(entries) == [(None, 998, "3/6", 3), (None, 1000, "X/6", 6)]
    assert (won.game.answer, won.game.clues) == ("local", ("ybybb", "gggbb", "ggggg"))
    assert (lost.game.answer, lost.game.guesses) == ("erupt", tuple(LOST.split()))


def test_without_an_answer_six_guesses_are_neither_won_nor_lost(tmp_path):
    entries = read(tmp_path / "log.txt", f"2024-03-13 {WON}\n2024-03-15 {LOST}")

    assert brief(entries) == [(None, 998, "3/6", 3), (None, 1000, "?/6", 0)]


def test_scores_alone_under_names_that_stay_text(tmp_path):
    log = "name,date,tries,won\n007,2024-03-13,6,yes\nNA,2024-03-13,6,no\n'=1+1,2024-03-13,4/6*,"

    entries = read(tmp_path / "log.csv", log)

    assert brief(entries) == [
        ("007", 998, "6/6", 0),
        ("NA", 998, "X/6", 0),
        ("=1+1", 998, "4/6", 0),
    ]
    assert [it.game.is_hard for it in entries] == [None, None, True]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("2024-03-14,local,crane locus", "stops after 2 guesses"),
        ("2024-03-14,local,local crane local", 'goes on after "local" has won'),
        (f"2024-03-14,erupt,{LOST} erupt", "has 7 guesses"),
        ("2024-03-14,local,cran local", '"cran" does not have 5 letters'),
        ("2024-03-14,local,xxxxx local", '"xxxxx" is not a word'),
        ("2020-03-14,local,local", "before the first puzzle"),
        ("2099-03-14,local,local", "has not come out yet"),
        ("2024-02-31,local,local", '"2024-02-31" is not a date'),
        (",local,local", "it has no date"),
    ],
)
def test_an_impossible_row_is_left_out_and_the_rest_load(tmp_path, row, reason):
    log = f"date,answer,guesses\n2024-03-13,local,{WON}\n{row}\n2024-03-15,erupt,{LOST}"

    won, bad, lost = read(tmp_path / "log.csv", log)

    assert (won.game.result, bad.line, bad.game, lost.game.result) == ("3/6", 3, None, "X/6")
    assert reason in bad.fault


def test_an_ambiguous_date_is_settled_by_its_number_or_by_the_user(tmp_path):
    path = tmp_path / "log.csv"

    assert brief(read(path, f"date,number,guesses\n04/03/2024,989,{WON}"))[0][1] == 989
    with pytest.raises(UserError, match=r"line 2: .* could be .*--date-order"):
        read(path, f"date,guesses\n04/03/2024,{WON}")
    assert brief(read(path, None, date_order="mdy"))[0][1] == 1019


def test_two_puzzles_played_on_one_day_go_by_their_numbers(tmp_path):
    log = "date,number,score\n2024-03-13,997,4\n2024-03-13,998,3\n2024-03-14,999,5\n2024-03-15,10,2"

    assert [it[1] for it in brief(read(tmp_path / "log.csv", log))] == [997, 998, 999, 1000]


def test_a_log_of_first_guesses_gives_only_its_scores(tmp_path):
    log = "number,guess 1,guess 2,score\n1,crane,moist,4\n2,crane,moist,5\n3,crane,moist,X"

    assert [it[2:] for it in brief(read(tmp_path / "log.csv", log))] == [
        ("4/6", 0),
        ("5/6", 0),
        ("X/6", 0),
    ]


def test_clues_are_those_of_a_plain_solver(tmp_path):
    words = ["error", "elder", "added", "dread", "sease", "essay", "mamma", "madam"]
    pairs = [(guess, answer) for guess in words for answer in words if guess != answer]
    log = "\n".join(["number,guesses", *(f"{n},{' '.join(it)}" for n, it in enumerate(pairs))])

    entries = read(tmp_path / "log.csv", log)

    assert [it.game.clues[0] for it in entries] == [plain.clue(*it) for it in pairs]


def test_a_missing_guess_does_not_shorten_the_game(tmp_path):
    log = "number,guess 1,guess 2,guess 3\n1,crane,,local\n2,crane,locus,local"

    assert [it.fault for it in read(tmp_path / "log.csv", log)] == ["guess 2 is missing", ""]
