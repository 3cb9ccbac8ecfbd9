"""The site, with a list in which ß fills two squares and c'h one."""

import pytest

from tests.spelling.test_games import ingest
from tests.web.phone import expect, opened
from tests.web.sites import serving

pytestmark = pytest.mark.slow


def test_tiles_and_words_follow_the_lists_own_letters(cli, browser):
    rule = "--language", "br", "--same", "ß=ss"
    ingest(cli, "wordle", "game", "c'haße masse kador", *rule)
    ingest(cli, "dictionary", "words", "straße c'hoar", *rule)

    with serving(cli.db) as site, browser.new_page(base_url=site.address) as page:
        opened(page, "/wordle?list=game")
        page.get_by_label("Guess 1").fill("C’haße")
        expect(page.locator(".turn .tile")).to_have_text(["cʼh", "a", "s", "s", "e"])
        opened(page, "/wordle/review?list=game&guesses=c'hasse")
        expect(page.locator(".tiles .tile")).to_have_text(["cʼh", "a", "s", "s", "e"])
        assert "cʼhaße" in site.page("/wordle", list="game", guess="masse", clue="bgggg").links
        solved = site.page("/boggle", list="words", board="stra/xess/c'hoar")
        assert {"straße", "cʼhoar"} <= set(solved.links)
        assert "straße" in site.page("/word", list="words", word="STRASSE").text
