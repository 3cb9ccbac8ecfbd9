"""The page of `boards play`, played in real browsers and then loaded."""

from pathlib import Path

import pytest

from tests.helpers import add_list
from tests.rounds.playing import centres, enter, finish, screen, slide, start, tap
from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.board import parse_board
from wordwh.boggle.played.dealing import Deal, Dealt
from wordwh.boggle.played.page import play_page
from wordwh.warehouse.opening import reading, writing

pytestmark = pytest.mark.slow

#  t  e  a  s
# qu  i  t  #
#  x  x  e  x
#  x  x  x  x
BOARD = "teas/[qu]it#/xxex/xxxx"
WORDS = "eat eats quit quite sat sea tea teas tie tit"  # sea is not on the board.
ENTRIES = "select word, seconds, verdict from round_entries_v1 order by seconds, word"
ROUNDS = """select player, points, uncancelled_points, available_points, is_drill
from rounds_v1 order by player, round_number"""


def open_page(cli, tab, *boards, name="small", edition="new", player=None, hidden=()):
    with reading(cli.db) as warehouse:
        rules = find_edition(warehouse, edition, name).edition
        dealt = [Dealt(parse_board(it, rules), f"B{at}", hidden) for at, it in enumerate(boards, 1)]
        page = play_page(warehouse, Deal(name, rules, dealt), 180, player)
    Path("page.html").write_text(page, encoding="utf-8")
    tab.open("page.html")


def load(cli, tab, button="#save-now"):
    return cli.ok("ingest", "rounds", tab.downloaded(lambda: tab.click(button)))


@pytest.fixture
def small(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "small", WORDS)
    return cli


def test_by_touch_from_the_first_screen_to_the_warehouse(small, tab):
    small.ok("ingest", "definitions", "-", stdin=b"word,definition\nquite,<b>Wholly</b>\n")
    open_page(small, tab, BOARD)
    tab.click("#start")
    assert screen(tab) == "ready"  # It needs a name.
    start(tab, "=Player, A")

    slide(tab, 0, 3)  # One quick stroke, across two more tiles.
    assert tab.text("#round-note") == "teas +1"
    tab.run("wait(1000)")
    tap(tab, 1)
    slide(tab, 4, 5, 9, 5, 6, 7)  # Back off the x, and on to a blocked tile.
    assert tab.text("#round-note") == "quit +1"
    tab.run("wait(1000)")
    tap(tab, 15, 3, 2, 1, 2)  # A tile that is apart starts again, and an earlier one goes back.
    tab.reload()
    assert (tab.text(".lit"), tab.text("#clock")) == ("AS", "2:58")
    tap(tab, 6, 6)
    tab.run("wait(1000)")
    slide(tab, 0, 5, 10)  # Diagonals take no neighbour.
    tab.run("wait(1000)")
    slide(tab, 5, 6, 10)
    assert tab.text("#round-note") == "ite: not in the list"
    assert tab.of("#found li", "it.innerText") == ["tie", "sat", "quit", "teas"]
    finish(tab)

    tab.reload()
    assert tab.text("#review-title") == "4 points of 10"
    assert tab.of(".missed", "it.innerText") == ["quite", "eats", "eat", "tea", "tit"]
    assert tab.text("#caption").split() == ["quite", "2", "points,", "missed", "<b>Wholly</b>"]
    tab.click("#word-lists > ul:last-of-type li:last-child button")
    assert tab.of(".lit", "it.dataset.step + it.innerText") == ["1T", "2I", "3T"]
    load(small, tab)
    assert small.query(ROUNDS) == [("=Player, A", 4, 4, 10, False)]
    assert small.query(ENTRIES) == [
        ("teas", 0, "counts"),
        ("quit", 1, "counts"),
        ("sat", 2, "counts"),
        ("tie", 3, "counts"),
        ("ite", 4, "not in the list"),
    ]


def test_by_keyboard_alone(small, tab):
    def tab_and_enter(times=1):
        tab.run("wait(1000)")
        for _ in range(times):
            tab.press("Tab")
        tab.press("Enter")

    open_page(small, tab, BOARD, "xxxx/xxxx/xxxx/xxxx")
    tab.press("Tab")
    tab.type("Player A")
    tab.press("Enter")
    tab.press("Tab")  # A letter goes to the box, wherever the focus is.
    notes = []
    for word in ("Tea", "tea", "ea", "sea"):
        for letter in word:
            tab.press(letter)
        tab.press("Enter")
        notes.append(tab.text("#round-note"))
        tab.run("wait(1000)")
    tab.type("quite")
    assert tab.text(".lit") == "TEQuI"
    finish(tab)
    tab.press("Enter")  # Meant for the last word.

    assert notes == ["tea +1", "tea: found already", "ea: too short", "sea: cannot be traced"]
    assert tab.text("#review-title") == "3 points of 10"
    tab_and_enter()
    assert tab.text("#ready-title") == "B2"
    tab_and_enter(2)
    finish(tab)
    small.ok("ingest", "rounds", tab.downloaded(lambda: tab_and_enter(2)))
    assert small.query(ROUNDS) == [("Player A", 3, 3, 10, False), ("Player A", 0, 0, 0, False)]
    assert ("quite", 180, "counts") in small.query(ENTRIES)


