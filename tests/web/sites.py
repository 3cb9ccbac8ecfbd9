"""A small warehouse to work out on paper, and the site on it as a real process."""

import csv
import io
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from html.parser import HTMLParser

import requests

from tests.helpers import add_list, add_run, add_scores, add_wordle
from wordwh.warehouse.opening import writing

START = """
import sys, pathlib
from wordwh.web.limits import Limits
from wordwh.web.server import run
run(pathlib.Path(sys.argv[1]), 0.3, 0, Limits({limits}), {read_only})
"""
MARKUP = '<img src=x onerror="alert(1)">'
ENDLESS = "select max(hash(range)) from range(1_000_000_000_000_000)"


def fill(db):
    """Run `many` has tea on 60 boards, toea on 40 and toe on 20; `two` is of another list."""
    with writing(db) as warehouse:
        add_list(warehouse, "main", "at ate eat eta tea teas toe toea oat sea seat set quiz")
        add_list(warehouse, "other", "tea tao")
        add_scores(warehouse, "main", tea=4.7, toe=1.5, eat=5.1)
        warehouse.insert_row("prevalence_words", word="eat", share_known=0.975, prevalence=2.0)
        add_run(warehouse, "many", ["tea toea toe", "tea toea", "tea"] * 20, "main")
        add_run(warehouse, "two", ["tao", "tao tea"], "other")
        add_wordle(warehouse, "wordle", "crane crate grate plate moist hoist", "raise")
        warehouse.execute(
            'create table "<b>mine" as select $text as "<i>word", 1 as "order"', text=MARKUP
        )
    return db


class Site:
    def __init__(self, process, db):
        self.process, self.db = process, db
        self.address = process.stdout.readline().strip().removesuffix("/")
        self.session = requests.Session()
        self.session.trust_env = False  # No proxy.

    def get(self, path, /, headers=None, **fields):
        return self.session.get(self.address + path, params=fields, headers=headers, timeout=120)

    def post(self, path, /, headers=None, **fields):
        return self.session.post(self.address + path, fields, headers=headers, timeout=300)

    def page(self, path, /, status=200, **fields):
        response = self.get(path, **fields)
        page = Parsed(response.text)
        assert response.status_code == status, page.text
        return page

    def error(self, path, /, **fields):
        return self.page(path, status=400, **fields).text

    def records(self, path, /, **fields):
        return list(csv.DictReader(io.StringIO(self.get(path, download="csv", **fields).text)))


class Parsed(HTMLParser):
    """A page's text, its tables' rows, its links by their text, and the tags that it uses."""

    def __init__(self, html):
        super().__init__()
        self.text, self.rows, self.links, self.tags, self._open = "", [], {}, set(), []
        self.feed(html)
        self.text = " ".join(self.text.split())
        self.rows = [row for row in self.rows if row]

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "tr":
            self.rows.append([])
        if tag in ("td", "a", "style"):
            self._open.append((len(self.text), dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def handle_endtag(self, tag):
        if tag in ("td", "a", "style"):
            start, attributes = self._open.pop()
            if tag == "td":
                self.rows[-1].append(self.text[start:].strip())
            elif tag == "a":
                self.links[self.text[start:].strip()] = attributes["href"]
            else:
                self.text = self.text[:start]


@contextmanager
def serving(db, limits="", read_only=False):
    command = [sys.executable, "-c", START.format(limits=limits, read_only=read_only), str(db)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        yield Site(process, db)


def until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def shows(tab, selector, text):
    """Waits for it. The tab's clock moves only when it is told to."""

    def is_shown():
        with suppress(Exception):  # The page may be changing.
            tab.run("wait(1000)")
            return tab.run("document.readyState") == "complete" and text in tab.text(selector)

    until(is_shown)
