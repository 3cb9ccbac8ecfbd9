"""Each job as a user does it, in Chromium, on a phone in dark mode."""

import functools
import http.server
import threading
from io import BytesIO
from urllib.parse import quote

import pytest
from PIL import Image

from tests.web.phone import COMPILING_MS, WIDTH, column, expect, follow, opened, press, settled, tap
from tests.web.sites import ENDLESS

pytestmark = pytest.mark.slow


def test_a_view_by_keyboard_with_back_and_reload(page):
    page.goto("/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 26, 31)")
    page.get_by_role("link", name="Browse the views").press("Enter")
    page.get_by_role("link", name="board_probability_v1").press("Enter")
    page.locator("[name=run]").select_option("many")
    page.locator("[name=column]").select_option("word")
    page.locator("[name=test]").select_option("starts with")
    page.keyboard.press("Tab")
    page.get_by_label("Value").fill("to")
    page.keyboard.press("Enter")
    expect(column(page, 2)).to_have_text(["toe", "toea"])
    follow(page, "hit_count")
    expect(page.locator("[aria-sort=ascending]")).to_be_visible()
    follow(page, "hit_count")
    expect(column(page, 2)).to_have_text(["toea", "toe"])
    page.reload()
    expect(column(page, 2)).to_have_text(["toea", "toe"])
    page.go_back()
    expect(column(page, 2)).to_have_text(["toe", "toea"])


def test_a_query_is_mended_charted_and_downloaded(page):
    page.goto("/sql")
    page.locator("#query").fill("select word, hits\nfrom board_probability_v1 where hit_count > 2")
    page.reload()
    page.locator("#query").press("Control+Enter")
    press(page, "Go to line 1, column 14")
    page.keyboard.insert_text("hit_count")
    press(page, "Run")
    expect(column(page, 1)).to_have_count(3)
    page.get_by_text("Chart", exact=True).click()
    press(page, "Draw")
    expect(page.get_by_alt_text("hit_count against word")).to_have_js_property("naturalWidth", 328)
    with page.expect_download() as started:
        follow(page, "CSV")

    lines = started.value.path().read_text().split()
    assert sorted(lines) == ["tea,60", "toe,20", "toea,40", "word,hit_count"]


def test_long_work_shows_progress_and_can_be_stopped(page, site):
    page.goto(f"/sql?query={quote(ENDLESS)}")
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert site.page("/boggle", board="te/ao").links["toea"]
    press(page, "Stop")
    expect(page.get_by_role("status")).to_contain_text("Stopped.")
    expect(page.locator("#query")).to_have_value(ENDLESS)

    page.locator("#query").fill("select 7, sleep_ms(1500)")
    press(page, "Run")
    expect(column(page, 1)).to_have_text(["7"])
    with page.expect_download() as started:
        follow(page, "JSON")
    assert '"7": 7' in started.value.path().read_text()


def test_words_are_found_opened_and_learnt(page):
    page.goto("/words")
    page.get_by_label("Anagram").fill("aet")
    press(page, "Find")
    expect(column(page, 1)).to_have_text(["ate", "eat", "eta", "tea"])
    follow(page, "tea")
    expect(page.locator("section", has_text="Run many")).to_contain_text("on 60 of 60 boards")
    follow(page, "Learn")
    expect(column(page, 2).first).to_have_text("toea")
    expect(column(page, 3).first).to_have_text("66.7%")


def test_a_dot_of_the_map_is_named_where_it_is_drawn(page):
    page.goto("/words/map?word=toe")
    expect(page.locator("#named")).to_contain_text("toe: 0.333 points a board")
    page.locator("#ring").scroll_into_view_if_needed()
    ring = page.locator("#ring").bounding_box()
    x, y = ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2
    red, _, blue = Image.open(BytesIO(page.screenshot())).getpixel((round(x), round(y)))[:3]
    assert red > blue + 50  # The frontier's rust.

    box = page.locator("#map").bounding_box()
    page.locator("#map").press("ArrowUp")
    expect(page.locator("#named")).to_contain_text("tea: 1.00 points")
    page.locator("#map").hover(position={"x": x - box["x"] + 3, "y": y - box["y"] - 3})
    expect(page.locator("#ring")).to_have_text("toe")
    page.get_by_label("Mark a word").fill("TOEA")
    page.keyboard.press("Enter")
    expect(page.locator("#named")).to_contain_text("no Zipf score")
    page.reload()
    expect(page.locator("#ring")).to_have_text("toea")
    page.get_by_label("Mark a word").fill("")
    expect(page.locator("#named")).to_contain_text("Point at a dot")
    expect(page.locator("#ring")).to_be_hidden()


