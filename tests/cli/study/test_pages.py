"""The kit's pages, played and printed in real browsers."""

import io
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.rounds.playing import screen
from tests.study import browsers
from wordwh.spelling import Spelling
from wordwh.study import pages
from wordwh.warehouse.opening import writing

pytestmark = pytest.mark.slow

ROUND_MS, DAY_MS = 180_000, 86_400_000
TRIALS = "select board_number, word, is_found, seconds_to_find from study_trials_v1 order by all"
COMPLIANCE = (
    "select reveal_count, round(days_between_sittings) from study_compliance_v1 order by player"
)
RETAUGHT = """select player, was_taught_again from study_compliance_v2
where was_taught_again is not null"""


@pytest.fixture
def phone(paper, tab):
    """p01's page, which has one card, two immediate rounds and a delayed one."""
    paper.ok("study", "kit", "club", "kit")
    tab.open("kit/p01.html")
    return tab


def enter(page, *words):
    for word in words:
        page.type(word)
        page.press("Enter")
    assert page.run("document.documentElement.scrollWidth") <= browsers.WIDTH


def learn(page):
    page.click("#begin")
    enter(page, "toea", "toea")


def play(page, *words, after=5000):
    page.click("#start")
    page.run(f"wait({after})")
    enter(page, *words)
    page.run(f"wait({ROUND_MS})")


def save(page):
    return page.downloaded(lambda: page.click("#save"))


def first_sitting(page, after=5000):
    learn(page)
    play(page, "toea", after=after)
    play(page)
    return save(page)


def come_back_with_no_progress(page):
    page.run(f"(sleep({7 * DAY_MS}), localStorage.clear())")
    page.reload()
    assert screen(page) == "welcome"


def tab_and_enter(page):
    page.run("wait(1000)")
    page.press("Tab")
    page.press("Enter")


def set_hidden(page, value):
    """As when the phone is locked. A headless page is never really hidden."""
    page.run(f"!Object.defineProperty(document, 'hidden', {{value: {value}, configurable: true}})")
    page.run("document.dispatchEvent(new Event('visibilitychange'))")


def test_from_the_first_card_to_the_trials(paper, phone):
    phone.click("#begin")
    assert (phone.text("#card-title"), phone.text(".lit")) == ("toea", "TOEA")
    enter(phone, "toae")
    assert "Try again" in phone.text("#card-note")
    enter(phone, "Toea ")
    phone.reload()
    assert phone.text("#card-title") == "Which word is this?"
    enter(phone, "toea")
    assert phone.text(".board span") == ""

    phone.click("#start")
    assert phone.text(".board span") == "TOEAXXTXXXXXHEST"
    phone.run("wait(20000)")
    enter(phone, "TOEA", "to", "zzz")
    phone.run("wait(10000)")
    set_hidden(phone, "true")
    phone.run(f"wait({2 * ROUND_MS})")
    set_hidden(phone, "false")
    phone.reload()
    assert phone.text("#clock") == "2:30"
    enter(phone, "toea", "hest")
    phone.type("tea")
    phone.run(f"wait({ROUND_MS})")
    play(phone)
    first = save(phone)
    assert phone.text("#resume") == ""

    phone.run(f"sleep({7 * DAY_MS})")
    phone.reload()
    phone.click("#resume")
    play(phone, "hest")
    assert "All done" in phone.text("#rest-title")

    notes = paper.ok("ingest", "observations", first, save(phone)).err
    assert "Loaded 3 new rounds" in notes
    assert "Warning" not in notes
    assert paper.query(TRIALS) == [
        (1, "hest", True, 30),
        (1, "toea", True, 20),
        (2, "toea", False, None),
        (3, "hest", True, 5),
    ]
    others = "select word, seconds from study_entries_v1 where length(word) < 4 order by all"
    assert paper.query(others) == [("tea", 180), ("zzz", 20)]
    assert paper.query(COMPLIANCE) == [(0, 7), *[(None, None)] * 3]


