"""`find`, its three macros and the hooks, against plain Python and the published answers."""

import random
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
from pytest import approx

import wordwh
from tests.helpers import add_list, add_run, add_scores, rows
from wordwh.warehouse.opening import writing

WORDS = "at ate eat eta tea teas teat team seat sate toe toea stoa quit qat"


@pytest.fixture
def cli(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "words", WORDS)
        add_list(warehouse, "other", "tae tea teal")
        add_scores(warehouse, "words", tea=4.7)
        add_run(warehouse, "four", ["tea eat", "tea", "tea", ""], "words", seed=1)
        add_run(warehouse, "two", ["tea", ""], "words", seed=2)
    return cli


def found(cli, *arguments, name="words"):
    return " ".join(it["word"] for it in cli.ok("find", "--list", name, *arguments).records)


def asked(warehouse, macro, name, text):
    return warehouse.column(f"from {macro}($name, $text)", name=name, text=text)


def test_the_macros_and_hooks_agree_with_plain_python(warehouse):
    rng, letters = random.Random(1), "abéж"
    lists = {
        name: sorted({"".join(rng.choices(letters, k=rng.randint(1, 5))) for _ in range(250)})
        for name in ("one", "two")
    }
    for name, words in lists.items():
        add_list(warehouse, name, " ".join(words))
    words = lists["two"]

    for _ in range(12):
        signs = [*letters, "?", "*", "*", "[aж]", "[!é]", "[!abéж]"]
        pattern = "".join(rng.choices(signs, k=rng.randint(1, 4)))
        rack = "".join(rng.choices(letters + "?", k=rng.randint(1, 5)))
        spelt = [
            it
            for it in words
            if len(it) <= len(rack) and (Counter(it) - Counter(rack)).total() <= rack.count("?")
        ]
        matching = [it for it in words if fnmatchcase(it, pattern)]
        assert asked(warehouse, "words_matching_v1", "two", pattern.upper()) == matching, pattern
        assert asked(warehouse, "words_from_v1", "two", rack.upper()) == spelt, rack
        assert asked(warehouse, "anagrams_v1", "two", rack) == [
            it for it in spelt if len(it) == len(rack)
        ]
    assert rows(warehouse, "word_hooks_v1") == [
        (
            name,
            word,
            "".join(sorted(word)),
            "".join(it for it in letters if it + word in words),
            "".join(it for it in letters if word + it in words),
        )
        for name, words in lists.items()
        for word in words
    ]


def test_find_and_word_give_the_hooks_of_the_view(cli):
    view = cli.query(
        "select word, front_hooks, back_hooks from word_hooks_v1 where list_name = 'words'"
    )

    shown = cli.ok("find", "*", "--list", "words").records
    told = cli.ok("word", "at", "tea", "eat", "--run", "two").records

    assert [(it["word"], it["front_hooks"], it["back_hooks"]) for it in shown] == sorted(view)
    assert {("at", "eq", "e"), ("tea", "", "mst"), ("eat", "st", "")} < set(view)
    hooks = [it["note"] for it in told if it["fact"].endswith("hooks")]
    assert hooks == ["e q", "e", "none", "m s t", "s t", "none"]


def test_conditions_combine(cli):
    assert found(cli, "T*") == "tea team teas teat toe toea"
    assert found(cli, "t*", "--anagram", "eat?") == "team teas teat toea"
    assert found(cli, "t*", "--from", "S E A T", "--length", "3") == "tea"
    assert found(cli, "--from", "ate") == "ate eat eta tea at"
    assert found(cli, "--anagram", "??") == found(cli, "--length", "1-2") == "at"
    assert found(cli, "s*", "--length", "4-") == "sate seat stoa"
    assert found(cli, "--anagram", "ate", name="other") == "tae tea"


def test_only_lets_letters_repeat_and_has_requires_each(cli):
    assert found(cli, "--only", "T, E, A") == "teat ate eat eta tea at"
    assert found(cli, "--only", "teasm", "--has", "s,t", "t*") == "teas"
    assert found(cli, "--has", "qqt") == "qat quit"
    assert "Add s to --only" in cli.ok("find", "--only", "tea", "--has", "S").err
    for text in ("te?", "a-t", ",", ""):
        assert "is not a set of letters" in cli.error("find", "--only", text)
        assert "is not a set of letters" in cli.error("find", "--has", text)


def recipe(title):
    cookbook = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text(encoding="utf-8")
    return cookbook.partition(title)[2].partition("```sql")[2].partition("```")[0]


