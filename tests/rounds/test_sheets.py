"""Score sheets as clubs type them."""

from datetime import datetime

import pytest

from wordwh.boggle.played.sheets import SheetOptions, read_rounds
from wordwh.errors import UserError
from wordwh.sources.source import open_source

NIGHT = [("A", "b1", "tea eat"), ("B", "b1", "rat"), ("A", "b2", "toe"), ("B", "b2", "")]


@pytest.fixture
def read(tmp_path):
    def rounds(text, **options):
        (file := tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
        with open_source(file) as source:
            return read_rounds(source, SheetOptions(*[None] * 8)._replace(**options))[0]

    return rounds


def said(rounds):
    return [
        (it.player, it.board, " ".join(w for w, _ in it.typed)) for it in rounds if it.is_played
    ]


@pytest.mark.parametrize(
    "text",
    [
        "player,board,word\nA,b1,tea\nB,b1,rat\na,b1,eat\nA,b2,toe\nB,b2,(none)\n",
        'Club night\n\nName;Letters;Words found\nA;b1;"tea, eat"\nB;b1;rat\nA;b2;toe\nB;b2;-\n',
        "player,board,words\nA,b1,tea,eat\nB,b1,rat\nA,b2,toe\nB,b2,-\nC,b2,\nD,b2,absent\n",
        "board,player,word\nb1,A,tea\n,,eat\n,B,rat\nb2,A,toe\n〃,B,-\n,Total,4\n",
        "player,board,Word 1,Word 2,score\nA,b1,tea,eat,2\nB,b1,rat,,1\nA,b2,toe,,1\nB,b2,-,,0\n",
        "round,board,A,B,A score,notes\n1,b1,tea eat,rat,2,close\n2,b2,toe,-,1,\n",
        "round,board,player,words\n1,b1,,\n,,A,1. tea 2. eat\n,,B,rat (1)\n2,b2,A,toe\n2,,B,0\n",
        "player,board,word,found\nA,b1,tea,y\nA,b1,eat,y\nB,b1,rat,y\nA,b2,toe,y\nB,b2,toe,n\n",
        "date,board,name,words,score\n2030-01-31,b1,A,tea eat,2\n,,B,rat,1\n,b2,A,toe,1\n,,B,-,0\n"
        "Total,,,,4\n",
        "board,A,B\nb1,tea eat,rat\nb2,toe,-\nTOTAL,3,0\n",
        "player,board,words\nA,b1,1.tea 2)eat\nB,b1,rat(1) ✓\nA,b2,toe-1\nB,b2,-\n",
    ],
)
def test_every_layout_gives_the_same_rounds(read, text):
    assert said(read(text)) == NIGHT


def test_a_bare_list_takes_its_board_and_player_from_the_options(read):
    assert said(read("tea\neat\n", board="b1", player="A")) == NIGHT[:1]
    assert said(read("board,word\nb1,tea\n")) == [("me", "b1", "tea")]


@pytest.mark.parametrize(
    "text", ["A\tB\ntea\trat\neat\t\n", "A,B\ntea eat,rat\n", "Round;A;B\n1;tea;rat\n;eat;\n"]
)
def test_with_the_board_given_each_column_may_be_a_player(read, text):
    assert said(read(text, board="b1")) == NIGHT[:2]


def test_with_the_board_given_each_line_may_name_its_player(read):
    assert said(read("A: tea, eat\nB: rat\n", board="b1")) == NIGHT[:2]
    assert [it.player for it in read("Round 1: tea\n", board="b1")] == ["me"]


@pytest.mark.parametrize(
    "text", ["time,tea\neat,rat\n", "Time,Tea\nEat,Rat\n", "TIME,TEA\nEAT,RAT\n"]
)
def test_a_bare_list_in_columns_names_no_players(read, text):
    [played] = read(text, board="b1")

    assert [word.lower() for word, _ in played.typed] == ["time", "tea", "eat", "rat"]


def test_a_word_or_a_player_may_be_total(read):
    assert said(read("player,board,word\nA,b1,total\nSam,b1,sum\nSum,b1,tea\n")) == [
        ("A", "b1", "total"),
        ("Sam", "b1", "sum"),
        ("Sum", "b1", "tea"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "board,word,seconds\nb1,tea,5\nb1,eat,75.5\n",
        "board,word,time\nb1,tea,5s\nb1,eat,75.5 sec\n",
        "board;word;time\nb1;tea;0:05\nb1;eat;1:15,5\n",
        "board,words,times\nb1,tea eat,5 1:15.5\n",
        'board,words,seconds\nb1,"tea, eat","5,75.5"\n',
    ],
)
def test_the_times_of_words(read, text):
    assert [it.typed for it in read(text)] == [[("tea", 5), ("eat", 75.5)]]


@pytest.mark.parametrize(
    ("columns", "cells"),
    [
        ("played_at", "2030-01-31T19:30:00+01:00"),
        ("date", "31/01/2030 7:30 PM"),
        ("date,time", "31 Jan 2030,19:30"),
        ("date,start", "1/31/2030,7:30pm"),
        ("time", "2030-01-31 19:30"),
        ("date", "47514.8125"),
    ],
)
def test_the_start_of_a_round(read, columns, cells):
    [played] = read(f"{columns},board,words\n{cells},b1,tea eat\n")

    assert played.played_at == datetime(2030, 1, 31, 19, 30)
    assert played.typed == [("tea", None), ("eat", None)]


def test_words_stamped_one_by_one_are_one_round_until_a_long_gap(read):
    stamps = {"23:58:10": "tea", "23:59:50": "eat"}
    rows = [f"2030-01-30 {clock},b1,{word}\n" for clock, word in stamps.items()]
    rows += ["2030-01-31 00:00:20,b1,ate\n", "2030-01-31 00:10:00,b1,rat\n"]

    rounds = read("when,board,word\n" + "".join(rows))

    assert said(rounds) == [("me", "b1", "tea eat ate"), ("me", "b1", "rat")]


def test_a_date_or_round_that_is_written_once_holds_for_the_other_players(read):
    text = "date,round,player,board,word\n2030-01-31,1,A,b1,tea\n,2.0,A,b2,toe\n,,B,b1,rat\n"

    assert [(it.played_at.day, it.occasion) for it in read(text)] == [
        (31, "round 1"),
        (31, "round 2"),
        (31, "round 1"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("player,word\nA,tea\n", "no column named board"),
        ("date,board,word\n03/04/2030,b1,tea\n", "--date-order dmy"),
        ("date,board,word\nsoon,b1,tea\n", 'line 2, column "date": "soon" is not a date'),
        ("board,word,seconds\nb1,tea,-1\n", "cannot be negative"),
        ("board,words,seconds\nb1,tea eat rat,1 2\n", "2 times for 3 words"),
        ("board,words,seconds\nb1,tea eat,200\n", "1 time for 2 words"),
        ("player,board,word\n,b1,tea\n", "Name the player"),
        ("round,board,word\n1,b1,tea\n2,,toe\n", 'line 3, column "board": it is empty'),
        ("board,word,is_synthetic\nb1,tea,true\n", "synthetic rows"),
        ("board,words\nb1," + "tea " * 2001, "at most 2,000 words"),
    ],
)
def test_what_cannot_be_read_is_named(read, text, message):
    with pytest.raises(UserError, match=message):
        read(text)
