"""`learn` for a player, and their drills."""

import pytest
from pytest import approx

from tests.helpers import Cli, add_list, add_run, add_scores
from tests.rounds.club import BOARD, WORDS, load
from wordwh.boggle.engine.board import paths_of
from wordwh.vocabulary.drills import drill_boards
from wordwh.warehouse.job import Job
from wordwh.warehouse.opening import writing


@pytest.fixture(scope="module")
def played(empty_db, tmp_path_factory):
    """A always finds tea and once enters ate too late. B always finds rat."""
    cli = Cli(tmp_path_factory.mktemp("played") / "played.duckdb")
    cli.db.write_bytes(empty_db.read_bytes())
    with writing(cli.db) as warehouse:
        add_list(warehouse, "club", WORDS)
        add_list(warehouse, "mine", "rat")
        add_scores(warehouse, "club", tea=4.7, eat=5.1, rat=4.1, tar=1.5, toe=4.0, tree=3.0)
        boards = ["tea rat eat tar ate tears toe tree", "tea rat eat", "tea rat", "tea"]
        add_run(warehouse, "run", boards, list_name="club")
    rows = [f"2030-01-{day:02},A,{BOARD},tea,5\n" for day in range(1, 13)]
    rows += [f"2030-01-{day:02},B,{BOARD},rat,5\n" for day in range(1, 6)]
    text = "date,player,board,word,seconds\n" + "".join(rows) + f"2030-01-12,A,{BOARD},ate,200\n"
    load(cli, text, "--list", "club")
    return cli


def findability(cli, player):
    query = "select word, findability from player_words_v1 where player = $player"
    return dict(cli.query(query, player=player))


def test_words_are_ranked_by_what_the_player_leaves_and_say_why(played):
    result = played.ok("learn", "--player", "a")
    rows, own = {it["word"]: it for it in result.records}, findability(played, "A")

    assert list(rows)[:2] == ["rat", "tears"]
    assert "tea" in list(rows)[-2:]
    assert float(rows["tears"]["ceiling"]) == approx(2 * (1 / 4) * (1 - own["tears"]))
    assert {word: (it["status"], it["evidence"]) for word, it in rows.items()} == {
        "tea": ("known", "found on 12 of 12 boards"),
        "rat": ("overlooked", "found on 0 of 12 boards; common in print: Zipf 4.10"),
        "eat": ("overlooked", "found on 0 of 12 boards; common in print: Zipf 5.10"),
        "ate": ("overlooked", "found on 0 of 12 boards; entered, but it did not count"),
        "toe": ("known", "not yet on a board; common in print: Zipf 4.00"),
        "tree": ("unclear", "not yet on a board; Zipf 3.00 in print"),
        "tar": ("new", "found on 0 of 12 boards; rare in print: Zipf 1.50"),
        "tears": ("new", "found on 0 of 12 boards; too rare in print for wordfreq to list"),
    }
    for it in rows.values():
        assert float(it["ci_low"]) < float(it["ceiling"]) < float(it["ci_high"])
        assert "a ceiling, not an effect" in it["gain"]
    assert "prior" not in result.err


def test_an_opponent_takes_the_worth_out_of_a_word_that_they_find(played):
    result = played.ok("learn", "--player", "A", "--against", "B")
    ceilings = {it["word"]: float(it["ceiling"]) for it in result.records}
    own, theirs = findability(played, "A"), findability(played, "B")

    assert ceilings["rat"] == approx((3 / 4) * (1 - own["rat"]) * (1 - theirs["rat"]))
    assert next(iter(ceilings)) == "tears"
    assert "that of B leans on the prior" in result.err


@pytest.mark.slow
def test_cards_and_the_other_options_work_for_a_player(played, tmp_path):
    anki, sheet = tmp_path / "cards.txt", tmp_path / "cards.html"
    options = ("--player", "A", "--known", "mine", "--top", "2", "--anki", anki, "--sheet", sheet)

    assert [it["word"] for it in played.ok("learn", *options).records] == ["tears", "eat"]
    for file in (anki, sheet):
        assert "New: found on 0 of 12 boards" in file.read_text(encoding="utf-8")
        assert "a ceiling, not an effect" in file.read_text(encoding="utf-8")
    shown = played.ok("learn", "--player", "A", "--min-length", "4", terminal=True).out
    assert "ceiling" in shown
    assert "rat" not in shown.split()


@pytest.mark.slow
def test_mistakes_are_named(played):
    assert "goes with --player" in played("learn", "--against", "B").err
    assert "own opponent" in played.error("learn", "--player", "A", "--against", "a")
    assert 'no player is named "C"' in played.error("learn", "--player", "A", "--against", "C")
    assert "only with club" in played.error("learn", "--player", "A", "--list", "mine")
    query = "from player_words_to_learn_v1('A', 'club', against := ['C'])"
    assert '"C" has no round' in played.error("sql", query)
    assert '"C" has no round' in played.error("sql", "from player_words_to_learn_v1('C', 'club')")


@pytest.mark.slow
def test_drills_hide_the_words_to_learn_and_follow_their_seed(played):
    job = Job(played.db)
    drills = drill_boards(job, "A", 4)

    assert len({it.board for it in drills.boards}) == 4
    assert {"rat", "tears"} <= {word for it in drills.boards for word in it.words}
    for board, words in drills.boards:
        assert all(any(paths_of(word, board)) for word in words)
    assert drill_boards(job, "A", 4) == drills != drill_boards(job, "A", 4, seed=1)


@pytest.mark.kernel
def test_a_player_of_a_game_without_dice_learns_and_drills_on_the_usual_ones(club):
    with writing(club.db) as warehouse:
        add_run(warehouse, "run", ["tea rat eat", "tea"], list_name="club")
    (hunt := club.db.parent / "hunt.toml").write_text("scores = { 3 = 100 }")
    load(club, f"player,board,word\nA,{BOARD},tea\n", "--edition", hunt)

    assert 'edition "new", though A mostly plays "hunt"' in club.ok("learn", "--player", "A").err
    assert "no dice" in club.error("learn", "--player", "A", "--edition", "hunt")
    assert drill_boards(Job(club.db), "A", 1).edition == "new"