def test_the_recipes_follow_the_rules_of_spelling_bee_and_letter_boxed(cli):
    # In the box rme wcl tgk api, e and r share a side, and so do c and l.
    words = "inaptly pliantly papal pint pit taint plants wigwam marketplace marketplacer click we"
    with writing(cli.db) as warehouse:
        add_list(warehouse, "scowl", f"{words} wigwamer wig")

    assert [row[:3] for row in cli.query(recipe("a Spelling Bee?"))] == [
        ("pliantly", True, 15),
        ("inaptly", True, 14),
        ("papal", False, 5),
        ("pint", False, 1),
    ]
    assert cli.query(recipe("a Letter Boxed?")) == [("wigwam", "marketplace")]


def test_chances_come_from_the_largest_run_unless_one_is_named(cli):
    client = wordwh.open(cli.db)

    largest = client.find(from_rack="tea", list_name="words")
    [named] = client.find("tea", run_name="two")
    [without] = client.find("teal", length=4, list_name="other", edition="big")

    by_word = {row[0]: row[3:] for row in largest}
    assert by_word["tea"] == (1, 4.7, 3 / 4, approx(0.3006, abs=1e-4), approx(0.9544, abs=1e-4))
    assert by_word["eta"][:3] == (1, None, 0)
    assert by_word["at"] == (0, None, None, None, None)
    assert 'from run "four" (4 boards)' in largest.notes[0]
    assert named[5] == 1 / 2
    assert without[3:] == (1, None, None, None, None)
    assert "Leave out --list" in cli.error("find", "t*", "--run", "two", "--list", "other")


def test_a_pattern_is_never_a_regular_expression(cli):
    for text in ["t.a", "^tea$", "te|at", "t[ea", "[a-t]*", "[^t]*", "t%", "'", ""]:
        refused = cli("find", text, "--list", "words")

        assert (refused.code, refused.out) == (1, ""), text
        assert "is not a pattern. Use letters, ?" in refused.err


def test_mistakes_are_named(cli):
    assert "is not a rack" in cli.error("find", "--from", "te*", "--list", "words")
    assert "at most 200 characters" in cli.error("find", "?" * 201, "--list", "words")
    assert 'no word list is named "wrods"' in cli.error("sql", "from anagrams_v1('wrods', 'tea')")
    assert "say what to find" in cli("find").err
    assert ["such as 4-6" in cli("find", "--length", it).err for it in ("6-4", "0", "x")] == [1] * 3
    assert "cyrillic small letter a" in cli.ok("find", "teа", "--list", "words").err


def test_typed_letters_follow_the_lists_spelling(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "greek", "ως σως ωσα σώμα", language="el")
        add_list(warehouse, "turkish", "kır kir", language="tr")
        add_list(warehouse, "folded", "ete oeuf", parameters={"fold_accents": True})

    assert found(cli, "*Σ", name="greek") == "σως ως"
    assert found(cli, "--anagram", "ΑΜΩΣ", name="greek") == "σώμα"
    assert found(cli, "--only", "ΩΣ", "--has", "ς", name="greek") == "σως ως"
    assert cli.query("from word_hooks_v1 where word = 'ως'") == [("greek", "ως", "σω", "σ", "α")]
    assert [found(cli, it, name="turkish") for it in ("KI?", "Kİ?")] == ["kır", "kir"]
    assert [found(cli, it, name="folded") for it in ("ÉT[éa]", "Œ??")] == ["ete", "oeuf"]


def test_the_published_answers(published):
    def words(*arguments):
        return found(published, *arguments, name="enable").split()

    assert words("--anagram", "aeinrst") == (
        "anestri antsier nastier ratines retains retinas retsina stainer stearin".split()
    )
    assert len(words("--anagram", "aeinrs?")) == 41
    assert len(words("--from", "aeinrst")) == 256
    assert len(words("t?e?")) == len(words("*q[!u]*")) == 26
    assert published.query(
        "select front_hooks, back_hooks from word_hooks_v1"
        " where word in ('tea', 'eon') order by word desc"
    ) == [("", "klmrst"), ("ajnp", "s")]


def test_two_capital_esses_also_match_a_sharp_s(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "de", "straße masse maße mast", language="de")

    assert found(cli, "STRASSE", name="de") == "straße"
    assert found(cli, "MASS*", name="de") == "masse maße"
    assert found(cli, "--anagram", "MASSE", "*E", name="de") == "masse maße"
    assert found(cli, "mass*", name="de") == "masse"
    assert found(cli, "MA[!SS]*", name="de") == "maße"