def test_two_players_share_a_phone_and_a_thrown_round_is_not_kept(small, tab):
    open_page(small, tab, BOARD)
    for name, words, way_out in [
        ("Player A", ["tea", "quite"], "#finish"),
        ("Player B", ["eat"], "#discard"),
        ("Player B", ["tea", "tie"], "#finish"),
    ]:
        start(tab, name)
        enter(tab, *words)
        tab.click("#early summary")
        tab.click(way_out)
        if way_out == "#finish":
            tab.click("#next")
            assert tab.text("#ready-title") == "Every board is played"

    load(small, tab, "#save")
    assert small.query(ROUNDS) == [("Player A", 3, 2, 10, False), ("Player B", 2, 1, 10, False)]
    tab.click("#history tr:first-child button")
    assert tab.text("#summary").startswith("Player A found 2 of 9 words in 0:0")


def test_a_drill_is_marked_and_shows_its_words_only_afterwards(small, tab):
    open_page(small, tab, BOARD, player="Player A", hidden=["tit", "quit"])
    assert "hides 2 words" in tab.text("#drill-note")
    assert "quit" not in tab.text("main")
    start(tab)
    slide(tab, 4, 5, 6)
    finish(tab)

    assert tab.of("#word-lists > ul:first-of-type button", "it.className") == ["missed", "counts"]
    load(small, tab)
    assert small.query(ROUNDS) == [("Player A", 1, 1, 10, True)]


@pytest.mark.parametrize(
    ("options", "board", "words", "typed"),
    [
        (["--language", "tr"], "ılik/xxxx", "ılik kil", "KİL"),
        (["--language", "el"], "ισωσ/ποτε", "ίσως πότε ποτέ", "ΠΟΤΕ"),
        (["--language", "pt", "--fold-accents"], "acao/xxxx", "ação cão", "Cão"),
        (["--language", "he"], "שלומ/אאאא", "שלום לשא", "לשא"),
        (["--language", "hi"], "पानी/कमलक", "पानी कमल", "कमल"),
        (["--language", "uk"], "мʼят/ааая", "мʼят мʼята", "м'ята"),
        (["--language", "br"], "c'hoar/xxix", "c'hoar c'hoari", "C’HOARI"),
        (["--language", "de", "--same", "ß=ss"], "fuss/xgxe", "fuß guße", "Guße"),
    ],
    ids=lambda it: it[1] if isinstance(it, list) else "",
)
def test_the_page_and_the_warehouse_agree_in_any_script(cli, tab, options, board, words, typed):
    listed = "\n".join(words.split()).encode()
    cli.ok("ingest", "dictionary", "-", "--name", "own", *options, stdin=listed)
    open_page(cli, tab, board, name="own", player="Player A")
    start(tab)
    slide(tab, 0, 1, 2, 3)
    enter(tab, typed)
    finish(tab)

    load(cli, tab)
    [(_, points, _, available, _)] = cli.query(ROUNDS)
    assert cli.query("select word_count from rounds_v1") == [(2,)]
    assert tab.text("#review-title") == f"{points} points of {available}"


@pytest.mark.parametrize("board", ["teas/[qu]it#", "/".join(["teasxx"] * 6)], ids=["2x4", "6x6"])
def test_the_board_and_the_box_fit_every_phone(small, tab, board):
    open_page(small, tab, board, player="Player A")
    start(tab)

    for width, height in [(320, 568), (320, 260), (568, 320), (568, 170)]:
        tab.resize(width, height)
        tab.until(f"document.body.style.getPropertyValue('--view-height') === '{height}px'")
        tab.run("scrollTo(0, 0)")
        parts = "#clock, #round-note, #round-board, #round-form"
        boxes = tab.of(parts, "it.getBoundingClientRect().toJSON()")
        assert [it for it in boxes if it["bottom"] > height or it["right"] > width] == []
        [(left, _), (right, _)] = centres(tab, 0, 1)
        assert right - left >= 20
