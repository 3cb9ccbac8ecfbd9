"""`wordle review --player`."""

import pytest
from pytest import approx

import wordwh
from wordwh.warehouse.job import Progress

pytestmark = pytest.mark.slow

HEADER = "date,answer,hard_mode,guesses\n"
GAMES = [
    "2025-01-01,hoist,no,crane moist hoist",
    "2025-01-02,guano,yes,crane piano guano",
    "2025-01-03,watch,no,crane batch hatch latch match patch",
]
TURNS = (
    "select cost, luck, best_guess from wordle_turns_v1 where player = $player"
    " order by puzzle_date, turn"
)


def load(cli, games, player="Player A"):
    cli.ok("ingest", "games", "-", "--player", player, stdin=(HEADER + "\n".join(games)).encode())


def review(cli, *options):
    return cli.ok("wordle", "review", "--player", "Player A", *options)


def alone(cli, game):
    _, answer, hard, guesses = game.split(",")
    options = ["--today", "--answer", answer, *(["--hard"] if hard == "yes" else [])]
    rows = cli.ok("wordle", "review", *guesses.split(), *options).records
    return [(float(it["cost"]), float(it["luck"]), it["best_guess"]) for it in rows]


def test_stored_reviews_equal_single_ones_and_resume_after_an_interruption(today):
    load(today, GAMES)
    load(today, GAMES[:1], "Player B")

    def interrupt(event):
        if isinstance(event, Progress) and event.done == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        wordwh.open(today.db, notify=interrupt).wordle.review(player="Player A")
    resumed = review(today)

    assert [it["answer"] for it in resumed.records] == ["guano", "hoist"]
    assert today.query(TURNS, player="Player A") == [
        it for game in GAMES for it in alone(today, game)
    ]
    assert today.query(TURNS, player="Player B") == [(None, None, None)] * 3
    assert review(today).records == []
    today.ok("check")


def test_a_new_forecast_keeps_the_old_reviews_until_asked(today, load_history):
    load(today, GAMES[:1])
    [old] = review(today).records
    load_history("hoist snafu balsa kazoo")

    kept = review(today)
    [new] = review(today, "--refresh").records

    assert kept.records == []
    assert "--refresh" in kept.err
    assert float(new["cost"]) != approx(float(old["cost"]))
    assert today.query(TURNS, player="Player A") == alone(today, GAMES[0])
    assert "--refresh" not in review(today).err


def test_a_grid_is_left_out_and_a_broken_hard_game_is_reviewed_as_normal(today):
    load(today, ["2025-01-01,hoist,yes,moist crane hoist"])
    today.ok("ingest", "games", "-", "--player", "Player A", stdin=b"Wordle 998 3/6")

    result = review(today)

    assert [it["answer"] for it in result.records] == ["hoist"]
    assert "Left out: 1 game" in result.err
    assert "breaks hard mode: 2025-01-01" in result.err
