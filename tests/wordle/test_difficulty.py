import random
import re
import shlex
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import pytest
from pytest import approx
from scipy import stats

from tests.helpers import add_list, add_scores, add_wordle, rows
from tests.wordle import plain
from wordwh.warehouse.opening import reading, writing

COOKBOOK = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text(encoding="utf-8")


def test_difficulty_is_a_mean_over_the_lists_own_strategies(cli):
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "wordle", "bat cat cot")
        add_wordle(warehouse, "unplayed", "bat hat")
        add_list(warehouse, "dictionary", "bat mat")
        add_scores(warehouse, "wordle", cat=4.5)

    cli.ok("wordle", "strategy", "bat", "cat")

    with reading(cli.db) as warehouse:
        assert rows(warehouse, "answer_difficulty_v1") == [
            ("unplayed", "bat", None, 0, 1, None),
            ("unplayed", "hat", None, 0, 1, None),
            ("wordle", "bat", 1.5, 2, 1, None),
            ("wordle", "cat", 1.5, 2, 2, 4.5),
            ("wordle", "cot", 2, 2, 1, None),
        ]


def test_words_with_the_same_letters_are_equally_hard(cli):
    cli.ok("ingest", "wordle", "-", "--language", "el", stdin="πότε\nποτέ\nτότε\n".encode())
    cli.ok("wordle", "strategy", "τότε")

    found = cli.query("select word, mean_guesses, neighbour_count from answer_difficulty_v1")
    assert sorted(found) == [("ποτέ", 2, 1), ("πότε", 2, 1), ("τότε", 1, 2)]


@pytest.mark.slow
def test_the_cookbook_finds_a_game_that_got_harder(cli):
    """The first month's answers are unlike one another. The second's come from two families."""
    easy = random.Random(1).sample(plain.original_lists()[0], 120)
    hard = [first + rest for rest in ("ight", "atch") for first in "bcfhlmnrtw"]
    played = easy[:30] + hard + easy[:1]
    days = [date(2021, 6, 19) + timedelta(at) for at in range(len(played))]
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "wordle", " ".join(easy + hard[:15]), "salet crane slate trace")
    lines = [f"{day},{word}" for day, word in zip(days, played, strict=True)]
    Path("past-answers.csv").write_text("\n".join(lines))
    cli.ok("ingest", "history", "past-answers.csv", "--name", "other", "--game", "wordle")
    recipe = COOKBOOK.partition("### Has Wordle got harder?")[2]
    script, query = re.findall(r"```\w+\n(.*?)```", recipe, re.DOTALL)[:2]
    Path("harder.sql").write_text(query)

    *_, answer = [cli.ok(*shlex.split(line)[1:]) for line in script.splitlines()]

    by_par, by_solver = ({name: float(it[name]) for name in [*it][1:]} for it in answer.records)
    years = [day.toordinal() / 365.25 for day in days]
    guesses = Counter(word for (word,) in cli.query("select answer from strategy_steps_v1"))
    line = stats.linregress(years, [guesses[word] / 4 for word in played])
    assert (by_solver["puzzle_count"], by_solver["outside_count"]) == (51, 5)
    assert (by_solver["change_a_year"], by_solver["std_error"]) == approx((line.slope, line.stderr))
    assert by_solver["ci_low"] > 0
    pars = dict(cli.query("select word, mean_guesses from answer_par_v1"))
    legal = [(year, pars[word]) for year, word in zip(years, played, strict=True) if word in pars]
    line = stats.linregress(*zip(*legal, strict=True))
    assert (by_par["puzzle_count"], by_par["unmeasured_count"]) == (len(legal), 51 - len(legal))
    assert (by_par["change_a_year"], by_par["std_error"]) == approx((line.slope, line.stderr))
    assert len(legal) < 51
    assert by_par["ci_low"] > 0
