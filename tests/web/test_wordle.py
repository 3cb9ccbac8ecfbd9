"""The Wordle pages know the game's six turns, whether it was won, and which game it is."""

import pytest

pytestmark = pytest.mark.slow

# Against moist. Only moist and hoist fit these.
MISSES = {"crane": "bbbbb", "crate": "bbbyb", "grate": "bbbyb", "plate": "bbbyb", "raise": "bbggb"}
FIVE_MISSES = {"guess": list(MISSES), "clue": list(MISSES.values())}


def after_five_misses(guess, clue):
    return {"guess": [*MISSES, guess], "clue": [*MISSES.values(), clue]}


def test_the_sixth_turn_offers_only_words_that_could_win(site):
    page = site.page("/wordle", **FIVE_MISSES)

    assert "This is the last guess" in page.text
    assert (page.rows, {"hoist", "moist"} <= set(page.links)) == ([], True)


def test_a_lost_game_has_no_seventh_turn_and_its_review_asks_for_the_answer(site):
    html = site.get("/wordle", **after_five_misses("hoist", "bgggg")).text
    assert ("Lost:" in html, "Guess 7" in html) == (True, False)

    asked = site.get("/wordle/review", **after_five_misses("hoist", "bgggg"))
    assert ("This game was lost." in asked.text, "Won in" in asked.text) == (True, False)
    assert "Lost after 6 guesses" in site.page(asked.request.path_url, answer="moist").text


def test_a_review_tells_a_won_game_from_an_unfinished_one(site):
    won = {"guess": "raise", "clue": "bbggb", "draft": "moist", "draft-clue": "ggggg"}

    assert "Won in 2 guesses" in site.page("/wordle/review", **won).text
    assert "is not finished" in site.page("/wordle/review", guess="raise", clue="bbggb").text


def test_a_review_points_out_colours_that_its_answer_would_not_give(site):
    page = site.page("/wordle/review", guesses="raise", played="raise=bbggb", answer="crane")

    assert "would not have given raise the colours" in page.text


def test_the_sites_links_open_todays_game_and_a_bare_address_the_default_list(site):
    links = site.page("/").links

    assert "14,855 words fit" in site.page(links["Wordle"]).text
    assert "today=1" in links["Review a finished game"]
    assert "6 answers remain of 6" in site.page("/wordle").text
    assert "tarse" in site.error("/wordle/review", guesses="tarse moist")


def test_hints_name_no_word(site):
    game = {"guess": "raise", "clue": "bbggb"}
    pages = {it: site.page("/wordle", hint=it, **game).text for it in ("count", "letter", "first")}

    assert "2 words fit" in pages["count"]
    assert 'The answer has "o"' in pages["letter"]
    assert "begins with it is 50" in pages["first"]
    assert not any("oist" in it for it in pages.values())
