"""Playing Boggle on the site. tests/rounds/test_playing.py has the page's own tests."""

import shutil
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.helpers import Cli, add_list, add_run
from tests.rounds.club import BOARD, WORDS
from tests.rounds.playing import enter, finish, screen, slide, start
from tests.web.sites import serving, shows
from wordwh.warehouse.opening import writing

pytestmark = pytest.mark.slow

ROUNDS = "select board, points, is_drill from rounds_v1 where player = $player order by played_at"


@pytest.fixture(scope="module")
def club(empty_db, tmp_path_factory):
    """A site whose warehouse has a set of two boards."""
    cli = Cli(Path(shutil.copy(empty_db, tmp_path_factory.mktemp("club"))))
    with writing(cli.db) as warehouse:
        add_list(warehouse, "club", WORDS)
        add_run(warehouse, "run", ["tea eat ate", "rat tar"], "club")
    made = cli.ok("boards", "make", "--include", "tears", "--count", 2, "--name", "winter")
    with serving(cli.db) as site:
        site.cli, site.set_boards = cli, [it["board"] for it in made.records]
        yield site


def dealt(site, **fields):
    response = site.get("/boggle/play", deal=1, **fields)
    assert response.status_code == 200
    return dict(parse_qsl(urlsplit(response.url).query))


def posted(site, words="tea", /, **changes):
    fields = {"player": "Player A", "played_at": "2030-01-31 19:00:00", "board": BOARD}
    fields |= {"word": words.split(), "seconds": [5] * len(words.split()), **changes}
    headers = {"Accept": "application/json"}
    return site.session.post(f"{site.address}/boggle/round", fields, headers=headers).json()


def test_a_round_survives_a_reload_leaving_and_a_busy_warehouse(club, tab, request):
    name = f"Player {request.node.callspec.id}"
    tab.go(f"{club.address}/boggle/play?boards=set:winter")
    shows(tab, "button[name=deal]", "Play")
    tab.click("[name=player]")
    tab.type(name)
    tab.press("Enter")
    shows(tab, "#ready-title", "Board 1 of 2")
    start(tab)
    tab.run("wait(10000)")
    slide(tab, *tab.run("answerKeys[0].get('tears').path"))
    enter(tab, "tea")
    tab.type("ea")

    tab.reload()
    shows(tab, "#tally", "3 points")
    tab.click("header a")
    shows(tab, "#left", "is not finished")
    tab.click("#left a")
    shows(tab, "#tally", "3 points")
    assert tab.of("#entry", "it.value") == ["ea"]
    assert "2:00" < tab.text("#clock") <= "2:50"
    with writing(club.db):
        finish(tab)
        shows(tab, "#receipt", "Not saved: the warehouse is busy")
    tab.click("#retry")
    shows(tab, "#receipt", f"Saved as {name}'s round 1.")

    tab.reload()
    shows(tab, "#receipt", "Saved")
    assert (screen(tab), tab.text("#save-now")) == ("review", "")
    assert club.cli.query(ROUNDS, player=name) == [(club.set_boards[0], 3, False)]
    tab.click("#next")
    shows(tab, "#ready-title", "Board 2 of 2")
    tab.click("header a")
    shows(tab, "h1", "Play a round")
    assert tab.text("#left") == ""


def test_a_set_goes_on_from_the_boards_that_a_player_has_played(club):
    first, second = club.set_boards
    winter = {"player": "player c", "boards": "set:winter"}
    assert dealt(club, **winter)["board"] == first
    assert dealt(club, **winter, after=first)["board"] == second

    posted(club, player="Player C", board=first)

    assert dealt(club, **winter)["board"] == second
    assert "the end of the set" in club.error("/boggle/play", deal=1, **winter, after=second)


def test_opponents_cancel_and_a_round_sent_twice_is_stored_once(club):
    posted(club, "tea rat")

    replies = [posted(club, "tea tears", player="Player B") for _ in range(2)]

    assert replies[0]["notes"] == replies[1]["notes"]
    assert "Against 1 opponent so far, it scores 2" in replies[0]["notes"][-1]
    assert club.cli.query(ROUNDS, player="Player B") == [(BOARD, 3, False)]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"player": " "}, "type your name"),
        ({"seconds": "soon"}, "not a round"),
        ({"seconds": "nan"}, "number of seconds"),
        ({"played_at": ""}, "not a round"),
        ({"board": "te/a"}, "not a grid"),
        ({"edition": "mine.toml"}, "no edition is named"),
        ({"list_name": "other"}, "no word list is named"),
    ],
)
def test_a_damaged_round_is_refused(club, changes, message):
    assert message in posted(club, **{"player": "Player D"} | changes)["error"]
    assert club.cli.query(ROUNDS, player="Player D") == []


def test_rolled_boards_are_new_and_a_drill_hides_words_without_naming_them(club):
    rolled = [dealt(club, player="Player E", edition="big", seconds=60) for _ in range(2)]
    assert rolled[0]["board"] != rolled[1]["board"]
    assert (rolled[0]["board"].count("/"), rolled[0]["seconds"]) == (4, "60")
    assert "E has none yet" in club.error("/boggle/play", deal=1, player="E", boards="drill")

    posted(club, player="Player E", played_at="2030-02-01 19:00:00")
    response = club.get("/boggle/play", deal=1, player="Player E", boards="drill")

    assert '"drill_words": ["' in response.text
    assert {it for _, it in parse_qsl(urlsplit(response.url).query)}.isdisjoint(WORDS.split())


def test_a_site_that_only_reads_offers_the_round_as_a_file(club, tab, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli = Cli(Path(shutil.copy(club.db, tmp_path)))
    with serving(cli.db, read_only=True) as site:
        tab.go(f"{site.address}/boggle/round?player=Player+F&board={BOARD}")
        shows(tab, "#ready-title", "Board")
        start(tab)
        finish(tab)
        assert "only reads" in tab.text("#receipt")
        cli.ok("ingest", "rounds", tab.downloaded(lambda: tab.click("#save-now")))

    assert cli.query(ROUNDS, player="Player F") == [(BOARD, 0, False)]
