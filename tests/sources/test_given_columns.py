"""Every table's columns can be picked, by name or by number."""

import pytest

from wordwh.errors import UserError
from wordwh.sources.source import open_source
from wordwh.sources.table import Column, read_table


@pytest.mark.parametrize(
    ("top", "word", "count"),
    [
        ("word;Wort;Zahl\n", "wort", "ZAHL"),
        ("word;Wort;Zahl\n", 2, "zahl"),
        ("Meine Liste\n\nword;Wort;Zahl\n", 2, 3),
        ("", "2", "3"),
    ],
)
def test_a_given_column_wins_over_one_of_the_usual_name(save, top, word, count):
    columns = [Column("word").given(word), Column("count").given(count)]

    with open_source(save("a.csv", top + "dog;hund;7\ncat;katze;9\n")) as source:
        rows = [(row.text("word"), row.integer("count")) for row in read_table(source, columns)]

    assert rows == [("hund", 7), ("katze", 9)]


@pytest.mark.parametrize("column", ["wort", 4])
def test_a_given_column_that_is_absent_is_named(save, column):
    with (
        open_source(save("a.csv", "word,count\ndog,7\n")) as source,
        pytest.raises(UserError, match=f"no column named {column}: its top row has word, count"),
    ):
        read_table(source, [Column("word").given(column)], may_lack_header=True)


def test_each_ingest_takes_its_columns(cli):
    def load(kind, text, *options):
        cli.ok("ingest", kind, "-", "--name", kind, *options, stdin=text.encode())

    load("dictionary", "tea\ntoe\n")
    load("boards", "Host,Layout\nA,teaa/oaaa/eaaa/aaaa\n", "--column", 2)
    load("definitions", "en,fr\ntea,thé\n", "--column", "fr", "--definition-column", "en")
    options = ("--column", "mot", "--board-column", "tour", "--boards", 2)
    load("occurrences", "mot,tour\ntoe,2\n", *options)

    assert cli.query("select word, definition from definitions_v1") == [("thé", "tea")]
    assert cli.query("select run_name, board_number, word from board_words_v1 order by all") == [
        ("boards", 1, "tea"),
        ("boards", 1, "toe"),
        ("occurrences", 2, "toe"),
    ]
