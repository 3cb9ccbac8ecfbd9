"""What `word` says of anagrams and of text that is no word, and how it shows numbers."""

import gzip
from pathlib import Path

import pytest

import wordwh
from tests.helpers import Cli, add_list, add_scores, add_wordle
from wordwh.output.rows import typed_rows
from wordwh.warehouse.opening import writing


@pytest.fixture
def cli(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "words", "ate eat tea teat tee receive relieve accommodate")
        add_scores(warehouse, "words", relieve=3.0, receive=5.0)
        add_list(warehouse, "greek", "λόγος λαγός λόγια", language="el")
        add_list(warehouse, "turkish", "kır kir tea", language="tr")
    return cli


def test_anagrams_are_given_for_each_list_that_holds_the_word(cli):
    facts = cli.ok("word", "tea").records

    assert [
        (it["source"], it["value"], it["note"]) for it in facts if it["fact"] == "anagrams"
    ] == [
        ("among the words of turkish", "0.0", "none"),
        ("among the words of words", "2.0", "ate eat"),
    ]


@pytest.mark.parametrize(
    ("typed", "offers"),
    [
        ("AET", ["Its anagrams: tea, ate, eat.", "Near spellings: ate, eat."]),
        ("recieve", ["Its anagrams: receive.", "Near spellings: receive, relieve."]),
        ("acomodate", ["Near spellings: accommodate."]),
        ("ΛΟΓΣ", ["Near spellings: λόγος."]),
        ("xylophone", []),
    ],
)
def test_text_that_is_no_word_gets_offers_and_no_rows(cli, typed, offers):
    result = wordwh.open(cli.db).word(typed)

    assert result.fetchall() == []
    assert "is not in any list" in result.notes[0]
    assert result.notes[1:] == offers


def test_capitals_are_read_by_each_lists_spelling(cli):
    words = [{it["word"] for it in cli.ok("word", typed).records} for typed in ("ΛΟΓΟΣ", "KIR")]

    assert words == [{"λόγος"}, {"kır"}]


def test_the_rating_is_that_of_the_view(cli):
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "game", "crane crate trace moist hoist sleep", "salet")
        add_wordle(warehouse, "other", "moist mount", "crane")
    view = cli.query(
        "select word, list_name, rating, is_answer, rank_among_answers from opener_rating_v1"
        " where method = 'arithmetic' and word in ('crane', 'moist', 'salet')"
        " and list_name in ('game', 'other') order by all"
    )

    facts = wordwh.open(cli.db).word("crane", "moist", "salet")

    assert len(view) == 5
    assert [
        (row[0], row[1].split()[-1], row[3], row[6]) for row in facts if row[2] == "rating"
    ] == [
        (
            word,
            name,
            rating,
            f"{'an answer' if is_answer else 'a guess'}; rank {rank} among answers",
        )
        for word, name, rating, is_answer, rank in view
    ]


def test_a_released_file_gives_hooks_and_offers_and_finds_words_as_it_is(tmp_path):
    packed = Path(__file__).parent.parent / "releases" / "0005" / "wordwh.duckdb.gz"
    (old := Cli(tmp_path / "old.duckdb")).db.write_bytes(gzip.decompress(packed.read_bytes()))

    result = old.ok("word", "ten", "jaz")

    assert [it["note"] for it in result.records][-3:] == ["none", "t", "net"]
    assert "Near spellings: jazz." in result.err
    assert "ten" in [it["word"] for it in old.ok("find", "t*").records]
    assert old.ok("learn", "--run", "rolled", "--known", "wordle").records


def test_a_rank_is_a_whole_number_in_every_table_that_people_read(tmp_path):
    ranks = typed_rows({"high": float}, [(172723.0,), (172723.5,)])
    for format in ("table", "markdown"):
        ranks.save(tmp_path / format, format)

    for text in [repr(ranks), ranks._repr_html_(), *(it.read_text() for it in tmp_path.iterdir())]:
        assert (text.count("172723"), text.count("172723."), text.count("172723.5")) == (2, 1, 1)
