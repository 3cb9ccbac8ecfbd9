"""The site: its pages, its downloads, and the ways in which it ends."""

import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pytest
import requests

import wordwh
from tests.web.sites import Parsed
from tests.windows.processes import (
    PATIENCE_SECONDS,
    family,
    have_ended,
    kill,
    press_ctrl_c,
    until,
)

SERVE = ("serve", "--port", 0, "--no-browser")
NOTEBOOK = """
import sys, time, wordwh
site = wordwh.open(sys.argv[1]).serve(port=0, no_browser=True)
try:
    print(site.address, flush=True)
    site.wait()
except KeyboardInterrupt:
    print("interrupted", flush=True)
    sys.stdin.read()
"""


def get(address, path, **fields):
    with requests.Session() as session:
        session.trust_env = False  # No proxy.
        response = session.get(address.strip() + path, params=fields, timeout=PATIENCE_SECONDS)
    assert response.status_code == 200, response.text
    return response


def text_of(address, path, **fields):
    return Parsed(get(address, path, **fields).text).text.lower()


@pytest.fixture
def site(commands, temporary):
    with wordwh.open(commands.db).serve(port=0, no_browser=True) as started:
        yield started


def test_the_pages_answer_and_show_what_a_command_stores_meanwhile(site, commands):
    assert "scowl" in text_of(site.address, "")
    assert "retains" in text_of(site.address, "words", anagram="aeinrst")
    assert "tea" in text_of(site.address, "word", word="tea")
    assert "bold" in text_of(site.address, "boggle", board="nire/oduf/lbre/tahs")
    assert "soare" in text_of(site.address, "view", name="strategies_v1")

    commands.ok("sql", "create table mine as select 'сыр' as word", "--write")
    assert "сыр" in text_of(site.address, "sql", query="from mine")

    with requests.Session() as session:
        session.trust_env = False
        game = {"player": "Player A", "pasted": "Wordle 998 3/6"}
        session.post(f"{site.address}wordle/save", game, timeout=PATIENCE_SECONDS)
    assert commands.query("select player, guess_count from wordle_games_v1") == [("Player A", 3)]


def test_workers_that_start_while_the_site_runs_do_their_work(site):
    def answer(number):
        query = f"select {number} * 1001 as n where sleep_ms(1000) is null"
        return get(site.address, "sql", query=query, download="csv").text.split()

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(answer, [1, 2, 3])) == [["n", f"{it}00{it}"] for it in (1, 2, 3)]


def test_downloads_arrive_whole_and_are_then_removed(site, temporary):
    numbers = get(site.address, "sql", query="from range(500_000)", download="csv")
    credited = get(site.address, "sql", query="select 1.5 as zipf", download="csv")

    assert numbers.text.split() == ["range", *map(str, range(500_000))]
    assert ZipFile(io.BytesIO(credited.content)).read("query.csv").split() == [b"zipf", b"1.5"]
    until(lambda: not list(temporary.glob("*/*")), seconds=15)


def test_stop_ends_every_process_and_frees_the_port(site, commands, temporary):
    get(site.address, "")
    [(address, process_id)] = site
    port, members = int(address.strip("/").rpartition(":")[2]), family(process_id)
    with pytest.raises(wordwh.UserError, match=f"port {port} cannot be used"):
        wordwh.open(commands.db).serve(port=port, no_browser=True)

    site.stop()

    until(lambda: have_ended(members))
    assert list(temporary.iterdir()) == []
    with wordwh.open(commands.db).serve(port=port, no_browser=True) as again:
        assert again.address == address


def test_ctrl_c_ends_the_command_and_its_site(commands, temporary):
    with commands.running(*SERVE) as process:
        get(process.stdout.readline(), "")
        members = family(process.pid)
        press_ctrl_c(process)
        _, errors = process.communicate(timeout=PATIENCE_SECONDS)

    assert (process.returncode, "Traceback" in errors) == (130, False)
    until(lambda: have_ended(members))
    assert list(temporary.iterdir()) == []


def test_what_a_killed_site_left_goes_with_the_next(commands, temporary):
    with commands.running(*SERVE) as process:
        get(process.stdout.readline(), "")
        kill(process)
    assert list(temporary.iterdir())

    wordwh.open(commands.db).serve(port=0, no_browser=True).stop()
    assert list(temporary.iterdir()) == []


def test_ctrl_c_in_a_notebook_ends_the_wait_and_not_the_site(commands):
    with subprocess.Popen(
        [sys.executable, "-c", NOTEBOOK, commands.db],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        creationflags=subprocess.CREATE_NO_WINDOW,
    ) as notebook:
        try:
            get(address := notebook.stdout.readline(), "")
            press_ctrl_c(notebook)
            assert notebook.stdout.readline() == "interrupted\n"
            assert "scowl" in text_of(address, "")
        finally:
            kill(notebook)
