"""What `boards play` puts in its page. test_playing.py plays it."""

import json
import re
from pathlib import Path

import pytest

import wordwh
from tests.helpers import add_list, add_run
from wordwh.warehouse.opening import writing

# Its boards are te/a# in any order, or have an x for the a, and then no word.
TINY = 'rows = 2\ncolumns = 2\nvowels = "ae"\ndice = ["t", "e", "axxx", "#"]\n'


def plan_of(file):
    page = Path(file).read_text("utf-8")
    return json.loads(re.search(r'id="plan" type="application/json">(.*?)</script>', page)[1])


def boards_of(file):
    return [it["text"] for it in plan_of(file)["boards"]]


@pytest.fixture
def small(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "small", "at ate eat tea teas")
    Path("tiny.toml").write_text(TINY)
    return cli


def test_rolled_boards_differ_have_words_and_follow_the_seed(small):
    def rolled(*options):
        notes = small.ok("boards", "play", "a.html", "--edition", "tiny.toml", *options).err
        return boards_of("a.html"), re.search(r"from seed (\d+)", notes)[1]

    boards, seed = rolled()

    assert len(set(boards)) == 10
    assert {"".join(sorted(it)) for it in boards} == {"#/aet"}
    assert rolled("--seed", seed, "--count", 3)[0] == boards[:3]
    assert rolled()[0] != boards
    assert small.query("select count(*) from editions_v1 where edition = 'tiny'") == [(1,)]


def test_a_page_has_each_answer_with_its_path_and_definition(small):
    small.ok("ingest", "definitions", "-", stdin=b"word,definition\ntea,</script>\nteas,More tea\n")

    wordwh.open(small.db).boards.play("a.html", edition="tiny.toml", count=1)

    [board] = (plan := plan_of("a.html"))["boards"]
    tiles = [tile for row in board["tiles"] for tile in row]
    spelt = [(word, "".join(tiles[it] for it in path)) for word, _, path in board["answers"]]
    assert spelt == [("ate", "ate"), ("eat", "eat"), ("tea", "tea")]
    assert plan["definitions"] == {"tea": "</script>"}


@pytest.mark.slow
def test_a_set_is_played_in_its_order_and_is_no_drill(small):
    made = small.ok("boards", "make", "--include", "teas", "--count", 3, "--name", "winter")

    played = small.ok("boards", "play", "a.html", "--set", "winter", "--count", 2, "--player", "A")

    assert boards_of("a.html") == [it["board"] for it in made.records[:2]]
    assert "The set has 3 boards" in played.err
    plan = plan_of("a.html")
    assert (plan["player"], plan["boards"][0]["drill_words"]) == ("A", [])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.csv"], "end its name in .html"),
        (["no/a.html"], "there is no folder"),
        (["a.html", "--set", "none"], "boards make"),
        (["a.html", "--set", "none", "--list", "small"], "Leave out --list"),
        (["a.html", "--player", "Nobody"], 'no player is named "Nobody"'),
        (["a.html", "--edition", "tiny.toml", "--count", 25], "too few boards with a word"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(small, arguments, message):
    result = small("boards", "play", *arguments)

    assert result.code != 0
    assert message in result.err
    assert list(Path().glob("a.*")) == []


@pytest.mark.slow
def test_drills_hide_the_words_that_a_player_misses(small):
    with writing(small.db) as warehouse:
        add_run(warehouse, "run", ["tea eat ate"], "small")
    rounds = "".join(f"2030-01-0{day},Player A,te/a#,tea\n" for day in range(1, 10))
    small.ok("ingest", "rounds", "-", stdin=f"date,player,board,words\n{rounds}".encode())

    small.ok("boards", "play", "a.html", "--player", "player a", "--count", 2)

    plan = plan_of("a.html")
    assert (plan["player"], len(plan["boards"])) == ("Player A", 2)
    for board in plan["boards"]:
        answers = {word for word, _, _ in board["answers"]}
        assert answers >= set(board["drill_words"]) >= {"ate"}
