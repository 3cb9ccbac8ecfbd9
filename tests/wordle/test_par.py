import csv
import re
import shutil
from collections import Counter
from itertools import product
from statistics import correlation, mean, median

import numpy as np
import pytest
from pytest import approx

from tests.helpers import Cli, rows
from tests.wordle import plain
from tests.wordle.test_difficulty import COOKBOOK
from wordwh.wordle.engine.everyday import game_counts, paired_codes
from wordwh.wordle.engine.kernel import clue_of
from wordwh.wordle.today import par

RECALL = 0.7


def chances_of_turns(answer, guess, weights, turn=1):
    """The chance that the game takes each number of guesses. A guess of None wastes its turn."""
    if guess == answer or turn == 6:
        return {turn if guess == answer else 7: 1}
    if guess:
        clue = plain.clue(guess, answer)
        weights = {word: it for word, it in weights.items() if plain.clue(guess, word) == clue}
    wasted, chances = (1 - RECALL) ** len(weights), Counter()
    guesses = {word: (1 - wasted) * it / sum(weights.values()) for word, it in weights.items()}
    for word, share in (guesses | {None: wasted}).items():
        for count, chance in chances_of_turns(answer, word, weights, turn + 1).items():
            chances[count] += chance * share
    return chances


def test_paired_clues_are_the_plain_ones():
    words = ["".join(it) for it in product("abc", repeat=4)] + ["bccb"]
    pairs = [(guess + "c", "a" + answer) for guess in words for answer in words]
    sides = [
        np.array([[*word.encode()] for word in side], np.uint8).T
        for side in zip(*pairs, strict=True)
    ]

    assert [clue_of(it, 5) for it in paired_codes(*sides).tolist()] == [
        plain.clue(*pair) for pair in pairs
    ]


def test_the_games_follow_the_exact_chances():
    family = {first + "ight": weight for weight, first in enumerate("flmnrst", 1)}
    weights = family | {"crane": 2, "crate": 9, "grate": 1, "eerie": 3}

    player = [*weights], [*weights.values()], [RECALL] * len(weights), ["crane", "might"]
    counts = game_counts(*player, games=2000, seed=1)

    for answer, found in zip(weights, counts, strict=True):
        ways = [chances_of_turns(answer, opener, weights) for opener in ("crane", "might")]
        exact = [mean(it.get(count, 0) for it in ways) for count in range(1, 8)]
        assert found / 2000 == approx(exact, abs=0.035)
    assert counts[0, 6] > 500  # The least familiar of a family is often lost.


def test_the_view_counts_a_loss_as_seven_and_check_finds_missing_games(warehouse):
    games = {"word": ["crane", "crane", "mummy", "mummy"], "guess_count": [2, 4, 3, 7]}
    warehouse.insert("par_games", games | {"game_count": [2, 2, 3, 1]}, load_number=1)

    assert rows(warehouse, "answer_par_v1") == [
        ("crane", 3, approx((4 / 3 / 4) ** 0.5), 0, 4, True),
        ("mummy", 4, 1, 1 / 4, 4, True),
    ]
    assert not warehouse.rows("from _store.audit_par")
    warehouse.insert_row("par_games", word="guano", guess_count=3, game_count=1, load_number=1)
    assert ["guano" in it.bad_row for it in warehouse.rows("from _store.audit_par")] == [True]


def test_a_word_that_the_game_lacks_is_refused_before_any_work(cli):
    assert "it lacks abcde, cat." in cli.error("wordle", "par", "crane", "abcde", "cat")
    assert cli.query("from answer_par_v1") == []


@pytest.fixture(scope="module")
def with_par(empty_db, tmp_path_factory):
    cli = Cli(shutil.copy(empty_db, tmp_path_factory.mktemp("par")))
    cli.first = cli.ok("wordle", "par")
    return cli


@pytest.mark.slow
def test_every_legal_word_has_a_par_and_it_is_made_once(with_par):
    again = with_par.ok("wordle", "par", "GUANO", "tarse", "mummy")

    assert "Simulated 700 games" in with_par.first.err
    assert len(with_par.first.records) == 10
    assert "Simulated 700 games" not in again.err
    assert "Par is simulated" in again.err
    assert {it["word"] for it in again.records} == {"guano", "tarse", "mummy"}
    assert with_par.query("select count(*), min(game_count) from answer_par_v1") == [(14855, 700)]
    # Few words are like utile, so a solver finds it at once. People cannot think of it.
    utile, plant = (with_par.ok("wordle", "par", it).records[0] for it in ("utile", "plant"))
    assert float(utile["mean_guesses"]) > 4.2 > float(plant["mean_guesses"])
    assert with_par.query("select count(*) from loads_v1") == [(1,)]


@pytest.mark.slow
def test_par_of_another_player_is_replaced_and_par_can_be_dropped(with_par, cli, monkeypatch):
    shutil.copy(with_par.db, cli.db)
    monkeypatch.setattr(par, "GAMES", 14)

    assert {it["game_count"] for it in cli.ok("wordle", "par").records} == {"14"}
    assert "synthetic: 14 games" in cli.ok("status").out
    cli.ok("check")
    cli.ok("drop", "par")
    assert "`wordwh wordle par` makes them" in cli.ok("export", "answer_par_v1").err


@pytest.mark.slow
def test_par_follows_real_players(with_par, shared):
    pars = dict(with_par.query("select word, mean_guesses from answer_par_v1"))
    _, *puzzles = csv.reader((shared / "data" / "wordle_crowd.csv").read_text().splitlines())
    real = [np.average(range(1, 8), weights=[*map(int, it[3:])]) for it in puzzles]
    simulated = [pars[it[1]] for it in puzzles]

    assert correlation(real, simulated) > 0.72
    assert mean(simulated) == approx(mean(real), abs=0.1)


@pytest.mark.slow
def test_the_cookbook_makes_a_year_of_even_answers(with_par, cli):
    shutil.copy(with_par.db, cli.db)
    cli.ok("ingest", "wordle")
    recipe = COOKBOOK.partition("a year of even difficulty?")[2]

    year = cli.query(re.search(r"```sql\n(.*?)```", recipe, re.DOTALL)[1])

    pars = dict(cli.query("select word, mean_guesses from answer_par_v1"))
    middle = median(pars[word] for word in plain.original_lists()[0])
    assert [it[0] for it in year] == [*range(1, 366)]
    assert len({it[1] for it in year}) == 365
    assert max(abs(pars[it[1]] - middle) for it in year) < 0.1
