from math import log10

import pytest
from wordfreq import word_frequency, zipf_frequency


def ingest(cli, name, words, *options):
    cli.ok("ingest", "dictionary", "-", "--name", name, *options, stdin=words.encode())


def scores(cli, name):
    sql = "select word, zipf, is_unlisted from words_v1 where list_name = $name"
    return {word: tuple(score) for word, *score in cli.query(sql, name=name)}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "theirs", "words"),
    [
        ("en-GB", "en", "the toe null"),
        ("el", "el", "λόγος και"),
        ("tr", "tr", "ılık iki"),
        ("no", "nb", "blå ikke"),
        ("sr", "sr", "кућа kuća"),
        ("uk", "uk", "мʼясо хліб"),
        ("ca", "ca", "col·legi casa"),
    ],
)
def test_scores_are_those_of_wordfreqs_own_look_up(cli, language, theirs, words):
    ingest(cli, "a", "\n".join([*words.split(), "qzxqzx"]), "--language", language)
    assert set(scores(cli, "a").values()) == {(None, None)}

    cli.ok("ingest", "wordfreq")

    expected = {word: (zipf_frequency(word, theirs), False) for word in words.split()}
    assert scores(cli, "a") == {**expected, "qzxqzx": (None, True)}


@pytest.mark.slow
def test_traditional_chinese_is_scored_as_simplified_and_older_scores_are_renewed(cli):
    ingest(cli, "a", "我們\n我们\n", "--language", "zh-TW")
    cli.ok("ingest", "wordfreq")
    assert "Nothing changed" in cli.ok("ingest", "wordfreq").err
    cli.ok("sql", "--write", "delete from _store.list_scores where word_id = 1")

    cli.ok("ingest", "wordfreq")

    assert scores(cli, "a") == {"我們": (6.53, False), "我们": (6.53, False)}


def test_a_folded_word_is_as_common_as_all_its_spellings(cli):
    ingest(cli, "a", "één\n", "--language", "da", "--fold-accents")
    ingest(cli, "b", "også\n", "--language", "da", "--fold-accents")

    cli.ok("ingest", "wordfreq", "--list", "b")

    together = word_frequency("også", "da") + word_frequency("ogsa", "da")
    assert scores(cli, "b")["ogsa"][0] == pytest.approx(9 + log10(together), abs=0.011)
    assert scores(cli, "a") == {"een": (None, None)}


def test_a_language_that_wordfreq_lacks_is_refused_and_holds_up_no_other(cli):
    ingest(cli, "welsh", "cath\n", "--language", "cy")
    assert 'no scores for "cy"' in cli.error("ingest", "wordfreq")
    ingest(cli, "danish", "kat\n", "--language", "da")

    assert 'no scores for "cy"' in cli.ok("ingest", "wordfreq").err

    assert scores(cli, "welsh") == {"cath": (None, None)}
    assert scores(cli, "danish") == {"kat": (zipf_frequency("kat", "da"), False)}
    assert 'no scores for "cy"' in cli.error("ingest", "wordfreq", "--list", "welsh")


def test_scores_load_once_and_pass_to_a_derived_or_replacing_list(cli):
    assert "no word list" in cli.error("ingest", "wordfreq")
    ingest(cli, "a", "kat\nhund\n", "--language", "da")
    cli.ok("ingest", "wordfreq")
    assert "Nothing changed" in cli.ok("ingest", "wordfreq").err
    assert cli.query("select source from loads_v1 where load_number > 1") == [("wordfreq 3.1.1",)]

    cli.ok("ingest", "query", "q", "select word from words_v1 where length = 3")
    ingest(cli, "a", "hest\n", "--language", "da", "--replace")

    assert scores(cli, "q") == {"kat": (zipf_frequency("kat", "da"), False)}
    assert scores(cli, "a") == {"hest": (zipf_frequency("hest", "da"), False)}
    cli.ok("check")


@pytest.mark.slow
def test_another_script_goes_through_every_view(cli):
    ingest(cli, "ru", "КОТ\nТОК\nЁЖ\n", "--language", "ru")
    cli.ok("ingest", "wordfreq")

    exported = {
        view: cli.ok("export", view, "--list", "ru").records
        for (view,) in cli.query(
            "select table_name from duckdb_columns() where column_name = 'list_name'"
            " and regexp_matches(table_name, '^(letter|vowel|word|distinct).*_v1$')"
            " and table_name != 'word_weights_v1'"  # Empty until the user loads weights.
        )
    }

    assert len(exported) > 8
    assert all(exported.values())
    counts = {row["letter"]: row["word_count"] for row in exported["letter_frequency_v1"]}
    assert counts == {"ж": "1", "к": "2", "о": "2", "т": "2", "ё": "1"}
    assert {row["pattern"] for row in exported["vowel_patterns_v1"]} == {"CVC", "VC"}
