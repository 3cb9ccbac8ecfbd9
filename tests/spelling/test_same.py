"""--same and the Breton c'h: a list must play as it would if its words were respelt by hand."""

import re
from pathlib import Path

import pytest

import wordwh
from tests.spelling.test_games import column, dice, ingest

GERMAN = "straße maße masse aß ass as maß messe aßen"


def respelt(text, pairs):
    for form, meant in pairs.items():
        text = text.replace(form, meant)
    return text


def lines(result, pairs):
    return sorted(respelt(result.out, pairs).splitlines())


def test_a_board_spells_sharp_s_with_two_tiles_and_scores_both(cli):
    loaded = ingest(cli, "dictionary", "de", GERMAN, "--language", "de", "--same", "ß=ss")

    def points(board):
        return {it["word"]: it["points"] for it in cli.ok("solve", board).records}

    assert "2 words have the same letters as another" in loaded.err
    assert points("STRA/XESS") == {"straße": "5", "ass": "1", "aß": "1"}
    assert points("MA/Eß") == {"masse": "2", "maße": "2", "maß": "1", "ass": "1", "aß": "1"}
    assert cli.query("select length from words_v1 where word = 'straße'") == [(7,)]
    assert cli.query("select letters_v1('de', 'STRAẞE')") == [("strasse",)]


def test_a_word_is_found_in_either_spelling_and_keeps_its_own(cli):
    ingest(cli, "dictionary", "de", GERMAN, "--language", "de", "--same", "ß=ss")
    cli.ok("ingest", "definitions", "-", "--name", "d", stdin=b"word,definition\nstrasse,a road\n")

    for search in (["strasse"], ["STRAßE"], ["???????"], ["--length", 7], ["--anagram", "sssarte"]):
        assert column(cli.ok("find", *search)) == ["straße"]
    facts = cli.ok("word", "strasse").records
    assert {it["word"] for it in facts} == {"straße"}
    assert "strasse: a road" in [it["note"] for it in facts]
    assert "Near spellings: straße" in cli.ok("word", "strassse").err
    [short] = cli.ok("find", "as").records
    assert short["back_hooks"] == "s"


def test_wordle_takes_yo_for_ye(cli):
    words = "актёр берёг поезд ветер котёл"
    plain = ingest(cli, "wordle", "plain", words, "--language", "ru")
    same = ingest(cli, "wordle", "ru", words, "--language", "ru", "--same", "Ё = Е")

    left = cli.ok("wordle", "next", "ветер=bbggg", "--list", "ru", "--candidates")

    assert column(left) == ["актёр"]
    assert cli.query("from wordle_candidates_v1('ru', ['ветер'], ['bbggg'])") == [("актёр",)]
    assert cli.query("from wordle_candidates_v1('plain', ['ветер'], ['bbggg'])") == []
    assert ("--same ё=е" in plain.err, "--same" in same.err) == (True, False)


def test_breton_ch_is_one_letter_however_it_is_typed(cli):
    words = "c'hoar C’HOARI merc'h chom kador mamm c'hoa"
    ingest(cli, "dictionary", "br", words, "--language", "br")

    for board in ("C'HOA/MER", "[c’h]oa/mer", "C'h O A/M E R"):
        solved = cli.ok("solve", board)
        assert {it["word"]: it["points"] for it in solved.records} == {"cʼhoa": "1", "cʼhoar": "1"}
        assert solved.err.startswith("[cʼh]oa/mer: 2 words")
    assert column(cli.ok("find", "?oar")) == ["cʼhoar"]
    assert column(cli.ok("find", "--from", "c'hmoer")) == ["mercʼh"]
    assert column(cli.ok("find", "--anagram", "mer?")) == ["mercʼh"]
    assert column(cli.ok("find", "--anagram", "[c'h]orai")) == ["cʼhoari"]
    assert cli.query("select alphagram from word_hooks_v1 where word = 'cʼhoa'") == [("aocʼh",)]
    ingest(cli, "dictionary", "en", words)
    assert cli.query("select distinct reason from skipped_entries_v1 where text = 'merc''h'") == [
        ("not letters only, without --language br",)
    ]


RULES = [
    (
        ["--same", "ß=ss"],
        {"ß": "ss"},
        "maß maße aßen aß same",
        "maße aßen samen masen",
        "ms ae ßs ne",
    ),
    (
        ["--same", "j=i,v=u"],
        {"j": "i", "v": "u"},
        "via jus ivs suia",
        "juvat vitia iusta",
        "jv ai su av",
    ),
    (
        ["--language", "br"],
        {"cʼh": "x"},
        "cʼhoar ocʼh roacʼh racʼh ora",
        "cʼhoar mercʼh roacʼh mamm",
        "[cʼh]o ar oa [cʼh]r",
    ),
]
RULE_IDS = ["sharp-s", "latin", "breton"]


