"""Which words `learn` gives, on runs small enough to work out on paper, and their cards."""

import csv
import re
from html import unescape
from itertools import pairwise
from pathlib import Path

import pytest
from pytest import approx

import wordwh
from tests.boggle.plain import count_paths
from tests.helpers import add_list, add_run, add_scores
from wordwh.boggle.avoiding import offensive_words
from wordwh.boggle.editions import find_edition
from wordwh.lists.stored import list_words
from wordwh.vocabulary.card_boards import CardBoards
from wordwh.warehouse.opening import writing

WORDS = "tael taels leat toe toes toea tes set airt airts stria ess esses et ets zax"
BOARDS = [
    "tael leat taels toe toes toea",
    "tael leat toea tes set ets",
    "toea airt airts stria",
    "toe toes ess esses",
]


@pytest.fixture
def cli(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "words", WORDS)
        add_scores(warehouse, "words", toe=4.2, set=5.5, et=4.5, tael=1.5, tes=1.99, ess=2.0)
        add_run(warehouse, "four", BOARDS, "words", seed=1)
        add_run(warehouse, "two", ["zax", ""], "words", seed=2)
    return cli


def learnt(cli, *arguments):
    return {it["family"]: it for it in cli.ok("learn", *arguments).records}


def add_norms(warehouse, **shares):
    columns = {"word": list(shares), "share_known": list(shares.values())}
    warehouse.insert("prevalence_words", columns, prevalence=0.0)


def add_estimate(warehouse, **estimates):
    """Each is a probability and its standard error."""
    words = list_words(warehouse, "words")
    key = {"list_name": "words", "edition": "new"}
    warehouse.insert_row("estimates", **key, seed=1, relative_error=0.1, load_number=1)
    probabilities, errors = zip(*estimates.values(), strict=True)
    columns = {"probability": probabilities, "std_error": errors}
    columns["word_id"] = [words.index(it) for it in estimates]
    warehouse.insert("estimate_words", columns, **key, sample_count=200)


def test_families_are_ranked_by_the_sum_of_their_opportunities(cli):
    rows = learnt(cli)

    # toes, ets and esses are plurals of familiar words. set is familiar, so it adds nothing to tes.
    assert [(family, it["opportunity"], it["rank"]) for family, it in rows.items()] == [
        ("leat tael taels", "1.5", "1"),
        ("airt airts stria", "1.25", "2"),
        ("toea", "0.75", "3"),
        ("tes", "0.25", "4"),
    ]
    assert rows["toea"]["how_often"] == "on 75.0% of boards (95% interval 30.1% to 95.4%)"
    assert rows["toea"]["evidence"] == "too rare in print for wordfreq to list"
    assert (rows["tes"]["evidence"], rows["tes"]["reversal"]) == ("rare in print: Zipf 1.99", "set")
    with writing(cli.db) as warehouse:
        add_run(warehouse, "another four", ["zax"] * 4, "words", seed=3)
    assert list(learnt(cli, "--run", "two")) == ["zax"]
    assert list(learnt(cli, "--min-length", 5, "--top", 1)) == ["airts stria"]


def test_known_words_and_their_plurals_are_left_out(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "mine", "tael toea airt")

    rows = learnt(cli, "--known", "mine")

    assert {family: it["opportunity"] for family, it in rows.items()} == {
        "leat": "0.5",
        "stria": "0.5",
        "tes": "0.25",
    }
    assert [it["rank"] for it in rows.values()] == ["1", "1", "3"]
    assert "Did you mean mine?" in cli.error("learn", "--known", "mien")


def test_norms_come_before_zipf_and_absence_from_them_proves_nothing(cli):
    with writing(cli.db) as warehouse:
        add_norms(warehouse, ess=0.31, tael=0.5, toea=0.04)

    result = wordwh.open(cli.db).learn()

    assert {row[2]: row[5] for row in result} == {
        "airt airts stria": "too rare in print for wordfreq to list",
        "ess esses": "known to 31% of the people asked",
        "toea": "known to 4% of the people asked",
        "leat": "too rare in print for wordfreq to list",
        "tes": "rare in print: Zipf 1.99",
    }
    assert any("Brysbaert, Mandera" in it for it in result.credits)