def test_a_player_with_no_progress_says_that_they_have_played(paper, phone):
    paper.ok("ingest", "observations", first_sitting(phone))
    come_back_with_no_progress(phone)

    phone.click("#skip-sitting")
    phone.click("#undo")
    assert screen(phone) == "welcome"
    phone.click("#skip-sitting")
    phone.click("#resume")
    play(phone, "hest")

    notes = paper.ok("ingest", "observations", save(phone)).err
    assert ("Loaded 1 new round" in notes, "Warning" in notes) == (True, False)
    assert paper.query(TRIALS)[1:] == [
        (1, "toea", True, 5),
        (2, "toea", False, None),
        (3, "hest", True, 5),
    ]
    assert paper.query(COMPLIANCE)[0] == (0, 7)


def test_a_player_with_no_progress_restores_their_own_file(paper, phone):
    first = Path(first_sitting(phone))
    Path("other.csv").write_bytes(first.read_bytes().replace(b"p01", b"p02"))
    Path("resaved.csv").write_bytes(first.read_bytes().replace(b",", b";").replace(b"\n", b"\r\n"))
    come_back_with_no_progress(phone)

    for wrong, why in [("other.csv", "it is p02's"), ("kit/paper/sheet.csv", "not a results")]:
        phone.choose_file("#saved-file", wrong)
        phone.until(f'element("restore-note").textContent.includes("{why}")')
        assert screen(phone) == "welcome"
    phone.choose_file("#saved-file", "resaved.csv")
    phone.until("!element('rest').hidden")
    phone.click("#resume")
    play(phone, "hest")

    assert Path(save(phone)).read_bytes().startswith(first.read_bytes())


def test_a_player_who_starts_again_cannot_overwrite_their_first_sitting(paper, phone):
    paper.ok("ingest", "observations", first_sitting(phone))
    come_back_with_no_progress(phone)
    again = first_sitting(phone, after=2000)

    message = paper.error("ingest", "observations", again, "--replace")

    assert "a second play" in message
    assert "--replace" not in message
    assert paper.query(TRIALS)[1] == (1, "toea", True, 5)


@pytest.mark.parametrize("way_on", ["skip", "restore"])
def test_a_player_who_is_taught_again_is_named_at_loading(paper, phone, way_on):
    first = first_sitting(phone)
    assert "Warning" not in paper.ok("ingest", "observations", first).err
    assert paper.query(RETAUGHT) == [("p01", False)]
    come_back_with_no_progress(phone)

    phone.click("#begin")
    assert phone.text("#progress") == "1st sitting, learn 1 of 1"
    if way_on == "skip":
        enter(phone, "toea", "toea")
        assert phone.text("#ready-title") == "First sitting, round 1 of 2"
        phone.click("#elsewhere summary")
        phone.click("#skip-sitting")
    else:
        phone.choose_file("#saved-file", first)
        phone.until("!element('rest').hidden")
    phone.click("#resume")
    assert phone.text("#ready-title") == "Second sitting, round 1 of 1"
    phone.click("#start")
    assert phone.text("#progress") == "2nd sitting, round 1/1"
    phone.run(f"wait({ROUND_MS})")

    assert "p01 saw the lesson again" in paper.ok("ingest", "observations", save(phone)).err
    assert paper.query(RETAUGHT) == [("p01", True)]


def test_two_windows_share_one_clock_and_neither_spoils_the_others_typing(paper, phone):
    learn(phone)
    phone.run("wait(1000)")
    other = phone.second_window()
    other.open("kit/p01.html")
    other.run(f"sleep({phone.run('Date.now()')} - Date.now())")
    phone.tap(*phone.centre("#start"))
    other.until("!element('round').hidden")
    assert [it.run("document.hidden") for it in (phone, other)] == [False, False]

    for window, watcher, word in ((phone, other, "toeah"), (other, phone, "hestt")):
        window.tap(*window.centre("#entry"))
        for letter in word:
            window.type(letter)
            for each in (watcher, window):
                each.run("wait(200)")
        window.press("Enter")
        watcher.until(f"element('found').textContent.includes('{word}')")

    for each in (phone, other):
        assert each.of("#found li", "it.innerText") == ["hestt", "toeah"]
        assert each.run("clock.elapsed") == 2000
        assert each.run("faults") == []


