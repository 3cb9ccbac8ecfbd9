"""The forecast, and `next`, `review` and `best` with --today."""

from datetime import date, timedelta

import pytest
from pytest import approx

from tests.helpers import add_wordle
from tests.wordle import plain
from wordwh.warehouse.opening import writing

FORECAST = "from answer_forecast_v1 order by word"
BEFORE_GUANO = [f"{word}={plain.clue(word, 'guano')}" for word in ("trace", "bland")]


def column(result, name, kind=str):
    return [kind(record[name]) for record in result.records]


def chances_after(cli, *clues, weighting="probability"):
    turns = [clue.split("=") for clue in clues]
    rows = cli.query(f"select word, {weighting} from answer_forecast_v1")
    fitting = {word: it for word, it in rows if all(plain.clue(a, word) == b for a, b in turns)}
    return {word: it / sum(fitting.values()) for word, it in fitting.items()}


def test_every_legal_guess_has_a_chance_and_no_use_is_known(today):
    assert today.query(
        "select count(*), sum(probability), min(probability) > 0, count(use_count),"
        " bool_and(probability = probability_ignoring_past) from answer_forecast_v1"
    ) == [(14_855, approx(1), True, 0, True)]
    assert today.query("from word_lists_v1") == []


def test_next_weighs_every_word_that_fits(today):
    chances = chances_after(today, *BEFORE_GUANO)

    listed = today.ok("wordle", "next", "--today", "--candidates", *BEFORE_GUANO)
    ranked = today.ok("wordle", "next", "--today", *BEFORE_GUANO)

    assert {"piano", "guano"} <= chances.keys()
    assert {it["word"]: float(it["probability"]) for it in listed.records} == approx(chances)
    bits = [plain.weighted_bits(word, chances) for word in column(ranked, "word")]
    assert column(ranked, "entropy_bits", float) == approx(bits)
    assert column(ranked, "word")[0] == "piano"
    assert "is a prior" in ranked.err


def test_a_history_refits_the_forecast_and_says_how_old_it_is(today, load_history):
    before = chances_after(today, *BEFORE_GUANO)
    last = date.today() - timedelta(10)

    loaded = load_history("piano snafu balsa kazoo piano", first=last - timedelta(4))

    assert f"ends on {last}, 10 days ago" in loaded.err
    assert (
        f"ends on {last}, 10 days ago" in today.ok("wordle", "next", "--today", *BEFORE_GUANO).err
    )
    assert today.query(
        "select word, use_count, last_used, probability < probability_ignoring_past"
        " from answer_forecast_v1 where word in ('guano', 'piano') order by word"
    ) == [("guano", 0, None, False), ("piano", 2, last, True)]
    ignoring_past = chances_after(today, *BEFORE_GUANO, weighting="probability_ignoring_past")
    assert ignoring_past["guano"] > 2 * before["guano"]  # This editor likes new words.
    today.ok("drop", "history")
    assert chances_after(today, *BEFORE_GUANO) == approx(before)


@pytest.mark.slow
def test_a_history_that_has_todays_answer_does_not_rule_it_out(today, load_history):
    load_history("cigar rebut piano", first=date.today() - timedelta(2))

    result = today.ok("wordle", "next", "--today", "--candidates", *BEFORE_GUANO)

    assert column(result, "word")[0] == "piano"


@pytest.mark.parametrize(
    ("answers", "options"),
    [("perro gatos libro", ()), ("planet stream", ()), ("table place", ("--language", "fr"))],
)
def test_a_history_of_another_game_leaves_the_forecast_alone(today, load_history, answers, options):
    query = "from forecast_coefficients_v1 order by feature"
    before = today.query(query)

    assert "takes no account of it" in load_history(answers, *options).err
    assert today.query(query) == before
    assert "no history of today's Wordle" in today.error("wordle", "backtest")


@pytest.mark.slow
def test_a_file_with_no_forecast_gives_the_same_advice(today, load_history):
    load_history("cigar rebut piano")
    stored = today.ok("wordle", "next", "--today", *BEFORE_GUANO).out, today.query(FORECAST)
    today.ok("drop", "today")

    assert today.ok("wordle", "next", "--today", *BEFORE_GUANO).out == stored[0]
    assert today.query(FORECAST) == []
    today.ok("wordle", "forecast")
    assert today.query(FORECAST) == stored[1]


def test_a_word_that_only_today_allows_names_the_flag(cli):
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "wordle", "crane trace")

    assert "--today" in cli.error("wordle", "review", "tarse", "crane")
    assert "--today" in cli.ok("wordle", "next", f"tarse={plain.clue('tarse', 'trace')}").err
    assert "--today" in cli.error("wordle", "next", "tarse=ggggg")
    assert "--today" not in cli.error("wordle", "review", "qqqqq", "crane")


@pytest.mark.parametrize(
    "command",
    [
        "next --today --list wordle",
        "best --today --prove",
        "next --hint count --candidates",
        "next raise=bbbbb,bbbbb --hard",
        "review crane --player A",
        "review crane --refresh",
        "review",
        "backtest --by-puzzle --calibration",
    ],
)
def test_options_that_do_not_go_together(today, command):
    with writing(today.db) as warehouse:
        add_wordle(warehouse, "wordle", "crane trace")

    assert today("wordle", *command.split()).code == 2


@pytest.mark.slow
def test_the_sixth_guess_is_a_word_that_could_win(today):
    clues = [f"{letter}atch=bgggg" for letter in "bchlm"]
    chances = chances_after(today, *clues)

    result = today.ok("wordle", "next", "--today", *clues)

    assert column(result, "word") == sorted(chances, key=lambda it: (-chances[it], it))
    assert "is lost" in today.ok("wordle", "next", "--today", *clues, "patch=bgggg").err


@pytest.mark.slow
def test_a_review_adds_up_and_forgives_a_repeat(today, load_history):
    load_history("cigar rebut piano")

    result = today.ok("wordle", "review", "--today", "tarse", "slank", "guano")

    cost, luck = (sum(column(result, name, float)) for name in ("cost", "luck"))
    assert column(result, "best_expected_guesses", float)[0] + cost - luck == approx(3)
    assert column(result, "best_guess")[-1] == "piano"
    assert column(result, "candidate_count", int)[0] == 14_855


@pytest.mark.slow
def test_the_best_openers_are_best_found_and_next_agrees(today):
    best = today.ok("wordle", "best", "--today", "--top", "1")
    advised = today.ok("wordle", "next", "--today", "--by", "guesses", "--top", "1")

    assert column(best, "is_proven") == ["false"]
    [mean] = column(best, "mean_guesses", float)
    assert mean <= column(advised, "expected_guesses", float)[0] < mean + 0.01


def test_the_audit_finds_a_repeated_word_and_a_broken_fit(today):
    with writing(today.db) as warehouse:
        warehouse.execute("insert into _store.daily_words from _store.daily_words limit 1")
        warehouse.execute("insert into _store.forecast_fits values ('h', 'used', 'nan', 1)")

        assert len(warehouse.rows("from _store.audit_forecast")) == 2
