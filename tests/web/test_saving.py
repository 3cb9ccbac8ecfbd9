"""Saving games, who may ask for it, and the pages of the players that it makes."""

import gzip
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests

import wordwh
from tests.web.sites import MARKUP, Parsed, fill, serving
from wordwh.warehouse.opening import writing
from wordwh.web.limits import MAX_POSTED_BYTES

pytestmark = pytest.mark.slow

GRID = "Wordle 998 3/6\r\n\r\n🟨⬛🟨⬛⬛\r\n🟩🟩🟩⬛⬛\r\n🟩🟩🟩🟩🟩"
GAME = {"guesses": "raise hoist moist", "date": "2024-03-13"}
SIX = "crane crate grate plate raise hoist"


@pytest.fixture(scope="module")
def site(empty_db, tmp_path_factory):
    """One of its own, since these tests write."""
    with serving(fill(Path(shutil.copy(empty_db, tmp_path_factory.mktemp("saving"))))) as started:
        yield started


def saved(site, status=200, **fields):
    response = site.post("/wordle/save", **fields)
    page = Parsed(response.text)
    assert response.status_code == status, page.text
    return page


def games(site, player):
    query = "select guess_count, is_won, answer from wordle_games_v1 where player = $player"
    return wordwh.open(site.db).sql(query, player=player).fetchall()


def test_a_typed_game_is_saved_once_and_can_then_be_reviewed(site):
    page = saved(site, player="Player A", **GAME)

    assert 'Added 1 game for "Player A"' in page.text
    assert [row[:2] for row in page.rows[1:4]] == [["0", "0%"], ["1", "100.0%"], ["0", "0%"]]
    assert "1 was stored already" in saved(site, player="player a", **GAME).text
    assert games(site, "Player A") == [(3, True, "moist")]

    reviewed = Parsed(site.post("/player", player="Player A").text)
    query = "select max(cost) from wordle_turns_v1 where player = 'Player A'"
    [(most,)] = wordwh.open(site.db).sql(query)
    assert re.search(r"Cost (\S+) as guess", reviewed.text)[1] == f"{most:.2f}"


def test_a_pasted_chat_makes_a_group_and_keeps_nothing_else(site):
    chat = "\n".join(
        f"01/02/2023, 08:00 - {name}: Wordle {number} {score}/6 a private remark"
        for name, scores in (("Player B", "232"), ("Player C", "45X"))
        for number, score in enumerate(scores, 590)
    )
    page = saved(site, pasted=chat)

    rows = {row[1]: row for row in page.rows}
    assert rows["Player B"][0] == "1"
    assert "+3.00 on 3 puzzles" in rows["Player C"][3]  # 4, 5 and 7 against 2, 3 and 2.
    assert rows["Player C"][4:] == ["3", "66.7%", "5.33"]
    compared = site.page("/player", player="Player C", against="Player B").text
    assert re.search(r"On the 3 puzzles that both played[^:]* \+3\.00", compared)
    assert "private" not in page.text


def test_a_lost_game_is_never_saved_as_won(site):
    asked = {"player": "Player D", "guesses": SIX, "date": "2024-03-13"}

    assert "may be a win or a loss" in saved(site, 400, **asked).text
    assert "not all green" in saved(site, 400, played="hoist=bgggg", **asked).text
    saved(site, answer="moist", **asked)
    assert games(site, "Player D") == [(6, False, "moist")]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "type your guesses or paste"),
        ({"pasted": GRID, **GAME}, "clear the other"),
        ({"pasted": "Good morning"}, "no Wordle result"),
        (GAME | {"player": " "}, "whose game it is"),
        (GAME | {"date": "13 March"}, "the puzzle's date"),
        (GAME | {"guesses": "zzzzz"}, "zzzzz"),
        (GAME | {"guesses": ","}, "needs its guesses"),
        (GAME | {"answer": "crane"}, "neither won nor lost"),
    ],
)
def test_what_cannot_be_saved_gets_its_cause(site, fields, cause):
    assert cause in saved(site, 400, **{"player": "Player E"} | fields).text
    assert games(site, "Player E") == []


