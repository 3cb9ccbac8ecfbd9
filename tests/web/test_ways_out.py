"""Change every field of a page's form, and then use every link and button on the page.

A link that is in neither of a page's tables here fails the test, so a new one has to be thought of.
"""

from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.web.phone import opened
from wordwh.warehouse.job import Job
from wordwh.wordle.played.saving import save_game

pytestmark = pytest.mark.slow

WORDS = dict.fromkeys(["/words", "/word", "/words/learn", "/words/map"], "list")
BOGGLE = dict.fromkeys(["/boggle", "/boggle/play", "/boggle/puzzles"], "list")
BOARDS = dict.fromkeys(BOGGLE, "list edition")
WORDLE = dict.fromkeys(["/wordle", "/wordle/review", "/wordle/save"], "list hard")


class Case(NamedTuple):
    address: str
    # The links that use the whole form, by their text, with the fields that they set themselves.
    whole: dict[str, str]
    # The other links take these fields, by their path.
    shared: dict[str, str]


CHART = "x y by low high kind log"
DOWNLOADS = dict.fromkeys(["CSV", "JSON", "Parquet"], "")
CASES = {
    "views": Case("/views?about=no-such-view", {}, {}),
    "view": Case(
        "/view?name=boards_v1&run=many",
        DOWNLOADS
        | dict.fromkeys(["Open as SQL", "Next →", "run_name", "board_number", "board"], "")
        | dict.fromkeys(["word_count", "points", "vowel_count", "path_count"], ""),
        {},
    ),
    "stopped view": Case(
        "/view?name=boards_v1&sort=points&column=points&test=over&value=1&stopped=1",
        {"Start again": "", "show the rows unsorted": ""},
        {},
    ),
    "sql": Case("/sql?query=select 1 a, 2 b&x=a&y=b", DOWNLOADS | {"No chart": CHART}, {}),
    "find": Case("/words?pattern=tea&page=2", {"← Previous": ""}, WORDS | BOGGLE),
    "word": Case("/word?word=tea&list=main", {"other": "list"}, WORDS | BOGGLE),
    "learn": Case("/words/learn", {"Cards to print": "", "Cards for Anki": ""}, WORDS | BOGGLE),
    "board": Case(
        "/boggle?board=te/xa", dict.fromkeys(["ate", "eat", "eta", "tea"], ""), WORDS | BOARDS
    ),
    "hints": Case("/boggle?board=te/xa&hint=1", {"Show the words": ""}, WORDS | BOARDS),
    "play": Case("/boggle/play", {}, WORDS | BOARDS),
    "made boards": Case(
        "/boggle/puzzles?count=1&seed=1",
        {"Open the page to print": "", "Make others like these": "seed"},
        WORDS | BOARDS,
    ),
    "wordle": Case(
        "/wordle?guess=raise&clue=bbggb",
        dict.fromkeys(["Review this game", "Review a game", "Save a game", "Undo"], "")
        | dict.fromkeys(["hoist", "moist"], "")
        | {"New game": "guess clue draft draft-clue"},
        WORDLE,
    ),
    "finished wordle": Case(
        "/wordle?guess=moist&clue=ggggg",
        dict.fromkeys(["Review this game", "Review a game", "Save this game", "Save a game"], "")
        | {"Undo": "", "New game": "guess clue"},
        WORDLE,
    ),
    "doubtful review": Case(
        "/wordle/review?guesses=hoist&played=hoist=",
        {"hoist was the answer": "answer", "Save a game": ""},
        WORDLE,
    ),
    "review": Case(
        "/wordle/review?guesses=hoist", {"Save this game": "", "Save a game": ""}, WORDLE
    ),
    "save": Case("/wordle/save", {}, dict.fromkeys(WORDLE, "hard")),
    "player": Case("/player?player=Player A", {}, {}),
}


@pytest.fixture(scope="module", autouse=True)
def _players(site):
    for name in ("Player A", "Player B"):
        save_game(Job(site.db), name, ["raise", "moist"], None, date(2024, 3, 13))


def change_every_field(page):
    """Returns what is then on the screen, by the fields' names."""
    values = {}
    for field in page.locator("input:visible, select:visible, textarea:visible").all():
        if field.get_attribute("type") == "checkbox":
            field.check()
        elif field.get_attribute("type") == "date":
            field.fill("2024-01-31")
        elif others := field.evaluate(
            "(it) => [...it.options ?? []].filter((o) => !o.selected).map((o) => o.value)"
        ):
            field.select_option(others[-1])
        elif field.evaluate("(it) => it.tagName") != "SELECT":
            field.fill(f"new {len(values)}")
        values.setdefault(field.get_attribute("name"), []).append(field.input_value())
    for turn, name in zip(page.locator(".turn").all(), ["clue", "draft-clue"], strict=False):
        turn.get_by_role("button").first.click()
        values[name] = [
            "".join(it.get_attribute("data-clue") for it in turn.locator(".tile").all())
        ]
    return values


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_every_way_out_uses_the_form_as_it_is(page, case):
    opened(page, case.address)
    page.evaluate(
        "document.querySelectorAll('details:not(#recipes)').forEach((it) => (it.open = true))"
    )
    on_screen = change_every_field(page)
    page.route("**/*", lambda route: route.fulfill(status=204))  # The browser stays on this page.

    seen = set()
    for way in page.locator("a:visible:not(.skip, [download]), button:visible:not(.tile)").all():
        with page.expect_request(lambda it: it.is_navigation_request()) as asked:
            way.click(no_wait_after=True)
        asked.value.response()
        text, target = way.inner_text(), urlsplit(asked.value.url)
        sent = parse_qs(asked.value.post_data or target.query, keep_blank_values=True)
        if way.get_attribute("href") is None:
            wanted = set(on_screen)
        elif (text in case.whole and target.path != "/word") or text == "other":
            wanted = set(on_screen) - set(case.whole[text].split())
            seen.add(text)
        else:
            assert way.get_attribute("data-sets") is None, f"{text} is not in the table"
            wanted = set(case.shared.get(target.path, "").split())
            is_elsewhere = target.path != urlsplit(case.address).path
            assert wanted or is_elsewhere or not sent, f"{text} ignores the form"
        assert {it: sent.get(it) for it in wanted} == {it: on_screen[it] for it in wanted}, text
    assert seen == set(case.whole)
