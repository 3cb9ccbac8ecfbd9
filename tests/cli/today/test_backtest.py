from math import log2
from statistics import fmean, stdev

import pytest
from pytest import approx

from tests.wordle import plain

EARLY = "cigar rebut sissy humph awake blush"


def by_puzzle(cli, *options):
    return cli.ok("wordle", "backtest", "--by-puzzle", *options).records


def followed(cli, answer, *options):
    """The game of one who opens with salet, and then takes the advice of `next`."""
    guesses = ["salet"]
    while guesses[-1] != answer and len(guesses) < 6:
        clues = [f"{guess}={plain.clue(guess, answer)}" for guess in guesses]
        guesses.append(cli.ok("wordle", "next", *clues, "--top", "1", *options).records[0]["word"])
    return guesses


def test_a_later_puzzle_cannot_change_an_earlier_result(today, load_history):
    load_history("cigar piano guano")
    early = by_puzzle(today)
    # These would make new words and repeats seem likelier, and mark the early answers as used.
    load_history("cigar piano guano snafu guano piano")

    assert by_puzzle(today)[:3] == early
    assert by_puzzle(today, "--last", "4")[0] == early[2]


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["guano", "rebut", "watch"])
def test_each_method_plays_as_next_would_have_on_the_day(today, load_history, answer):
    today.ok("ingest", "wordle")
    load_history(EARLY)
    [(chance,)] = today.query(
        "select probability from answer_forecast_v1 where word = $w", w=answer
    )
    options = (("--today", "--by", "guesses"), (), ("--exclude", "history"))
    games = [followed(today, answer, *it) for it in options]
    load_history(f"{EARLY} {answer}")

    [row] = by_puzzle(today, "--last", "1")
    methods = today.ok("wordle", "backtest", "--last", "1").records

    assert (float(row["probability"]), row["guesses"].split()) == (approx(chance), games[0])
    scores = [len(game) if game[-1] == answer else 7 for game in games]
    assert [float(it["mean_guesses"]) for it in methods] == scores
    assert [it["ci_low"] for it in methods] == ["", "", ""]


@pytest.mark.slow
def test_the_summary_is_that_of_the_games(today, load_history):
    load_history("cigar rebut sissy guano")
    games = by_puzzle(today, "--last", "3")
    lengths = [len(it["guesses"].split()) for it in games]

    forecast, original, without_past = today.ok("wordle", "backtest", "--last", "3").records

    reach = 4.302653 * stdev(lengths) / 3**0.5  # Student's t for two degrees of freedom.
    interval = [float(forecast[name]) for name in ("ci_low", "mean_guesses", "ci_high")]
    assert interval == approx([fmean(lengths) + sign * reach for sign in (-1, 0, 1)])
    bits = fmean(-log2(float(it["probability"])) for it in games)
    assert float(forecast["mean_bits"]) == approx(bits)
    assert original["mean_bits"] == without_past["mean_bits"] == ""  # They give guano no chance.
    assert float(original["extra_guesses"]) == approx(float(original["mean_guesses"]) - interval[1])


@pytest.mark.slow
def test_calibration_shows_a_forecast_that_failed(today, load_history):
    load_history("cigar cigar rebut rebut guano")

    rows = today.ok("wordle", "backtest", "--calibration").records

    kinds = [it for it in rows if it["grouping"] == "kind"]
    assert [it["answer_count"] for it in kinds] == ["2", "1", "2"]
    assert kinds[2]["ci_high"] == "0"
    assert sum(float(it["expected_count"]) for it in kinds) == approx(5)
    assert sum(float(it["expected_count"]) for it in rows) == approx(10)


@pytest.mark.slow
def test_the_forecast_of_real_puzzles_beats_the_original_rule(today, shared):
    today.ok("ingest", "history", shared / "data" / "wordle_history.csv")

    forecast, original, _ = today.ok("wordle", "backtest", "--last", "10").records

    assert float(forecast["mean_guesses"]) < float(original["mean_guesses"])
    assert float(forecast["bits_ci_high"]) < log2(14_855)
    assert forecast["lost_count"] == "0"
