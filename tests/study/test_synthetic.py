import numpy as np
import pytest
from scipy import integrate, special, stats

from wordwh.errors import UserError
from wordwh.study.engine.model import Convergence, shortfall
from wordwh.study.engine.power import effect_weights, power, power_curve, with_players
from wordwh.study.engine.synthetic import Assumptions, Simulator
from wordwh.study.engine.trials import Trials, mean_chance


def crossed(players, words, sittings=1):
    """Every player meets every word once a sitting, and is taught those of their own parity."""
    player, word, sitting = np.indices((players, words, sittings)).reshape(3, -1)
    board = player // 2 * sittings + sitting
    return Trials(player, word, board, sitting, player % 2 == word % 2, 1 + word % 3, word % 5)


@pytest.mark.parametrize(("centre", "spread"), [(0, 1), (-2, 0), (-2, 1.5), (1, 2.5)])
def test_the_mean_chance_is_the_integral(centre, spread):
    exact, _ = integrate.quad(
        lambda z: special.expit(centre + spread * z) * stats.norm.pdf(z), -9, 9
    )

    assert mean_chance(centre, spread) == pytest.approx(exact, abs=1e-3)


@pytest.mark.parametrize("effects", [(0.2, 0.05), (0, 0)])
def test_synthetic_players_show_the_assumed_effect_on_average(effects):
    trials, rng = crossed(20, 30, 2), np.random.default_rng(0)
    simulator = Simulator(trials, Assumptions(0.1, *effects))

    shares = np.mean([simulator.finds(rng) for _ in range(1000)], axis=0)

    for sitting, effect in enumerate(effects):
        here = trials.sitting == sitting
        assert shares[here & ~trials.is_taught].mean() == pytest.approx(0.1, abs=0.005)
        assert shares[here & trials.is_taught].mean() == pytest.approx(0.1 + effect, abs=0.006)


@pytest.mark.parametrize("effect", [15, -0.2, float("nan")])
def test_an_effect_must_leave_a_probability(effect):
    with pytest.raises(UserError, match=r"is written 0\.15"):
        Assumptions(0.15, effect, 0)


def test_the_quick_estimate_is_least_squares():
    rng = np.random.default_rng(0)
    trials = crossed(6, 10)[rng.random(60) < 0.8]
    finds = rng.random(len(trials)) < 0.4
    design = np.column_stack([trials.is_taught, np.eye(6)[trials.player], np.eye(10)[trials.word]])

    assert effect_weights(trials) @ finds == pytest.approx(np.linalg.lstsq(design, finds)[0][0])


def test_power_is_the_textbook_figure_when_players_and_words_are_alike():
    trials = crossed(40, 30)
    trials = Trials(*list(vars(trials).values())[:5], np.ones(1200, int), np.zeros(1200, int))
    alike = Assumptions(0.3, 0.07, 0, *[0] * 6)
    error = np.sqrt((0.3 * 0.7 + 0.37 * 0.63) / 600)

    found = power(trials, alike, 8000, np.random.default_rng(0))

    assert found.power == pytest.approx(
        stats.norm.sf(stats.t.ppf(0.975, 29) - 0.07 / error), abs=0.04
    )


def test_a_study_too_small_to_fit_has_no_power():
    glaring, rng = Assumptions(0.15, 0.7, 0, *[0] * 6), np.random.default_rng(0)

    # 18 and 20 trials each of taught and control words.
    assert power(crossed(6, 6), glaring, 200, rng).power == 0
    assert power(crossed(4, 10), glaring, 200, rng).power > 0.9


def test_the_curve_stops_at_the_target_and_smaller_effects_need_more():
    trials, is_list_b = crossed(6, 40), np.arange(6) % 2 == 1
    large, small = (
        list(power_curve(trials, is_list_b, Assumptions(effect=effect), 0.8, 200, 0))
        for effect in (0.25, 0.1)
    )

    assert large[-1].player_count < small[-1].player_count
    assert small[-2].power < 0.8 <= small[-1].power
    assert np.bincount(with_players(trials, is_list_b, 16).player).tolist() == [40] * 16


@pytest.mark.parametrize(
    ("players", "words", "finds", "why"),
    [
        (0, 0, 0, "no round"),
        (3, 40, 30, "2 players of one list and 1 of the other"),
        (4, 8, 10, "16 trials of taught words"),
        (4, 10, 4, "found in 4 of its 40"),
        (4, 10, 36, "found in 36 of its 40"),
    ],
)
def test_too_little_data_is_named(players, words, finds, why):
    trials = crossed(players, words)

    assert why in shortfall(trials, np.arange(len(trials)) < finds, trials.player % 2 == 1)


def test_just_enough_data_is_enough():
    trials = crossed(4, 10)

    assert shortfall(trials, np.arange(40) < 5, trials.player % 2 == 1) is None


def test_any_one_bad_sign_is_a_failure_to_converge():
    assert Convergence(1.01, 500, 0).is_reached
    for signs in [(1.2, 500, 0), (1.01, 50, 0), (1.01, 500, 1), (np.nan, np.nan, 0)]:
        assert not Convergence(*signs).is_reached