def test_with_no_evidence_nothing_is_called_unfamiliar(cli):
    with writing(cli.db) as warehouse:
        add_run(warehouse, "bare", ["tea toea toeas toe"])
        add_list(warehouse, "mine", "tea")

    assert 'the default list, "words"' in cli.ok("learn").err
    assert "wordwh ingest wordfreq" in cli.error("learn", "--run", "bare")
    rows = learnt(cli, "--list", "bare", "--known", "mine")
    assert [it["evidence"] for it in rows.values()] == ['not in the list "mine"'] * 2
    with writing(cli.db) as warehouse:
        add_norms(warehouse, toea=0.04)
    assert list(learnt(cli, "--run", "bare")) == ["toea toeas"]


def test_an_estimate_is_used_where_it_is_more_precise_than_a_rolled_run(cli):
    with writing(cli.db) as warehouse:
        # Four boards measure a chance of a half with a standard error of 0.25.
        add_estimate(warehouse, zax=(0.01, 0.001), toea=(0.5, 0.24), tes=(0.5, 0.26))
        add_run(warehouse, "chosen", ["toea"] * 9, "words")

    rows = learnt(cli)

    assert {it: (rows[it]["probability"], rows[it]["source"]) for it in ("zax", "toea", "tes")} == {
        "zax": ("0.01", "estimate"),
        "toea": ("0.5", "estimate"),
        "tes": ("0.25", "run four"),
    }
    assert float(rows["zax"]["ci_low"]) == approx(0.01 - 0.00196)
    assert learnt(cli, "--run", "chosen")["toea"]["source"] == "run chosen"
    for run in ("four", "two", "chosen"):
        cli.ok("drop", run)
    assert list(learnt(cli)) == ["tes", "toea", "zax"]


def test_ranks_are_settled_only_where_intervals_part(cli):
    with writing(cli.db) as warehouse:
        add_run(warehouse, "wide", ["aal bap cwm"] * 10 + ["aal bap"] * 2 + ["aal"] * 88)
        add_scores(warehouse, "wide", aal=1.0)

    result = cli.ok("learn", "--run", "wide", "--top", 2)

    assert [(it["best_rank"], it["worst_rank"]) for it in result.records] == [
        ("1", "1"),
        ("2", "3"),
    ]
    assert "1 of these 2 is sure of a place in the top 2, and aal is clearly first" in result.err


@pytest.mark.parametrize(
    ("language", "edition", "words", "families"),
    [
        ("de", "new", "tael taels leat", {"leat tael", "taels"}),
        ("es", "new", "sol soles mesa mesas", {"sol soles", "mesa mesas"}),
        ("el", "new", "σορός σοφά άφος", {"σορός", "άφος σοφά"}),
        ("en", "super-big", "reed deer tael leat", {"reed", "deer", "leat tael"}),
    ],
)
def test_a_family_follows_the_language_and_the_tiles(cli, language, edition, words, families):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "own", f"{words} zzzz", language=language)
        add_scores(warehouse, "own", zzzz=5.0)
        add_run(warehouse, "own", [words], "own", edition=edition)

    assert set(learnt(cli, "--run", "own")) == families


def test_the_macro_refuses_a_wrong_name(cli):
    def message(arguments):
        return cli.error("sql", f"from words_to_learn_v1({arguments})")

    assert 'no word list is named "wrods"' in message("'wrods'")
    assert 'no word list is named "mien"' in message("'words', known := 'mien'")
    assert "no such run or estimate" in message("'words', run := 'for'")


def test_cards_hold_each_word_and_keep_a_definition_as_text(cli):
    definition = 'a coin <script>x</script> & "more" [sound:x.mp3]'
    Path("a.txt").write_text(f"toea\t{definition}\n")
    cli.ok("ingest", "definitions", "a.txt")

    cli.ok("learn", "--anki", "cards.txt", "--sheet", "cards.html")

    lines, page = Path("cards.txt").read_text().splitlines(), Path("cards.html").read_text()
    notes = csv.reader((it for it in lines if it[0] != "#"), delimiter="\t")
    backs = {word: back for word, back, _deck in notes}
    assert lines[:2] == ["#separator:Tab", "#html:true"]
    assert list(backs) == ["leat", "airt", "toea", "tes"]
    assert backs["leat"].startswith(
        "Also taels.<br>Backwards: tael.<br>1 point, on 50.0% of boards"
    )
    assert unescape(backs["toea"]).startswith(definition)
    assert not re.search(r"<script|\[sound", backs["toea"])
    assert "<script" not in page
    assert [
        "".join(tile for _, tile in sorted(re.findall(r'data-step="(\d)">(\w+)', card))).lower()
        for card in page.split("<article>")[1:]
    ] == list(backs)
    assert "wordfreq 3.1.1" in page
    assert "End its name in .html" in cli("learn", "--sheet", "cards.pdf").err


