"""The players' figures, against counts done on paper and against SciPy."""

from datetime import timedelta

import duckdb
import numpy as np
import pytest
from pytest import approx
from scipy import stats

from tests.helpers import rows
from wordwh.players.stored import enrolled
from wordwh.warehouse.opening import writing
from wordwh.wordle.played.games import DAY_ZERO
from wordwh.wordle.played.stats import stats_of


def add_games(warehouse, scores_by_player, answer=None, opener=None, first=0):
    """A score for each puzzle from `first` on, with 0 for one that was not played."""
    enrolled(warehouse, scores_by_player)
    played = [
        (player, DAY_ZERO + timedelta(number), min(int(score), 6), bool(score < 7))
        for player, scores in scores_by_player.items()
        for number, score in enumerate(scores, first)
        if score
    ]
    names = ("player", "puzzle_date", "guess_count", "is_won")
    columns = dict(zip(names, zip(*played, strict=True), strict=True))
    guesses = opener and [opener]
    warehouse.insert("wordle_games", columns, answer=answer, guesses=guesses, load_number=1)


def t_interval(values):
    return approx(stats.ttest_1samp(values, 0).confidence_interval(), rel=1e-3)


def test_a_players_figures_count_a_loss_and_a_missed_day(warehouse):
    add_games(warehouse, {"Player A": [3, 4, 7, 4, 5, 4, 0, 3, 5], "Player B": [7]}, "local")
    warehouse.insert(
        "par_games", {"guess_count": [4, 5]}, word="local", game_count=1, load_number=1
    )
    columns = (
        "game_count, win_share, mean_guesses, mean_score, mean_over_par, longest_streak, mean_cost"
    )

    assert rows(warehouse, "wordle_players_v1", columns) == [
        (8, 7 / 8, 4, 35 / 8, 35 / 8 - 4.5, 3, None),
        (1, 0, None, 7, 2.5, 0, None),
    ]
    of_a, of_b = rows(warehouse, "wordle_players_v1", "ci_low, ci_high")
    assert (of_a, of_b) == (t_interval([3, 4, 4, 5, 4, 3, 5]), (None, None))
    spread = rows(warehouse, "wordle_scores_v1", "game_count", "player = 'Player A'")
    assert [count for (count,) in spread] == [0, 0, 2, 3, 2, 0, 1]


@pytest.mark.slow
def test_a_review_counts_only_while_its_answer_stands(warehouse):
    add_games(warehouse, {"Player A": [2, 2]}, "local", "crane")
    for number, answer in enumerate(["local", "vocal"]):
        turns = {"turn": [1, 2], "cost": [0.25, 0.5], "luck": [1.0, 0.25]}
        game = {"player": "Player A", "puzzle_date": DAY_ZERO + timedelta(number), "answer": answer}
        warehouse.insert("wordle_reviewed_turns", turns, **game, load_number=1)

    columns = "mean_cost, mean_luck, reviewed_count, unreviewed_count"
    assert rows(warehouse, "wordle_players_v1", columns) == [(0.75, 1.25, 1, 1)]
    assert "cost 0.75 guesses" in " ".join(stats_of(warehouse, None).notes)


def test_players_are_compared_only_on_the_puzzles_that_both_played(warehouse):
    # Player B has the lower mean, but only by missing the hard days.
    add_games(warehouse, {"Player A": [2, 3, 3, 3, 7, 7] * 8, "Player B": [3, 3, 5, 4, 0, 0] * 8})
    add_games(warehouse, {"Player C": [1], "Player D": [0] * 99 + [3]})
    query = (
        "select game_count, difference, ci_low, ci_high, verdict from compare_players_v1($a, $b)"
    )

    count, difference, *interval, verdict = warehouse.row(query, a="Player A", b="player b")

    assert (count, difference, verdict) == (32, -1, "ahead")
    assert interval == t_interval([-1, 0, -2, -1] * 8)
    assert warehouse.row(query, a="Player A", b="Player D") == (
        0,
        None,
        None,
        None,
        "no shared puzzle",
    )
    assert rows(warehouse, "wordle_standings_v1", "rank, rival, verdict") == [
        (1, "Player B", "ahead"),
        (2, "Player A", "behind"),
        (3, "Player A", "too close to call"),
        (None, None, "no shared puzzle"),
    ]
    assert '"Player A" is clearly ahead. That leaves aside 1' in stats_of(warehouse, None).notes[0]
    with pytest.raises(duckdb.Error, match='no player is named "Player E"'):
        warehouse.rows(query, a="Player A", b="Player E")


