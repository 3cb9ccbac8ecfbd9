import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.boggle.plain import count_paths, edition_of
from wordwh.boggle.editions import bundled_names, find_edition
from wordwh.boggle.engine import solver as solver_module
from wordwh.boggle.engine.arrays import as_array, as_board, board_texts
from wordwh.boggle.engine.board import Board, paths_of
from wordwh.boggle.engine.roll import BLOCK_BOARDS, roll
from wordwh.boggle.engine.solver import Solver
from wordwh.bundled import DATA_FOLDER
from wordwh.errors import UserError

pytestmark = pytest.mark.kernel

SMALL_ALPHABET = ["a", "b", "é", "я", "ab", "ba", "qu", "q", "aba", "#"]
# With these, the small alphabet's tiles fall on both sides of bit 31, up to the limit of 63.
PADDING = [chr(code) for code in range(0x100, 0x100 + 54)]


def bundled(name):
    return find_edition(None, name).edition


def found_on_each(solved, words):
    ends = np.cumsum(solved.word_counts)
    return [
        {words[word_id]: count for word_id, count in zip(ids, counts, strict=True)}
        for ids, counts in zip(
            np.split(solved.row_word_ids, ends[:-1]),
            np.split(solved.row_path_counts, ends[:-1]),
            strict=True,
        )
    ]


@st.composite
def games(draw):
    rows, columns = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    tile = st.sampled_from(SMALL_ALPHABET)
    size = rows * columns
    boards = draw(st.lists(st.tuples(*[tile] * size), min_size=1, max_size=3))
    word = st.lists(st.sampled_from([*SMALL_ALPHABET[:-1], "z"]), min_size=1, max_size=5)
    words = sorted(set(map("".join, draw(st.lists(word, min_size=1, max_size=40)))))
    faces = SMALL_ALPHABET + PADDING[: draw(st.sampled_from([0, 22, 23, 54]))]
    return edition_of([faces] * size, columns, draw(st.integers(1, 3))), boards, words


@given(games())
def test_equals_the_plain_solver_on_any_grid_tiles_and_alphabet(game):
    edition, boards, words = game
    scoring = {word for word in words if len(word) >= edition.min_length}
    expected = [count_paths(tiles, edition.columns, scoring) for tiles in boards]
    array = as_array([Board(tiles, edition.columns) for tiles in boards], edition)

    solved = Solver(words, edition).solve(array)

    assert found_on_each(solved, words) == expected
    assert solved.path_counts.tolist() == [paths.total() for paths in expected]
    hits = dict(zip((words[it] for it in solved.hit_word_ids), solved.hit_counts, strict=True))
    assert hits == Counter(word for paths in expected for word in paths)
    for word in scoring:
        assert len(list(paths_of(word, Board(boards[0], edition.columns)))) == expected[0][word]


@pytest.mark.parametrize("name", bundled_names())
def test_equals_the_plain_solver_on_real_dice_and_words(name):
    edition = bundled(name)
    words = (DATA_FOLDER / "scowl.txt").read_text().split()[::7]
    scoring = {word for word in words if len(word) >= edition.min_length}
    boards = roll(edition, 3, 0, 3)
    expected = [count_paths(as_board(it, edition).tiles, edition.columns, scoring) for it in boards]

    solved = Solver(words, edition).solve(boards)

    assert found_on_each(solved, words) == expected
    assert solved.points.tolist() == [
        sum(edition.points(len(word)) for word in paths) for paths in expected
    ]


def test_a_board_of_one_letter_has_the_known_numbers_of_self_avoiding_paths():
    words = ["a" * length for length in range(1, 10)]
    solved = Solver(words, edition_of([["a"]] * 16, 4)).solve(np.zeros((1, 16), np.uint8))

    assert solved.row_path_counts.tolist() == [
        *(16, 84, 408, 1764, 6712, 22672, 68272, 183472, 436984)
    ]


def test_paths_that_explode_are_refused():
    solver = Solver(["a" * 36], edition_of([["a"]] * 36, 6))

    with pytest.raises(UserError, match=r"aaaaaa/aaaaaa.* too many paths"):
        solver.solve(np.zeros((1, 36), np.uint8))


def test_rows_grow_when_boards_are_richer_than_expected(monkeypatch):
    edition = bundled("super-big")
    words = (DATA_FOLDER / "scowl.txt").read_text().split()
    solver, boards = Solver(words, edition), roll(edition, 1, 0, 2000)
    roomy = solver.solve(boards)

    monkeypatch.setattr(solver_module, "MAX_STEPS", 20_000)
    cramped = solver.solve(boards)

    assert len(roomy.row_word_ids) > 20_000 + 128 * 2000
    assert np.array_equal(cramped.row_word_ids, roomy.row_word_ids)
    assert np.array_equal(cramped.hit_counts, roomy.hit_counts)


def plain_boards(edition, stream, count):
    rng, dice = random.Random(stream), list(edition.dice)
    return [tuple(rng.choice(die) for die in rng.sample(dice, len(dice))) for _ in range(count)]


@given(st.integers(0, 2**63 - 1), st.lists(st.integers(1, 20), min_size=1, max_size=6))
def test_boards_are_those_that_python_rolls(seed, face_counts):
    edition = edition_of([PADDING[:count] for count in face_counts], len(face_counts))

    boards = [as_board(board, edition).tiles for board in roll(edition, seed, 0, 20)]

    assert boards == plain_boards(edition, seed, 20)


def test_each_later_block_has_its_own_stream():
    edition = bundled("new")

    boards = roll(edition, 7, BLOCK_BOARDS - 2, BLOCK_BOARDS + 3)

    expected = plain_boards(edition, 7, BLOCK_BOARDS)[-2:] + plain_boards(edition, "7/1", 3)
    assert [as_board(board, edition).tiles for board in boards] == expected


def test_boards_are_written_alike_in_bulk_and_alone():
    edition = bundled("super-big")
    boards = roll(edition, 1, 0, 50)

    texts = board_texts(boards, edition).to_pylist()

    assert texts == [str(as_board(board, edition)) for board in boards]
    assert any("#" in text and "[th]" in text for text in texts)