def test_a_board_is_solved_traced_and_rolled(page):
    def steps():
        return [it.get_attribute("data-step") for it in page.locator(".board span").all()]

    page.goto("/boggle")
    page.get_by_label("Board").fill("a b c d e f / " * 6)
    assert page.get_by_label("Board").evaluate("(it) => it.scrollHeight <= it.clientHeight")
    page.get_by_label("Board").fill("TE AO")
    page.keyboard.press("Enter")
    expect(page.locator("#words a")).to_have_text("ate eat eta oat tea toe toea".split())
    page.locator("#words").get_by_text("toea").click()
    assert steps() == ["1", "3", "4", "2"]
    follow(page, "oat")
    page.go_back()
    expect(page.locator("#caption")).to_have_text("toea r1c1 r2c2 r1c2 r2c1")
    page.reload()
    expect(page.locator("polyline")).to_have_attribute("points", "0.5,0.5 1.5,1.5 1.5,0.5 0.5,1.5")

    press(page, "Roll")
    expect(page.locator(".board span")).to_have_count(16)
    expect(page.locator("#words")).to_have_count(0)
    rolled = page.locator(".board span").all_inner_texts()
    page.reload()
    expect(page.locator(".board span")).to_have_text(rolled)


def test_boards_are_made_and_printed(page):
    page.goto("/boggle/puzzles")
    page.get_by_label("Boards").fill("2")
    page.get_by_label("Hide these words").fill("quiz, seat")
    press(page, "Make")
    expect(page.locator(".made-boards .board")).to_have_count(2, timeout=COMPILING_MS)
    assert page.evaluate("document.documentElement.scrollWidth") <= WIDTH
    tiles = page.locator(".board span").all_inner_texts()
    page.get_by_label("Title").fill("<Club>")
    follow(page, "Open the page to print")

    expect(page.locator("h1")).to_have_text(["<Club>", "<Club>: answers"])
    expect(page.locator(".to-solve .board span")).to_have_text(tiles)
    expect(page.locator(".key figcaption")).to_have_text(["quiz", "seat"] * 2)


def test_wordle_is_played_by_tapping_and_then_reviewed(page):
    opened(page, "/wordle")
    expect(page.get_by_text("6 answers remain of 6")).to_be_visible()
    page.get_by_label("Guess 1").fill("RAISE")
    tap(page, 1, 2, 2, 3, 3)
    page.reload()
    expect(page.get_by_role("button", name="I, letter 3: green")).to_be_visible()
    settled(page)
    press(page, "Get the next guess")
    expect(page.get_by_text("2 answers remain of 6")).to_be_visible(timeout=COMPILING_MS)
    page.go_back()
    expect(page.get_by_text("6 answers remain of 6")).to_be_visible()
    page.go_forward()
    for word in ("moist", "hoist"):  # The second takes the place of the first.
        page.locator(".suggestion", has_text=word).click()
        expect(page.get_by_label("Guess 2")).to_have_value(word)
        settled(page)
    follow(page, "Undo")
    expect(page.get_by_label("Guess 2")).to_have_value("")
    expect(page.get_by_label("Guess 1")).to_have_value("RAISE")
    settled(page)

    page.get_by_label("Guess 2").fill("hoist")
    tap(page, 2, *range(5), *range(5))
    follow(page, "Review this game")
    expect(page.locator(".review li")).to_have_count(2, timeout=COMPILING_MS)
    expect(page.locator(".review li").last).to_contain_text("Cost 0.000, luck +0.500")
    expect(page.get_by_text("Won in 2 guesses")).to_be_visible()


def test_a_game_is_saved_with_its_winning_row_and_the_name_is_remembered(page):
    opened(page, "/wordle?guess=raise&clue=bbggb&hint=count")
    page.get_by_label("Guess 2").fill("moist")
    tap(page, 2, *range(5), *range(5))
    follow(page, "Save a game")
    expect(page.get_by_label("Your guesses")).to_have_value("raise moist")
    page.get_by_label("Name").fill("Player <Z>")
    page.get_by_role("button", name="Save").click(timeout=COMPILING_MS)
    expect(page.locator("#receipt")).to_contain_text('Added 1 game for "Player <Z>"')
    expect(page.get_by_text("Won 1 of 1 game")).to_be_visible()

    press(page, "Review 1 game")
    expect(page.locator("#costliest li")).not_to_have_count(0, timeout=COMPILING_MS)
    assert page.evaluate("document.documentElement.scrollWidth") <= WIDTH
    page.goto("/wordle/save")
    expect(page.get_by_label("Name")).to_have_value("Player <Z>")