@pytest.mark.slow
@pytest.mark.parametrize(("options", "pairs", "words", "answers", "faces"), RULES, ids=RULE_IDS)
def test_boggle_is_as_with_the_words_respelt(cli, options, pairs, words, answers, faces):
    words = " ".join({respelt(it, pairs): it for it in words.split()}.values())
    first, results = words.split()[0], []
    for name, spell in (("a", {}), ("b", pairs)):
        ingest(cli, "dictionary", name, respelt(words, spell), *([] if spell else options))
        tiles = respelt(re.sub("ß", "[ß]", faces), spell).replace("[x]", "x")
        Path(f"{name}.toml").write_text(Path(dice(tiles)[1]).read_text("utf-8"), "utf-8")
        source = "--list", name, "--edition", f"{name}.toml"
        cli.ok("simulate", *source, "--name", name, "--boards", 200)
        cli.ok("estimate", *source)
        theme = "--include", respelt(first, spell)
        cli.ok("boards", "make", *source, *theme, "--count", 1, "--name", name)
        cli.ok("boards", "print", name, f"{name}.html")
        queries = [
            f"select board, word_count, points from boards_v1 where run_name = '{name}'",
            f"select word, length, hit_count from board_probability_v1 where run_name = '{name}'",
            f"select word, opportunity from opportunity_v1 where run_name = '{name}'",
            f"select word, length from planted_probability_v1 where list_name = '{name}'",
            f"select word, front_hooks, back_hooks from word_hooks_v1 where list_name = '{name}'",
        ]
        found = [cli.ok("sql", query) for query in queries]
        results.append([[it.replace("[x]", "x") for it in lines(each, pairs)] for each in found])

    assert [sorted(it) for it in results[0]] == [sorted(it) for it in results[1]]
    assert cli.query("select max(points) > 1 from boards_v1") == [(True,)]
    assert "ꞕ" not in Path("a.html").read_text("utf-8")
    cli.ok("check")


@pytest.mark.slow
@pytest.mark.parametrize(("options", "pairs", "words", "answers", "faces"), RULES, ids=RULE_IDS)
def test_wordle_is_as_with_the_words_respelt(cli, options, pairs, words, answers, faces):
    results = []
    for name, spell in (("a", {}), ("b", pairs)):
        first, second, *_ = respelt(answers, spell).split()
        ingest(cli, "wordle", name, respelt(answers, spell), *([] if spell else options))
        commands = [["rate"], ["strategy", first], ["review", first, second], ["next"]]
        found = [cli.ok("wordle", *it, "--list", name) for it in commands]
        for query in (
            "select word, method, rating from opener_rating_v1",
            "select word, neighbour_count from answer_difficulty_v1",
        ):
            found.append(cli.ok("sql", f"{query} where list_name = '{name}'"))
        results.append([lines(it, pairs) for it in found])
        assert first in column(found[3])

    assert results[0] == results[1]
    cli.ok("check")


def test_a_letter_with_a_meaning_is_not_folded_and_a_query_keeps_the_rule(db, tmp_path):
    (tmp_path / "de.txt").write_text("Käse\ncafé\n", "utf-8")
    wh = wordwh.open(db)
    wh.ingest.dictionary(tmp_path / "de.txt", fold_accents=True, same=["ä=ae"])
    wh.ingest.query("part", "select word from words_v1 where list_name = 'de'")

    query = "select word, length from words_v1 where list_name = 'part' order by word"
    assert wh.sql(query).fetchall() == [("cafe", 4), ("käse", 5)]
    assert [it[0] for it in wh.find("KAESE", list_name="part")] == ["käse"]


def test_another_rule_makes_another_list(cli):
    ingest(cli, "dictionary", "de", GERMAN, "--same", "ß=ss", "--same", "ä=a")

    assert "Nothing changed" in ingest(cli, "dictionary", "de", GERMAN, "--same", "ä=a ẞ=SS").err
    stdin = GERMAN.replace(" ", "\n").encode()
    assert "--replace" in cli.error("ingest", "dictionary", "-", "--name", "de", stdin=stdin)


@pytest.mark.parametrize(
    ("same", "message"),
    [
        ("ё", 'such as ё=е or ß=ss, not "ё"'),
        ("a=", "takes one letter"),
        ("a=1", "takes one letter"),
        ("ch=sh", "takes one letter"),
        ("a=bcdef", "1 to 4 letters"),
        ("ss=ß", "--same ß=ss counts ß as ss"),
        ("a=b a=c", "both b and c"),
        ("a=b b=c", "cannot be right of any"),
        ("q=qu", "cannot be right of any"),
    ],
)
def test_a_pair_that_makes_no_rule_is_refused(cli, same, message):
    assert message in cli.error("ingest", "dictionary", "-", "--same", same, stdin=b"tea\n")