def test_a_few_equal_differences_are_too_close_to_call(cli):
    with writing(cli.db) as warehouse:
        add_games(warehouse, {"Player A": [3, 3, 3], "Player B": [4, 4, 4]})

    result = cli.ok("wordle", "stats", "--player", "Player A", "--against", "Player B")

    assert result.records[0]["verdict"] == "too close to call"
    assert "On the 3 puzzles that both played" in result.err
    assert "needs --player" in cli("wordle", "stats", "--against", "Player B").err


@pytest.mark.slow
def test_a_trend_and_an_opener(warehouse):
    early, late = [5, 4, 7, 5, 4, 6] * 5, [3, 4, 2, 3, 4, 3] * 5
    add_games(warehouse, {"Player A": early}, opener="adieu")
    add_games(warehouse, {"Player A": late}, opener="crane", first=30)
    add_games(warehouse, {"Player B": [4, 2]}, opener="crane")
    line = stats.linregress(np.arange(60) / 365.25, early + late)
    welch = stats.ttest_ind(late, early, equal_var=False)

    assert rows(warehouse, "wordle_trends_v1", "yearly_change, ci_high, verdict") == [
        (
            approx(line.slope),
            approx(line.slope + stats.t.isf(0.025, 58) * line.stderr),
            "getting better",
        ),
        (None, None, "too few games"),
    ]
    reach = stats.t.isf(0.025 / 2, 29) * -2 / welch.statistic
    assert rows(warehouse, "wordle_openers_v1", "difference, difference_ci_high, verdict") == [
        (approx(2), approx(2 + reach, rel=1e-3), "worse"),
        (approx(-2), approx(reach - 2, rel=1e-3), "better"),
        (None, None, "too few games"),
    ]
    months = stats_of(warehouse, "Player A", "month")
    assert [row[2] for row in months] == [12, 31, 17]
    assert "in 60 days, over 60 games: getting better" in months.notes[0]


def test_the_quantiles_are_students(warehouse):
    cases = [
        (df, count)
        for df in (1, 2, 3, 4, 9, 30, 1000)
        for count in (1, 6, 1000)
        if df != 3 or count < 9
    ]

    for df, count in cases:
        found = warehouse.value("select _store.t_quantile($df, $count)", df=df, count=count)
        assert found == approx(stats.t.isf(0.025 / count, df), rel=0.06 if df in (3, 4) else 0.002)


@pytest.mark.slow
@pytest.mark.parametrize("game_count", [3, 10, 30, 100])
def test_intervals_cover_and_equal_players_are_seldom_told_apart(warehouse, game_count):
    """The scores are spread as a crowd's are, and no player changes."""
    scores, shares = np.arange(1, 8), np.array([0.005, 0.055, 0.23, 0.33, 0.235, 0.115, 0.03])
    draws = np.random.default_rng(game_count).choice(scores, (2000, game_count), p=shares)
    add_games(warehouse, {f"{number:04}": it for number, it in enumerate(draws)})
    mean = float(scores @ shares)

    covered = warehouse.value(
        "select avg(($mean between score_ci_low and score_ci_high)::int) from wordle_players_v1",
        mean=mean,
    )
    trends = warehouse.value("select avg((verdict like 'getting%')::int) from wordle_trends_v1")
    behind = warehouse.value("select count(*) from wordle_standings_v1 where verdict = 'behind'")

    print(f"{game_count} games: coverage {covered:.1%}, false trends {trends:.1%}, {behind} behind")
    assert covered > 0.935
    assert trends < 0.065
    assert behind <= 2
