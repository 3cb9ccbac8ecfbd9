"""Files of the reference data that were once misread, each with its right result."""

import pytest

pytestmark = pytest.mark.slow

DAY_ZERO = "--day-zero", "2021-06-19"
PUZZLES = "select puzzle_date::varchar, puzzle_number, word from wordle_history_v1 order by 1"
WORDS = "select word from words_v1 order by word"


@pytest.fixture
def ingest(cli, shared):
    def notes(kind, file, *options):
        return cli.ok("ingest", kind, shared / "faults" / file, *options).err

    return notes


@pytest.mark.parametrize(
    ("file", "options", "first", "last", "count", "note"),
    [
        ("no-year.csv", DAY_ZERO, ("2021-06-29", 10, "vinyl"), ("2021-07-02", 13, "mango"), 4, ""),
        (
            "ids-as-numbers.json",
            (),
            ("2024-03-01", None, "mango"),
            ("2024-03-04", None, "vinyl"),
            4,
            "do not follow the dates",
        ),
        (
            "keyed-by-word.json",
            (),
            ("2024-03-01", 986, "mango"),
            ("2024-03-03", 988, "stone"),
            3,
            "",
        ),
        (
            "with-unused-words.csv",
            DAY_ZERO,
            ("2021-06-19", 0, "river"),
            ("2021-06-21", 2, "stone"),
            3,
            "as unused: belch",
        ),
        (
            "in-order-only.txt",
            DAY_ZERO,
            ("2021-06-19", 0, "mango"),
            ("2021-06-22", 3, "vinyl"),
            4,
            "left the order of its original list",
        ),
        ("zone-names.csv", (), ("2021-06-19", None, "mango"), ("2021-06-20", None, "river"), 2, ""),
    ],
)
def test_a_history(cli, ingest, file, options, first, last, count, note):
    notes = ingest("history", f"history-{file}", *options)

    puzzles = cli.query(PUZZLES)
    assert (puzzles[0], puzzles[-1], len(puzzles)) == (first, last, count)
    assert note in notes


def test_a_chat_is_no_history(cli, shared):
    assert "ingest games" in cli.error("ingest", "history", shared / "faults/history-is-a-chat.txt")


@pytest.mark.parametrize(
    ("file", "words", "definition", "note"),
    [
        ("phrases.txt", "garden knight lime", "n. a plot for plants", "Left out 3 entries"),
        ("bars.txt", "lime mango river", "a green fruit", ""),
        ("keyed.json", "lime mango", "a green fruit", ""),
        ("stray-quotes.tsv", "ant nail tea toe", "an insect", ""),
        ("comma.csv", "tea toe", "1,000 leaves", ""),
    ],
)
def test_definitions(cli, ingest, file, words, definition, note):
    notes = ingest("definitions", f"definitions-{file}")

    found = cli.query("select word, definition from definitions_v1 order by word")
    assert ([word for word, _ in found], found[0][1]) == (words.split(), definition)
    assert note in notes


def test_definitions_under_an_unknown_header_need_their_column(cli, ingest, shared):
    file = "definitions-other-header.tsv"

    assert "--column" in cli.error("ingest", "definitions", shared / "faults" / file)
    ingest("definitions", file, "--column", "bare")
    assert cli.query("select definition from definitions_v1 order by word") == [
        ("house",),
        ("cat",),
        ("forest",),
    ]


def test_apostrophes_make_no_words(cli, ingest):
    assert "4 entries skipped" in ingest("dictionary", "apostrophes.txt")
    assert cli.query(WORDS) == [("bat",), ("cat",)]


def test_jamo_become_syllables_with_a_note(ingest):
    assert "To play in jamo" in ingest("wordle", "korean-jamo.txt", "--language", "ko")


def test_sharp_s_is_found_by_capitals_and_with_same_on_a_board(cli, ingest):
    ingest("dictionary", "german.txt", "--language", "de")
    ingest("dictionary", "german.txt", "--language", "de", "--same", "ß=ss", "--name", "same")

    assert [it["word"] for it in cli.ok("find", "STRASSE", "--list", "german").records] == [
        "straße"
    ]
    assert [it["word"] for it in cli.ok("solve", "STRA/XESS", "--list", "same").records] == [
        "straße"
    ]


def test_yo_is_ye(cli, ingest):
    ingest("wordle", "russian-yo.txt", "--language", "ru", "--same", "ё=е", "--name", "ru")

    left = cli.ok("wordle", "next", "ветер=bbggg", "--list", "ru", "--candidates")
    assert left.records == [{"word": "актёр"}]


def test_breton_has_either_apostrophe(cli, ingest):
    ingest("dictionary", "breton.txt", "--language", "br")

    assert [it for (it,) in cli.query(WORDS)] == "chom cʼhoar cʼhoari kador mamm mercʼh".split()
