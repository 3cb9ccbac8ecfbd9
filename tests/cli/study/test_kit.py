import re
import shutil
from pathlib import Path

import pytest

from wordwh.study.pages import Player, page_name
from wordwh.warehouse.opening import writing

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]
ROUND_MS, DAY_MS = 180_000, 86_400_000


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("there is no Chromium on the PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def phone(browser):
    """A small phone whose clock moves only when the test says. It must fetch nothing."""
    context = browser.new_context(viewport={"width": 320, "height": 568}, is_mobile=True)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda it: it.url.startswith(("file:", "blob:")) or faults.append(it.url))
    page.clock.install(time="2030-01-01T18:00:00Z")
    page.clock.pause_at("2030-01-01T19:00:00Z")
    yield page
    context.close()
    assert faults == []


def enter(page, *words):
    for word in words:
        page.keyboard.insert_text(word)
        page.keyboard.press("Enter")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def tiles(page):
    return "".join(page.locator(".board span").all_inner_texts())


def set_hidden(page, is_hidden):
    """As when the phone is locked. A headless page is never really hidden."""
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def finish_round(page):
    page.clock.fast_forward(ROUND_MS)
    page.clock.run_for(1000)


def download(page):
    with page.expect_download() as started:
        page.click("#save")
    started.value.save_as(started.value.suggested_filename)
    return started.value.suggested_filename


def test_from_the_first_card_to_the_trials(paper, phone):
    paper.ok("study", "kit", "club", "kit")
    phone.goto(Path("kit/p01.html").resolve().as_uri())
    phone.click("#begin")
    assert phone.inner_text("#card-title") == "toea"
    assert phone.locator(".lit").all_inner_texts() == list("TOEA")
    enter(phone, "toae")
    assert "Try again" in phone.inner_text("#card-note")
    enter(phone, "Toea ")
    phone.reload()
    assert phone.inner_text("#card-title") == "Which word is this?"
    enter(phone, "toea")
    assert tiles(phone) == ""

    phone.click("#start")
    assert tiles(phone) == "TOEAXXTXXXXXHEST"
    phone.clock.fast_forward(20_000)
    enter(phone, "TOEA", "to", "zzz")
    phone.clock.fast_forward(10_000)
    set_hidden(phone, True)
    phone.clock.fast_forward(10 * ROUND_MS)
    set_hidden(phone, False)
    phone.reload()
    assert phone.inner_text("#clock") == "2:30"
    enter(phone, "toea", "hest")
    phone.keyboard.insert_text("tea")
    finish_round(phone)
    phone.click("#start")
    assert "Qu" in tiles(phone)
    finish_round(phone)
    first = download(phone)
    assert phone.is_hidden("#resume")

    phone.clock.fast_forward(7 * DAY_MS)
    phone.reload()
    phone.click("#resume")
    phone.click("#start")
    phone.clock.fast_forward(5000)
    enter(phone, "hest")
    finish_round(phone)
    assert "All done" in phone.inner_text("#rest-title")

    assert "Loaded 3 new rounds" in paper.ok("ingest", "observations", first, download(phone)).err
    assert paper.query(
        "select board_number, word, is_taught, is_found, seconds_to_find"
        " from study_trials_v1 order by all"
    ) == [
        (1, "hest", False, True, 30),
        (1, "toea", True, True, 20),
        (2, "toea", True, False, None),
        (3, "hest", False, True, 5),
    ]
    others = "select word, seconds from study_entries_v1 where length(word) < 4 order by all"
    assert paper.query(others) == [("tea", 180), ("zzz", 20)]


def test_a_hostile_name_stays_text_all_the_way_round(paper, phone):
    name = '=1,"</script><b>é'
    with writing(paper.db) as warehouse, warehouse.transaction():
        for table in ("study_players", "study_seats"):
            warehouse.execute(f"update _store.{table} set player = $n where player = 'p04'", n=name)
    paper.ok("study", "kit", "club", "kit", "--player", name)
    [page] = Path("kit").glob("*.html")

    phone.goto(page.resolve().as_uri())
    assert phone.inner_text("#welcome b") == name
    phone.click("#begin")
    enter(phone, "hest")
    phone.click("#reveal")
    enter(phone, phone.inner_text("#card-title"))
    phone.click("#start")
    finish_round(phone)
    file = download(phone)

    for sheet in (file, "kit/paper/sheet.csv"):
        assert "\"'=1," in Path(sheet).read_text(encoding="utf-8")
    paper.ok("ingest", "observations", file)
    assert paper.query("select player from study_trials_v1") == [(name,)]


def test_the_printed_pack_has_a_page_for_the_cards_and_each_round(club, phone):
    club.ok("study", "kit", "club", "kit", "--player", "p1")

    phone.goto(Path("kit/paper/immediate.html").resolve().as_uri())

    assert phone.locator(".cards > div").count() == 10
    assert len(re.findall(rb"/Type /Page\b", phone.pdf(format="Letter"))) == 1 + 3


def test_a_page_holds_its_players_words_and_no_others(club):
    club.ok("study", "kit", "club", "kit")
    words = club.query("select word, arm from study_lists_v1")

    for player, arm in club.query("select player, arm from study_players_v1"):
        page = Path("kit", f"{player}.html").read_text(encoding="utf-8")
        tokens = set(re.findall("[a-z]+", page.lower()))
        assert [word in tokens for word, _ in words] == [own == arm for _, own in words]
        assert not re.search(r"\b(src|href)=|https?:", page)


def test_the_blank_sheet_loads_once_filled_and_is_never_overwritten(paper):
    paper.ok("study", "kit", "club", "kit")
    sheet = Path("kit/paper/sheet.csv")
    assert "nothing to load" in paper.error("ingest", "observations", sheet)
    sheet.write_bytes(sheet.read_bytes().replace(b"p03,delayed,1,3,", b"p03,delayed,1,3,hest true"))

    assert "may hold results" in paper.ok("study", "kit", "club", "kit").err
    paper.ok("ingest", "observations", sheet)

    assert paper.query("select player, word_count from study_scores_v1") == [("p03", 2)]


@pytest.mark.parametrize(
    ("name", "file"),
    [("p07", "p07.html"), ("p08", "07-p08.html"), ("../CON é", "07-con-e.html"), ("象", "07.html")],
)
def test_page_names_are_safe_and_distinct(name, file):
    assert page_name(Player(7, name, [], [])) == file