def test_too_much_text_is_refused_with_the_way_to_load_it(site):
    assert "wordwh ingest games" in saved(site, 413, pasted="x" * MAX_POSTED_BYTES).text


def test_a_name_stays_text(site):
    name = f"'; {MARKUP}"
    pages = [saved(site, player=name, pasted=GRID), site.page("/players"), site.page("/")]

    assert [(name in it.text, "img" in it.tags) for it in pages] == [(True, False)] * 3
    assert site.page(pages[1].links[name]).text.count(name) >= 2


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "null"},
        {"Origin": "http://example.test"},
        {"Host": "example.test"},
        {"User-Agent": "Mozilla/5.0"},
    ],
)
def test_another_site_cannot_save(site, headers):
    response = site.post("/wordle/save", headers, player="Player F", pasted=GRID)

    assert (response.status_code, games(site, "Player F")) == (403, [])


def test_nothing_but_a_save_writes(site):
    saved(site, player="Player G", pasted=GRID)
    site.page("/wordle/save", player="Player H", **GAME)

    assert "only reads" in site.error("/sql", query="delete from _store.wordle_games")
    assert site.post("/sql", query="delete from _store.wordle_games").status_code == 405
    assert (len(games(site, "Player G")), games(site, "Player H")) == (1, [])


def test_a_save_to_a_busy_warehouse_says_so_and_keeps_what_was_pasted(site):
    with writing(site.db, wait=60):
        page = saved(site, 503, player="Player I", pasted=GRID)

    assert ("nothing was saved" in page.text, "Wordle 998 3/6 🟨" in page.text) == (True, True)


def test_saves_at_once_are_all_kept(site):
    def save(number):
        fields = {"player": "Player J", "pasted": f"Wordle {number} 4/6"}
        return site.post("/wordle/save", {"Accept": "application/json"}, **fields).json()

    with ThreadPoolExecutor(5) as threads:
        replies = list(threads.map(save, range(100, 105)))

    assert all(it["address"].startswith("/player?player=Player+J") for it in replies)
    assert len(games(site, "Player J")) == 5


def test_a_read_only_site_offers_no_saving_and_refuses_it(db):
    before = db.read_bytes()
    with wordwh.open(db).serve(port=0, no_browser=True, read_only=True) as started:
        session, url = requests.Session(), f"{started.address}wordle/save"
        session.trust_env = False

        assert "<form" not in session.get(url).text
        assert session.post(url, {"player": "Player A", "pasted": GRID}).status_code == 403
    assert db.read_bytes() == before


def test_boggle_progress_is_the_share_of_the_available_points_and_leads_to_the_words_to_learn(
    site, tmp_path
):
    """Each board offers ate, eat, eta and tea, and the rounds find one, two and three."""
    rounds = {"te/xa": "tea", "et/xa": "tea eat", "ae/xt": "tea eat ate"}
    lines = [f"{board},{word}" for board in rounds for word in rounds[board].split()]
    (file := tmp_path / "rounds.csv").write_text("\n".join(["board,word", *lines]))
    wordwh.open(site.db).ingest.rounds(file, player="Player K", list_name="main")

    text = (page := site.page("/player", player="Player K")).text
    assert "The last 3 rounds found 50.0% of the available points: 6 of 12 (95% interval" in text
    assert ["Player K", "3", "6", "6", "12"] in site.page("/players").rows

    learn = site.page(page.links["Words to learn"])
    expected = wordwh.open(site.db).learn(player="Player K", list_name="main")
    assert [row[:2] for row in learn.rows] == [list(row[:2]) for row in expected] != []
    assert (
        "Findability is fitted to 3 rounds of Player K"
        in site.page(learn.links["Cards to print"]).text
    )


def test_a_released_warehouse_shows_no_players_until_a_save_upgrades_it(tmp_path):
    released = Path(__file__).parents[1] / "releases/0011/wordwh.duckdb.gz"
    (db := tmp_path / "old.duckdb").write_bytes(before := gzip.decompress(released.read_bytes()))
    with serving(db) as old:
        assert all("No games are stored" in old.page(it).text for it in ("/players", "/player"))
        assert db.read_bytes() == before
        assert "Won 1 of 1 game" in saved(old, player="Player A", pasted=GRID).text