def test_a_row_with_impossible_colours_is_marked_and_in_sight(page):
    page.set_viewport_size({"width": WIDTH, "height": 400})
    opened(page, "/wordle?guess=moist&clue=bbbby&guess=crate&clue=ygggg&hard=1")

    expect(page.get_by_role("alert")).to_contain_text("never colours crate (row 2) like this")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.95)
    expect(page.locator("[aria-invalid]")).to_have_value("crate")


def test_what_is_typed_during_work_outlasts_its_end_and_its_stop(page):
    held = []  # So that the page cannot learn of the work's end before the typing.
    page.route("**/progress", lambda route: held.append(route), times=1)
    with page.expect_request("**/progress"):
        page.goto(f"/sql?query={quote('select 7, sleep_ms(2000)')}")
    page.locator("#query").fill(ENDLESS)
    held[0].continue_()
    follow(page, "Show the result")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator("#query")).to_have_value(ENDLESS)
    page.locator("#query").fill("select 8")
    press(page, "Stop")
    follow(page, "Start again")

    expect(column(page, 1)).to_have_text(["8"])


def test_a_chart_follows_the_edited_query_and_outlasts_run(page):
    opened(page, f"/sql?query={quote('select 1 as a, 2 as b')}&x=a&y=b&kind=point")
    page.locator("#query").fill("select 1 as a, 3 as c")
    press(page, "Draw")
    expect(page.get_by_alt_text("c against a")).to_be_visible()
    page.locator("#query").fill("select 1 as a, 4 as c")
    press(page, "Run")

    expect(column(page, 2)).to_have_text(["4"])
    expect(page.get_by_alt_text("c against a")).to_be_visible()
    expect(page.get_by_label("Kind")).to_have_value("point")


def test_the_sorted_column_is_in_sight_on_a_phone(page):
    opened(page, "/view?name=board_probability_v1")
    follow(page, "wilson_high")

    expect(page.locator("[aria-sort]")).to_be_in_viewport(ratio=0.95)


def test_the_chosen_list_is_kept_from_page_to_page(page):
    opened(page, "/words")
    page.get_by_label("List").select_option("other")
    for name in ("Look up", "Boggle", "Home", "Words"):
        follow(page, name)
        settled(page)
    page.get_by_label("Pattern").fill("tea")
    press(page, "Find")
    follow(page, "tea")

    expect(page.locator(".lead")).to_contain_text("tea is a word in other")
    expect(page.locator(".lead")).to_contain_text("Seen on 1 of 2 boards")


def test_the_words_to_learn_fit_on_paper_and_lead_to_their_cards(page):
    opened(page, "/words/learn")
    page.set_viewport_size({"width": 700, "height": 900})  # A4, less its margins.
    page.emulate_media(media="print")
    assert page.locator("table").bounding_box()["width"] <= 700
    assert page.evaluate("document.documentElement.scrollWidth") <= 700
    page.emulate_media(media="screen")
    page.set_viewport_size({"width": WIDTH, "height": 700})

    page.get_by_label("How many").fill("1")
    follow(page, "Cards to print")
    expect(page.locator("article h2")).to_have_text(["1toea"])


def test_another_site_cannot_read_save_or_start_work_but_its_link_can_be_opened(
    page, site, tmp_path
):
    target = f"{site.address}/sql?query=select+111*111"
    (tmp_path / "index.html").write_text(
        f'<a href="{target}">Shared</a><form method="post" action="{site.address}/wordle/save">'
        '<button name="pasted" value="Wordle 998 3/6">Save</button></form>'
    )
    files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{other.server_port}/")
        press(page, "Save")
        expect(page.get_by_text("Other sites may not use this one.")).to_be_visible()
        page.goto(f"http://127.0.0.1:{other.server_port}/")
        other.shutdown()

    assert (
        page.evaluate("(it) => fetch(it).then(() => 'read', () => 'refused')", target) == "refused"
    )
    follow(page, "Shared")
    expect(page.get_by_text("nothing has been run")).to_be_visible()
    follow(page, "Open it")
    expect(column(page, 1)).to_have_text(["12321"])