@pytest.mark.parametrize(("width", "height"), [(320, 260), (360, 330), (568, 170)])
def test_the_board_and_the_box_both_show_above_a_keyboard(phone, width, height):
    def cut_off(*selectors):
        phone.resize(width, height)
        phone.until(f"innerHeight === {height}")
        phone.run("scrollTo(0, 0)")
        boxes = phone.of(", ".join(selectors), "[it.id, it.getBoundingClientRect().toJSON()]")
        phone.resize(browsers.WIDTH, browsers.HEIGHT)
        assert max(box["height"] for _, box in boxes) >= 130  # The board can still be read.
        return [name for name, box in boxes if box["bottom"] > height or box["right"] > width]

    phone.click("#begin")
    assert cut_off("#card-title", "#card-board", "#card-form") == []
    enter(phone, "toea", "toea")
    phone.click("#start")
    assert cut_off("#clock", "#round-board", "#round-form", "#round-note") == []


def test_a_revealed_word_is_asked_until_it_is_recalled_and_the_count_is_saved(paper, phone):
    phone.click("#begin")
    enter(phone, "toea")
    for _ in range(2):
        phone.click("#reveal")
        phone.reload()
        enter(phone, phone.text("#card-title"))
        assert phone.text("#card-title") == "Which word is this?"
    enter(phone, "toea")
    play(phone)

    paper.ok("ingest", "observations", save(phone))
    assert paper.query(COMPLIANCE)[0] == (2, None)


def test_a_double_tap_a_reload_and_sleep_cost_nothing(phone):
    learn(phone)
    phone.tap(*phone.centre("#start"))
    assert screen(phone) == "ready"

    phone.click("#start")
    typed = "toea hest " * 11 + "tea"
    phone.type(typed)
    phone.reload()
    assert phone.of("#entry", "it.value") == [typed]

    phone.run(f"(wait(10000), sleep({10 * ROUND_MS}), wait(1000))")
    assert phone.text("#clock") in ("2:49", "2:50")


def test_tab_and_enter_do_each_screens_main_action(phone):
    tab_and_enter(phone)
    enter(phone, "toea", "toea")
    for _ in range(2):
        tab_and_enter(phone)
        assert screen(phone) == "round"
        phone.run(f"wait({ROUND_MS})")
    phone.run(f"sleep({7 * DAY_MS})")
    phone.reload()
    assert phone.text("#resume") == ""

    assert phone.downloaded(lambda: tab_and_enter(phone)) == "club-p01-2-rounds.csv"
    tab_and_enter(phone)
    assert screen(phone) == "ready"


def test_a_hostile_name_stays_text_all_the_way_round(paper, tab):
    name = '=1,"</script><b>é'
    with writing(paper.db) as warehouse, warehouse.transaction():
        for table in ("study_players", "study_seats"):
            warehouse.execute(f"update _store.{table} set player = $n where player = 'p04'", n=name)
    paper.ok("study", "kit", "club", "kit", "--player", name)

    tab.open(*Path("kit").glob("*.html"))
    assert tab.of("#welcome b", "it.innerText")[0] == name
    tab.click("#begin")
    enter(tab, "hest", "hest")
    play(tab)
    file = save(tab)
    come_back_with_no_progress(tab)
    tab.choose_file("#saved-file", file)
    tab.until("!element('rest').hidden")

    for sheet in (file, "kit/paper/sheet.csv"):
        assert "\"'=1," in Path(sheet).read_text(encoding="utf-8")
    paper.ok("ingest", "observations", file)
    assert paper.query("select player from study_trials_v1") == [(name,)]


def printed(tab, html, tmp_path):
    """The text on the front and back of each sheet, when it is printed on both sides."""
    (tmp_path / "pack.html").write_text(html, encoding="utf-8")
    tab.open(tmp_path / "pack.html")
    reader = pytest.importorskip("pypdf").PdfReader(io.BytesIO(tab.pdf()))
    sides = [" ".join(page.extract_text().split()) for page in reader.pages]
    return list(zip(sides[::2], sides[1::2], strict=True))


