import numpy as np
import pytest

from wordwh.study.engine.allocation import choose_boards, example_boards, randomised_arms, seating


@pytest.mark.parametrize("count", [2, 3, 7, 10, 24])
def test_every_block_is_balanced_and_every_player_has_an_even_chance(count):
    drawn = np.array([randomised_arms(count, np.random.default_rng(seed)) for seed in range(400)])

    for start in range(0, count, 4):
        block = drawn[:, start : start + 4]
        assert np.abs(2 * block.sum(axis=1) - block.shape[1]).max() == block.shape[1] % 2
    assert np.abs(drawn.mean(axis=0) - 0.5).max() < 0.09


@pytest.mark.parametrize(("count", "size"), [(2, 4), (3, 2), (5, 4), (9, 2), (13, 4)])
def test_everyone_plays_each_round_and_nobody_alone(count, size):
    rng = np.random.default_rng(0)

    for groups in seating(randomised_arms(count, rng), 3, size, rng):
        assert sorted(player for group in groups for player in group) == list(range(count))
        assert all(2 <= len(group) <= max(size, 3) for group in groups)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_half_of_each_players_opponents_share_their_list(size):
    rng = np.random.default_rng(0)
    arms = randomised_arms(24, rng)

    rounds = seating(arms, 6, size, rng)

    for player in range(24):
        opponents = [
            p for groups in rounds for g in groups if player in g for p in g if p != player
        ]
        assert np.mean(arms[opponents] == arms[player]) == pytest.approx(0.5, abs=0.09)


def test_boards_bring_the_words_that_a_group_has_not_met():
    holds = np.array([[1, 1, 1, 0, 0], [1, 1, 1, 0, 0], [0, 0, 0, 1, 1], [0] * 5, [1] * 5], bool)
    is_free = np.array([True, True, True, True, False])

    chosen = choose_boards(holds, np.array([0, 1, 0, 1, 0]), [[0, 1], [0, 1], [2, 3]], is_free)

    assert chosen == [0, 2, 1]
    assert is_free.tolist() == [False, False, False, True, False]


def test_a_card_shows_the_board_with_fewest_other_study_words():
    assert example_boards(np.array([[1, 1, 1], [1, 0, 0], [0, 1, 1]], bool)) == [1, 2, 2]