@pytest.mark.parametrize("word", ["quit", "jazz", "inconsequentially", "a" * 21])
def test_a_cards_path_spells_its_word_through_tiles_that_touch(word):
    grid, path = CardBoards(find_edition(None, "new").edition, []).traced(word)

    places = [divmod(cell, 4) for cell in path]
    assert "".join(grid[row][column] for row, column in places) == word
    assert len(set(path)) == len(path) == len(word) - word.count("qu")
    assert all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(places))


@pytest.mark.parametrize("edition", ["new", "super-big"])
def test_no_tile_that_fills_a_card_is_in_an_avoided_word(edition):
    rules, avoided = find_edition(None, edition).edition, {*offensive_words(), "ee", "st"}
    boards = CardBoards(rules, avoided)

    for word in ["toea", "tret", "haet", "sith", "rotl", "noil", "teth", "quoit", "etna", "sett"]:
        grid, _ = boards.traced(word)
        on_card = count_paths([tile for row in grid for tile in row], rules.columns, avoided)
        assert all(it in word or it in word[::-1] for it in on_card), (word, grid)


def test_cards_teach_no_offensive_word_and_avoid_leaves_out_its_family(cli):
    with writing(cli.db) as warehouse:
        add_run(warehouse, "rude", ["wop wops gaf fag toea"] * 2 + ["wop gaf fag", "zax"])
        add_scores(warehouse, "rude", fag=3.0)
    Path("mine.txt").write_text("TOEA\n")

    def taught(*arguments):
        result = cli.ok("learn", "--run", "rude", "--anki", "cards.txt", *arguments)
        cards = re.findall(r"(?m)^(\w+)\t", Path("cards.txt").read_text())
        return [it["word"] for it in result.records], cards, result.err

    rows, cards, notes = taught("--top", 2)
    assert (rows, cards) == (["wop", "gaf"], ["toea", "zax"])
    assert "2 rows have a word that may be offensive" in notes
    assert taught("--top", 2, "--allow-offensive")[1] == rows
    assert taught("--avoid", "offensive", "--avoid", "mine.txt")[:2] == (["zax"], ["zax"])
    assert taught("--avoid", "offensive", "--min-length", 4)[0] == ["toea"]  # Not wops.


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de", "ja"])
def test_anki_makes_new_cards_updates_them_and_leaves_the_users_own(cli, tmp_path, language):
    from anki.collection import Collection, ImportCsvRequest
    from anki.lang import set_lang

    set_lang(language)
    anki, file = Collection(str(tmp_path / "user.anki2")), str(tmp_path / "cards.txt")
    own = anki.new_note(anki.models.current())
    own.fields = ["toea", "my own note"]
    anki.add_note(own, deck_id=1)

    def imported():
        cli.ok("learn", "--anki", file)
        anki.import_csv(ImportCsvRequest(path=file, metadata=anki.get_csv_metadata(file, None)))
        notes = map(anki.get_note, anki.find_notes('"deck:Words to learn (words)"'))
        return {note.fields[0]: note for note in notes}

    first = imported()
    Path("a.txt").write_text('toea\ta "coin", of Papua\n')
    cli.ok("ingest", "definitions", "a.txt")
    second = imported()

    assert sorted(first) == ["airt", "leat", "tes", "toea"]
    assert first["toea"].fields[1].startswith("1 point, on 75.0% of boards")
    assert unescape(second["toea"].fields[1]).startswith('a "coin", of Papua<br>1 point')
    assert [(it.id, it.tags) for it in second.values()] == [
        (first[it].id, ["wordwh"]) for it in second
    ]
    assert (anki.note_count(), anki.get_note(own.id).fields) == (5, ["toea", "my own note"])
    anki.close()


def test_the_published_run_gives_toea_and_no_word_twice(published):
    rows = published.ok("learn", "--top", 1000).records
    worth = dict(
        published.query("select word, opportunity from opportunity_v1 where hit_count > 0")
    )

    members = [word for it in rows for word in it["family"].split()]
    assert len(members) == len(set(members))
    assert {it["word"]: float(it["probability"]) for it in rows}["toea"] == 851 / 15_000
    assert [float(it["opportunity"]) for it in rows] == approx(
        [sum(worth.get(word, 0) for word in it["family"].split()) for it in rows]
    )
