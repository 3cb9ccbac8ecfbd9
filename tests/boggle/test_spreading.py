"""A teacher's words, spread over boards and printed. The plain solver checks every board."""

import re
from pathlib import Path

import pytest

from tests.boggle.test_made_boards import can_roll, dice_of, paths, tiles
from tests.helpers import add_list
from wordwh.warehouse.opening import writing

# Five words of abc/def and five of uvw/xyz, so two 2×3 boards will do and one cannot.
PLANTED = "abcf dbf eadb cfeda fbd uvwz xvz yuxv wzyxu zvx".split()
LESSON = "because friend people school thought through water where".split()
OTHERS = "use cause end fried hole cool the hot tough rough ate tear wet her here rat sea".split()


@pytest.fixture
def cli(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "large", " ".join(LESSON[1:] + OTHERS))
        add_list(warehouse, "planted", " ".join(PLANTED))
        add_list(warehouse, "rude", "rat hot")
    Path("lesson.txt").write_text("\n".join(["is", "ice cream", *map(str.upper, LESSON)]))
    return cli


def spread(cli, options):
    return cli.ok("boards", "make", "--seconds", 600, "--spread", *options.split())


@pytest.mark.kernel
def test_words_of_two_boards_go_back_on_two_and_the_key_has_the_bonus_words(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "more", "abcf fcba bda zwvu ad")
    made = spread(cli, "planted --list planted --any-letters --grid 2x3 --name s").records

    cli.ok("boards", "print", "s", "page.html", "--bonus", "more")

    assert sorted(sorted(paths(it["board"], PLANTED)) for it in made) == [
        sorted(PLANTED[:5]),
        sorted(PLANTED[5:]),
    ]
    to_solve, key = Path("page.html").read_text().split('<div class="key">')
    assert to_solve.count("It hides 5 of the words") == 2
    assert "Bonus" not in to_solve
    for it, section in zip(made, key.split("<section>")[1:], strict=True):
        assert re.findall(r"<figcaption>(\w+)", section) == it["spread_words"].split()
    assert sorted(re.findall(r"Bonus words.*<bdi>(.*)</bdi>", key)) == ["fcba, bda", "zwvu"]
    assert "no word list is named" in cli.error("boards", "print", "s", "a.html", "--bonus", "x")


@pytest.mark.slow
@pytest.mark.kernel
def test_every_board_meets_the_other_conditions_whatever_the_workers(cli, monkeypatch):
    monkeypatch.setattr("wordwh.boggle.engine.spreading._BOARD_BUDGET", 6)
    options = "lesson.txt --include sea --avoid rude --words 4-7 --name s"

    result = spread(cli, f"{options} --workers 1")

    boards = [it["board"] for it in result.records]
    assert {word for it in boards for word in paths(it, LESSON)} == set(LESSON)
    assert len(boards) <= 4
    for it in result.records:
        found = paths(it["board"], LESSON[1:] + OTHERS)
        assert 4 <= len(found) == int(it["word_count"]) <= 7
        assert set(found) & {"sea", "rat", "hot"} == {"sea"}
        assert it["spread_words"].split() == sorted(paths(it["board"], LESSON))
        assert can_roll(tiles(it["board"]), dice_of("new"))
    for note in ("needs 3 letters: is", '"ice cream", is a phrase', 'such as "because"'):
        assert note in result.err
    assert "already has these boards" in spread(cli, f"{options} --workers 2").err
    cli.ok("check")


def test_words_that_no_board_can_have_are_named_before_the_search(cli):
    def refusal(words, *options):
        Path("mine.txt").write_text("\n".join(words))
        return cli.error("boards", "make", "--spread", "mine.txt", *options)

    dice_lack = refusal(["fork", "tea", "jazz"])
    assert re.search(r'"fork": f and k share one die; .*"jazz".* Add --any-letters', dice_lack)
    assert 'also has "rat", which is avoided. Take' in refusal(["rate"], "--avoid", "rude")
    assert "together: f and k share" in refusal(["kit", "tea"], "--include", "fat")
    assert "no word of 3 letters" in refusal(["is", "at"])
    many = (f"{a}{b}{c}x" for a in "abcdefghijk" for b in "abcdefghij" for c in "abcdefghij")
    assert "at most 1,000 words" in refusal(many)
    assert "Leave out --count" in cli("boards", "make", "--spread", "rude", "--count", 2).err


@pytest.mark.kernel
def test_when_time_runs_out_the_words_that_are_left_are_counted(cli):
    options = ["--spread", "lesson.txt", "--words", "20-", "--seconds", 0.3]

    assert "8 of 8 words on no board" in cli.error("boards", "make", *options)


@pytest.mark.kernel
def test_two_words_with_the_same_letters_are_both_spread(cli):
    Path("de.txt").write_text("maße\nmasse\n", encoding="utf-8")
    cli.ok("ingest", "dictionary", "de.txt", "--same", "ß=ss")

    result = spread(cli, "de --list de --any-letters --grid 2x3")

    assert [it["spread_words"] for it in result.records] == ["masse maße"]
    assert "Spread 2 words over 1 board" in result.err
