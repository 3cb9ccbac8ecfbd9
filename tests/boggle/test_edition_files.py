"""Designed dice, printed editions, and editions that have only scores."""

import random
import tomllib
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

import wordwh
from tests.boggle.plain import count_paths
from tests.helpers import add_list
from wordwh.boggle.editions import bundled_names, find_edition
from wordwh.boggle.engine import series
from wordwh.boggle.engine.alphabet import letters_that_matter, tiles_for
from wordwh.boggle.engine.edition import from_definition, from_toml
from wordwh.bundled import DATA_FOLDER
from wordwh.output.rows import records
from wordwh.warehouse.opening import writing

SHORT_WORDS = [it for it in (DATA_FOLDER / "scowl.txt").read_text().split() if len(it) == 3]
HUNT = "scores = { 3 = 100, 4 = 400, 5 = 70_000 }\n"


@pytest.fixture
def cli(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "words", "at qat tea eat seat teats quite")
    Path("hunt.toml").write_text(HUNT)
    return cli


def load(cli, name, words, language="en"):
    with writing(cli.db) as warehouse:
        add_list(warehouse, name, " ".join(words), language=language)


@pytest.mark.parametrize("name", bundled_names())
def test_a_shown_edition_reads_back_as_itself(name, tmp_path):
    [(_, text)] = wordwh.open(tmp_path / "absent.duckdb").editions.show(name)

    assert from_toml(text, name) == find_edition(None, name).edition


def test_a_copy_can_be_edited_and_used_even_under_a_bundled_name(cli):
    cli.ok("editions", "show", "big", "--output", "Big.toml")
    Path("Big.toml").write_text(Path("Big.toml").read_text().replace("z", "s"))

    cli.ok("simulate", "--edition", "Big.toml", "--boards", 1)

    assert "bjk[qu]xs" in tomllib.loads(cli.ok("editions", "show", "my-big").out)["dice"]
    assert "Did you mean classic?" in cli.error("editions", "show", "clasic")


def test_scores_alone_will_do_to_solve_and_q_is_plain(cli):
    Path("squaredle.toml").write_text("min_length = 4\nscores_per_letter = { 4 = 1 }")

    def points(edition):
        found = cli.ok("solve", "qat/.es/_ta", "--edition", edition).records
        return {it["word"]: int(it["points"]) for it in found}

    assert points("hunt.toml") == {"teats": 70_000, "seat": 400, "eat": 100, "qat": 100, "tea": 100}
    assert points("squaredle.toml") == {"teats": 5, "seat": 4}


def test_default_scores_end_where_scores_per_letter_start_and_stored_ones_stay():
    rules = 'rows = 1\ncolumns = 1\nvowels = "a"\ndice = "a"\nscores_per_letter = '
    late, early = (from_toml(rules + it, "mine") for it in ("{ 9 = 2 }", "{ 4 = 1 }"))
    stored = from_definition("mine", replace(early, scores=late.scores).definition)

    def points(edition):
        return [edition.points(length) for length in range(3, 10)]

    assert points(late) == [1, 1, 2, 3, 5, 11, 18]
    assert points(early) == [1, 4, 5, 6, 7, 8, 9]
    assert points(stored) == [1, 4, 2, 3, 5, 11, 11]


@pytest.mark.kernel
def test_large_scores_are_searched_stored_and_summed_whole(cli):
    Path("rolled.toml").write_text(
        f'{HUNT}rows = 2\ncolumns = 3\nvowels = "ae"\ndice = "t e a t s x"'
    )
    options = ["--edition", "hunt.toml", "--any-letters", "--grid", "2x3", "--name", "hunt"]

    made = cli.ok("boards", "make", *options, "--points", "70,600", "--count", 1).records
    cli.ok("simulate", "--edition", "rolled.toml", "--boards", 50)

    assert made[0]["points"] == "70600"
    assert cli.query("select sum(points) from puzzle_words_v1") == [(70_600,)]
    assert cli.query("select max(points) from boards_v1") == [(70_600,)]
    assert "dice" not in tomllib.loads(cli.ok("editions", "show", "hunt").out)
    cli.ok("check")


def test_what_needs_dice_says_so(cli):
    Path("boards.txt").write_text("te/at\n")
    needing = ["simulate", "estimate", "estimate tea", "dice", "ingest boards boards.txt"]

    for line in [*needing, "boards make", "boards best"]:
        assert "no dice" in cli.error(*line.split(), "--edition", "hunt.toml"), line
    Path("hunt.toml").write_text("rows = 4\ncolumns = 4")
    assert "needs dice, or else scores" in cli.error("solve", "te/at", "--edition", "hunt.toml")