RULES = pages.Rules("club", 90, 7, 3)
GRID = [list("toea")] * 4


@pytest.mark.parametrize(
    ("spelling", "word", "shown", "typed"),
    [
        (Spelling("tr"), "ılik", "ILİK", "ILİK"),
        (Spelling("el"), "ίσως", "ΙΣΩΣ", "ΙΣΩΣ"),
        (Spelling("pt", fold_accents=True), "acao", "ACAO", "Ação"),
    ],
)
def test_a_page_follows_its_lists_spelling(tab, tmp_path, spelling, word, shown, typed):
    grid = [list(spelling.letters(word))]
    cards, rounds = (
        [pages.Card(word, 1, grid, [0, 1, 2, 3])],
        [pages.PlannedRound("immediate", 1, 1, grid)],
    )
    page = pages.player_page(RULES, pages.Player(1, word, cards, rounds), spelling)
    (tmp_path / "page.html").write_text(page, encoding="utf-8")
    tab.open(tmp_path / "page.html")

    tab.click("#begin")
    assert tab.text(".lit") == shown
    enter(tab, typed)

    assert tab.text("#card-title") == "Which word is this?"


@pytest.mark.parametrize("sitting", pages.SITTINGS)
def test_a_printed_sheet_has_one_players_words_or_one_board(tab, tmp_path, sitting):
    cards = [pages.Card("internationalisations", 11, GRID, [0, 1])] * 21
    rounds = [pages.PlannedRound(sitting, at, 10 + at, [list("zzzz")] * 4) for at in (1, 2, 3)]
    names = ["p1", "p2" + " Long Name" * 19]
    players = [pages.Player(at, name, cards, rounds) for at, name in enumerate(names)]

    sheets = printed(tab, pages.paper_pages(RULES, players)[f"{sitting}.html"], tmp_path)

    def heading(side):
        return re.search(r"(p\d)[^:]*: (your|recall|\w+ sitting, round \d)", side).groups()

    lesson = [("your", "recall")] * 2 if sitting == "immediate" else []
    kinds = lesson + [(f"{sitting} sitting, round {at}",) * 2 for at in (1, 2, 3)]
    assert [tuple(map(heading, sheet)) for sheet in sheets] == [
        ((player, front), (player, back)) for player in ("p1", "p2") for front, back in kinds
    ]
    tile_counts = [(0, 0)] * len(lesson) + [(0, 16)] * 3
    assert [(front.count("Z"), back.count("Z")) for front, back in sheets] == tile_counts * 2
    assert "in 90 seconds" in sheets[-1][0]
    assert "scores nothing" in sheets[-1][0]


@pytest.mark.parametrize(
    ("name", "player_count", "fits_one_side"),
    [
        ("p", 24, True),
        ("Player With Surname ", 24, True),
        ("p", 64, True),
        ("PLAYER WITH CAPITALS ", 120, False),
        ("Long Name " * 19, 8, False),
    ],
    ids=["codes", "names", "many", "too-many", "too-long"],
)
def test_a_sittings_seating_has_sheets_of_its_own_with_nothing_on_the_back(
    tab, tmp_path, name, player_count, fits_one_side
):
    def rounds(player):
        return [
            pages.PlannedRound(sitting, number, 100 * number + player // 4, GRID)
            for sitting in pages.SITTINGS
            for number in range(1, 7)
        ]

    players = [pages.Player(at, f"{name}#{at}", [], rounds(at)) for at in range(player_count)]

    sheets = printed(tab, pages.seating_page(RULES, players), tmp_path)

    assert (len(sheets) == 2) == fits_one_side
    assert all(back.startswith("The back is left empty") for _, back in sheets)
    seats = Counter()
    for front, _ in sheets:
        seats[re.search(r"in the (\w+) sitting", front)[1]] += front.count("#")
    assert seats == dict.fromkeys(pages.SITTINGS, 6 * player_count)
