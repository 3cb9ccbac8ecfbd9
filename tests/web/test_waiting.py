"""Downloads, and the progress and busy pages, in Chromium and in Firefox."""

from pathlib import Path
from urllib.parse import quote

import pytest

from tests.web.sites import ENDLESS, shows
from wordwh.warehouse.opening import writing

pytestmark = pytest.mark.slow


@pytest.fixture
def tab(new_tab, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tab = new_tab()
    yield tab
    tab.close()


def ask(tab, site, query):
    """As if the address were typed, so that the site takes the request for the user's own."""
    tab.go(f"{site.address}/sql?query={quote(query)}")


def downloaded(tab, action):
    return Path(tab.downloaded(action)).read_text().split()


def test_a_quick_and_a_slow_download_are_of_the_query_as_edited(tab, site):
    ask(tab, site, "select 1 as a")
    shows(tab, "tbody", "1")
    for addition, lines in (
        (", 2 as b", ["a,b", "1,2"]),
        (", sleep_ms(1500) c", ["a,b,c", "1,2,"]),
    ):
        tab.of("#query", "it.focus() ?? it.setSelectionRange(999, 999)")
        tab.type(addition)
        assert downloaded(tab, lambda: tab.click("a[href*='download=csv']")) == lines

    shows(tab, "#work", "Your download is ready.")
    tab.click("#work a")
    shows(tab, "thead", "c")


def test_work_shows_progress_and_then_its_result_or_is_stopped(tab, site):
    ask(tab, site, "select 77, sleep_ms(2500)")
    shows(tab, "#work", "Working.")
    shows(tab, "tbody", "77")

    ask(tab, site, ENDLESS)
    shows(tab, "#work", "Working.")
    tab.click("#work button")
    shows(tab, ".notice", "Stopped.")


def test_a_busy_page_and_a_busy_download_go_on_once_the_warehouse_is_free(tab, site):
    with writing(site.db, wait=60):
        ask(tab, site, "select 55 as a")
        shows(tab, "#busy", "The warehouse is busy")
    shows(tab, "tbody", "55")

    def download_while_busy():
        with writing(site.db, wait=60):
            tab.click("a[href*='download=csv']")
            shows(tab, "#busy", "The warehouse is busy")
        shows(tab, "#busy", "your download has begun")

    assert downloaded(tab, download_while_busy) == ["a", "55"]
    assert "is busy" not in tab.text("main")