def test_a_letter_matters_from_one_word_in_a_thousand_of_the_lists_script():
    words = ["да"] * 1995 + ["дь", "дь", "дъ", "дs", "ад"] + ["the"] * 100

    assert letters_that_matter(words) == ["д", "а", "ь"]


def test_q_has_its_u_only_where_the_words_do():
    assert tiles_for("aq", ["quit", "aqua", "qat"]) == ["a", "qu"]
    assert tiles_for("aq", ["qen", "shqip", "quaj"]) == ["a", "q"]


def test_the_intervals_of_a_quantile_and_a_share():
    # The textbook ranks for the median of 100 values, and Wilson's ends for 3 of 4.
    assert series.quantile(np.arange(100, 0, -1), 0.5) == (50, 40, 61)
    assert series.share(3, 4, 10**9) == approx((0.75, 0.3006, 0.9544), abs=1e-4)
    assert series.share(3, 4, 4) == (0.75, 0.75, 0.75)


@pytest.mark.slow
@pytest.mark.kernel
def test_the_report_agrees_with_plain_rolls_of_the_file(cli):
    load(cli, "short", SHORT_WORDS)
    client = wordwh.open(cli.db)

    rows = client.editions.design(list_name="short", grid="2x2", output="mine.toml")

    report = {(it["edition"], it["measure"]): it["value"] for it in records(rows)}
    rng, words = random.Random(1), set(SHORT_WORDS)
    # Every cell of a 2×2 grid touches the others, so a board's words depend on its tiles alone.
    for name, file in {"mine": "mine.toml", "new": "new"}.items():
        dice = find_edition(None, file).edition.dice
        rolls = [[rng.choice(die) for die in rng.sample(dice, 4)] for _ in range(3000)]
        boards = [
            count_paths(it, 2, set(filter(set("".join(it)).issuperset, words))) for it in rolls
        ]
        different = [len(set().union(*boards[at : at + 100])) for at in range(0, 3000, 100)]
        counts = list(map(len, boards))
        assert report[name, "words a board"] == approx(np.mean(counts), rel=0.06)
        assert report[name, "words a board, 5th percentile"] == np.percentile(counts, 5)
        assert report[name, "different words in 100 games"] == approx(np.mean(different), rel=0.06)
    assert "No die has " in rows.notes[1]


@pytest.mark.slow
@pytest.mark.kernel
def test_a_seed_fixes_the_dice_and_a_letter_with_two_faces_can_be_doubled(cli):
    load(cli, "short", SHORT_WORDS)

    def designed(*options):
        cli.ok("editions", "design", "--list", "short", "--grid", "3x3", "-o", "a.toml", *options)
        return tomllib.loads(Path("a.toml").read_text())["dice"]

    dice = designed("--workers", 1)

    assert dice == designed("--workers", 2) != designed("--seed", 1)
    # Pinned, so that another machine or library version that changes them fails here.
    assert " ".join(dice) == "aaaeou aeeioo aeiiio bdptvw bhlmny cfjkmp dg[qu]rst ghlnrs uuwxyz"
    for letter, face_count in Counter(filter(str.isalpha, "".join(dice))).items():
        assert sum(letter in die for die in dice) >= min(face_count, 2), letter


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "words", "tiles", "vowels"),
    [
        ("el", "ώρα ρέω σώος όρος", "αεορσω", "αεοω"),
        ("tr", "kır kir iri ırk", "ikrı", "iı"),
        ("ta", "கொடு பெடா கடா", "கடபாுெொ", ""),
    ],
)
def test_dice_show_the_letters_that_the_list_compares(cli, language, words, tiles, vowels):
    load(cli, "own", words.split(), language)

    options = ["--list", "own", "--grid", "2x2", "-o", "french.toml"]
    report = cli.ok("editions", "design", *options, terminal=True).out
    cli.ok("simulate", "--list", "own", "--edition", "french.toml", "--boards", 10)

    [(dice, stored_vowels)] = cli.query(
        "select dice, vowels from editions_v1 where edition = 'my-french'"
    )
    assert (sorted(set(dice) - {" "}), stored_vowels) == (sorted(tiles), vowels)
    assert list(map(len, dice.split())) == [6] * 4
    assert report.splitlines()[2].startswith("words a board")


def test_a_design_that_cannot_work_is_refused_and_writes_nothing(cli):
    def refusal(*options):
        result = cli("editions", "design", "--output", *options)
        assert result.code
        return result.err

    assert "End its name in .toml" in refusal("report.csv")
    assert "there is no folder" in refusal("absent/a.toml")
    assert "up to 6x6" in refusal("a.toml", "--grid", "7x7")
    assert "fits a 1×2 grid" in refusal("a.toml", "--grid", "1x2")
    assert not Path("a.toml").exists()
