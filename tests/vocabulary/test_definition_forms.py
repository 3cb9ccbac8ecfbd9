"""Definitions in the forms in which dictionaries are published, and the traps in them."""

import json
from pathlib import Path

import pytest

from wordwh.errors import UserError
from wordwh.sources.definitions import wordnet
from wordwh.sources.definitions.reading import read_definitions
from wordwh.sources.source import open_source
from wordwh.spelling import Spelling

DEFINED = {"tea": "a drink / a meal", "word": "a unit of language"}
SENSES = {word: text.split(" / ") for word, text in DEFINED.items()}


@pytest.fixture
def read(tmp_path):
    def read(name, text, **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        with open_source(tmp_path / name) as source:
            return read_definitions(source, Spelling(), **options)

    return read


@pytest.mark.parametrize(
    "document",
    [
        DEFINED,
        SENSES,
        {"version": "2 beta", "words": SENSES},
        {word[0]: {word: senses} for word, senses in SENSES.items()},
        {word: [{"pos": "n", "text": it} for it in senses] for word, senses in SENSES.items()},
        [{word: text} for word, text in DEFINED.items()],
        {
            w: {"word": w, "meanings": [{"def": it, "example": "So."} for it in s]}
            for w, s in SENSES.items()
        },
        {
            w.upper(): {"MEANINGS": {str(n): ["Noun", it, ["Cha"]] for n, it in enumerate(s)}}
            for w, s in SENSES.items()
        },
        {word: {"noun": senses, "synonyms": ["cha"]} for word, senses in SENSES.items()},
        [
            {"word": w, "pos": "noun", "senses": [{"glosses": [it]}]}
            for w, s in SENSES.items()
            for it in s
        ],
    ],
)
def test_json_gives_the_meanings_and_nothing_else(read, document):
    assert read("a.json", json.dumps(document)).by_word == DEFINED


def test_a_dictionary_may_define_the_names_of_fields(read):
    defined = {"data": "some facts", "meaning": "what is meant", "word": "a unit of language"}

    assert read("a.json", json.dumps(defined)).by_word == defined


@pytest.mark.parametrize("mark", [" n. ", " (noun) ", "  ", " - "])
def test_a_phrase_is_left_out_and_does_not_define_its_first_word(read, mark):
    entries = {
        "ice": "frozen water",
        "ice cream": "a sweet",
        "hot dog": "a snack",
        "tea": "a drink",
    }

    found = read("a.txt", "".join(f"{word}{mark}{text}\n" for word, text in entries.items()))

    assert list(found.by_word) == ["ice", "tea"]
    assert "cream" not in found.by_word["ice"]
    assert 'single word: "ice cream" (line 2), "hot dog" (line 3)' in found.notes[1]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "tea|noun|1,000 leaves|http://a.org/1\n\ufefftoe|n.|a digit|http://a.org/2\n"),
        ("a.txt", "tea\t/tiː/\t1,000 leaves\t12\ntoe\t/təʊ/\ta digit\t7\n"),
        ("a.csv", "tea,1,000 leaves\ntoe,a digit\n"),
        ("a.csv", 'tea,n,"1,000 leaves"\ntoe,n,a digit\n'),
        ("a.csv", 'Question,Answer\ntea,"1,000 leaves"\ntoe,a digit\n'),
        ("a.txt", '"Tea 1,000 leaves"\n\nToe a digit\n'),
        ("a.csv", "Wort;Bedeutung\ntea;1,000 leaves\n\ufeffWort;Bedeutung\ntoe;a digit\n"),
    ],
)
def test_a_definition_is_its_own_text_whole(read, name, text):
    assert read(name, text).by_word == {"tea": "1,000 leaves", "toe": "a digit"}


def test_definitions_on_lines_of_their_own_do_not_define_a(read):
    text = "".join(f"{word}\na kind of {word}\n\n" for word in ("TEA", "TOE", "ANT", "ZOO"))

    with pytest.raises(UserError, match="lines of their own"):
        read("a.txt", text)


def test_a_label_on_every_row_is_no_part_of_a_definition(read):
    text = "tea\ta drink\tdone\ntoe\ta digit\tdone\nant\tan insect\tdone\n"

    assert read("a.tsv", text).by_word["toe"] == "a digit"


def test_an_unknown_header_defines_no_word(read):
    rows = "дом\thouse\nкот\tcat\n"

    assert list(read("a.tsv", "bare\tmeans\n" + rows).by_word) == ["дом", "кот"]
    with pytest.raises(UserError, match=r"top row has bare, translation.*--column"):
        read("a.tsv", "bare\ttranslation\n" + rows)
    assert read("a.tsv", "bare\ttranslation\n" + rows, column="bare").by_word["кот"] == "cat"


def test_stray_quotes_swallow_no_row_in_silence(read):
    text = 'word\tdefinition\ntea\t"Cha, in slang\ntoe\ta digit\nnail\t6" long, or 7"\n'

    assert list(read("a.tsv", text.replace('6" long, or ', "long, ")).by_word) == [
        "nail",
        "tea",
        "toe",
    ]
    commas = read("a.csv", 'word,definition\ntea,"Cha\ntoe,a digit\nnail,six"\n')
    assert "a quoted cell on line 2 spans 3 lines" in commas.notes[0]


def test_wordnet_is_read_by_file_or_by_folder(cli):
    licence = "  1 A licence, of several lines.  \n  2   \n"
    files = dict.fromkeys(wordnet.FILES, "") | {
        "data.noun": '00000010 05 n 02 Tea 0 tea_party 0 000 | a party; "come to tea"  \n'
        "00000020 05 n 01 tea 0 001 @ 00000010 n 0000 | a shrub  \n"
        "00000030 05 n 02 tea 1 cha 0 000 | a drink; a brew  \n",
        "data.adj": "00000010 00 s 01 galore(ip) 0 000 | in plenty  \n",
        "index.noun": "tea n 3 1 @ 3 1 00000030 00000010 00000020  \n",
    }
    Path("dict").mkdir()
    for name, text in files.items():
        Path("dict", name).write_text(licence + text)
    query = "select word, definition from definitions_v1 order by word"

    for name in ("data.noun", "data.adj"):
        cli.ok("ingest", "definitions", f"dict/{name}")
    assert "Give its folder" in cli.error("ingest", "definitions", "dict/index.noun")
    by_file = dict(cli.query(query))
    cli.ok("ingest", "definitions", "dict")

    assert by_file == {
        "cha": "n. a drink; a brew",
        "galore": "adj. in plenty",
        "tea": "n. a shrub / n. a drink; a brew / n. a party",
    }
    assert dict(cli.query(query)) == by_file | {
        "tea": "n. a drink; a brew / n. a shrub / n. a party"
    }
