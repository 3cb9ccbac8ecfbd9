"""Reading, storing, showing and dropping the user's definitions."""

from pathlib import Path

import openpyxl
import pytest

import wordwh
from tests.helpers import add_list
from wordwh.errors import UserError
from wordwh.sources.definitions.reading import read_definitions
from wordwh.sources.source import open_source
from wordwh.spelling import Spelling
from wordwh.warehouse.opening import writing

DEFINED = {
    "aa": "rough, cindery lava: see a’a",
    "nan": 'a bread, also "naan" [n -S]',
    "null": "to cancel; to void",
    "word": "a unit of language",
    "été": "summer - in French",
}


def lines(form, case=str):
    return "".join(form.format(case(word), text) + "\n" for word, text in DEFINED.items())


def quoted(form):
    return "".join(form.format(it, text.replace('"', '""')) + "\n" for it, text in DEFINED.items())


def read(path):
    with open_source(path) as source:
        return read_definitions(source, Spelling())


def definitions_of(cli, word):
    return [it["note"] for it in cli.ok("word", word).records if it["fact"] == "definition"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", lines("{} {}", str.upper)),
        ("a.txt", "Club Word List, with meanings\n\n" + lines("{}   {}", str.upper)),
        ("a.txt", "# mine\nword definition\n" + lines("{} {}")),
        ("a.txt", "Club Word List\n\n" + lines("{}\t{}")),
        ("a.txt", lines("{}: {}", str.capitalize)),
        ("a.txt", lines("{} - {}")),
        ("a.txt", lines("{}={}")),
        ("a.txt", quoted('"{}","{}"')),
        ("a.csv", quoted('{},"{}"')),
        ("a.csv", "Definition;Rank;Word\r\n" + quoted('"{1}";7;{0}')),
        ("a.tsv", "term\tmeaning\n" + lines("{}\t{}")),
    ],
)
def test_every_layout_gives_the_same_definitions(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8-sig")

    assert read(tmp_path / name)[0] == DEFINED


@pytest.mark.parametrize("header", [[], [("Word", "Definition")]])
def test_a_workbook(tmp_path, header):
    book = openpyxl.Workbook()
    for row in [*header, *DEFINED.items()]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")

    assert read(tmp_path / "a.xlsx")[0] == DEFINED


def test_senses_are_joined_and_what_is_left_out_is_told(tmp_path):
    (tmp_path / "a.txt").write_text("aa\tlava\nab\nAA\ta stream\nice cream\ta dessert\naa\tlava\n")

    defined, notes, _ = read(tmp_path / "a.txt")

    assert defined == {"aa": "lava / a stream"}
    assert notes[1:-1] == [
        'Left out 1 entry with no definition: "ab" (line 2).',
        'Left out 1 entry not for a single word: "ice cream" (line 4).',
    ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "", "is empty"),
        ("a.txt", "tea\ntoe\n", "has no definitions"),
        ("a.txt", "a drink\ttea\na digit\ttoe\n", "has no definitions"),
        ("a.txt", "tea 120\ntoe 45\n", "has no definitions"),
        ("a.csv", "word,pos,text\ntea,n,a drink\n", "no column named definition"),
        ("a.csv", "word,definition\ntea,a drink, hot\n", "line 2 has more cells"),
        ("a.txt", "tea " + "long " * 2001, "limit of 10,000 characters"),
    ],
    ids=lambda it: it[:20],
)
def test_a_file_without_usable_definitions_is_refused(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)

    with pytest.raises(UserError, match=message):
        read(tmp_path / name)


def test_a_later_glossary_overrides_an_earlier_one_until_it_is_dropped(cli):
    Path("big.txt").write_text("TEA a drink\nTOE a digit\n")
    Path("mine.txt").write_text("tea\ta meal\n")
    cli.ok("ingest", "definitions", "big.txt")
    client, query = wordwh.open(cli.db), "select word, definition, source from definitions_v1"

    loaded = client.ingest.definitions("mine.txt")

    assert "overrides earlier ones for 1 word" in loaded.notes[-1]
    assert sorted(cli.query(query)) == [
        ("tea", "a meal", "mine.txt"),
        ("toe", "a digit", "big.txt"),
    ]
    assert definitions_of(cli, "TEA") == ["a meal"]
    assert [row[:3] for row in client.status()] == [("glossary", "big", 2), ("glossary", "mine", 1)]
    cli.ok("drop", "mine")
    assert definitions_of(cli, "tea") == ["a drink"]


def test_loading_again_changes_nothing_and_replacing_must_be_asked_for(cli):
    Path("a.txt").write_text("TEA a drink\nTOE a digit\n")
    cli.ok("ingest", "definitions", "a.txt")

    assert "nothing changed" in cli.ok("ingest", "definitions", "a.txt").err
    Path("a.txt").write_text("TEA a meal\n")
    assert "add --replace" in cli.error("ingest", "definitions", "a.txt")
    assert len(cli.query("from definitions_v1")) == 2
    cli.ok("ingest", "definitions", "a.txt", "--replace")
    assert cli.query("select word, definition from definitions_v1") == [("tea", "a meal")]
    cli.ok("check")
    cli.ok("sql", "--write", "insert into _store.definitions from _store.definitions")
    assert "a glossary defines a word once" in cli("check").out


def test_definitions_meet_each_list_by_its_spelling(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "turkish", "kır kir", language="tr")
    Path("tr.txt").write_text("KIR open country\nKİR some dirt\n", encoding="utf-8")
    Path("fr.txt").write_text("cote\ta rating\ncôte\ta coast\nété\tsummer\n", encoding="utf-8")
    cli.ok("ingest", "definitions", "tr.txt")
    cli.ok("ingest", "definitions", "fr.txt")
    with writing(cli.db) as warehouse:
        add_list(warehouse, "folded", "cote", parameters={"fold_accents": True})
        add_list(warehouse, "accented", "été ete")

    assert definitions_of(cli, "kır") == ["open country"]
    assert definitions_of(cli, "cote") == ["a rating / côte: a coast"]
    assert definitions_of(cli, "ete") == []
