from itertools import product

import duckdb
import pytest
from hypothesis import given, settings

from tests.helpers import add_list, add_wordle, rows
from tests.wordle import plain
from tests.wordle.test_kernel import kernel_clues
from wordwh.wordle.engine.exact.trees import best_tree
from wordwh.wordle.engine.outcomes import Verdict
from wordwh.wordle.lists import find_wordle_list
from wordwh.wordle.ratings import measured, store_ratings
from wordwh.wordle.stored_strategies import StrategyStore


def macro_clues(warehouse, guesses, answers):
    pairs = list(product(guesses, answers))
    return warehouse.column(
        "select wordle_clue_v1(guess, answer)"
        " from (select unnest($guesses) as guess, unnest($answers) as answer)",
        guesses=[guess for guess, _ in pairs],
        answers=[answer for _, answer in pairs],
    )


def candidates(warehouse, arguments):
    return [row.word for row in warehouse.rows(f"from wordle_candidates_v1({arguments})")]


def add_strategy(warehouse, name, opener, mode):
    words = find_wordle_list(warehouse, name)
    games = best_tree(words.table(hard=mode == "hard"), opener, width=5)
    StrategyStore(words, mode).keep_better(warehouse, Verdict(opener, 1, False), 5, games)


@pytest.fixture
def two_lists(warehouse):
    add_wordle(warehouse, "at", "bat cat hat mat", other_guesses="chm")
    add_list(warehouse, "own", "bat tab")
    return warehouse


@pytest.fixture
def played(two_lists):
    for name in ("at", "own"):
        words = find_wordle_list(two_lists, name)
        store_ratings(two_lists, words, measured(words))
    for key in ("at bat hard", "at chm hard", "at chm normal", "own bat normal"):
        add_strategy(two_lists, *key.split())
    return two_lists


def test_clues_of_repeated_letters(warehouse):
    for guess, answer, clue in plain.PUBLISHED_CLUES:
        assert macro_clues(warehouse, [guess, guess.upper()], [answer]) == [clue, clue]


def test_macro_kernel_and_plain_agree_on_every_pair_from_three_letters(warehouse):
    words = ["".join(letters) for letters in product("abc", repeat=4)]

    expected = [plain.clue(*pair) for pair in product(words, words)]

    assert macro_clues(warehouse, words, words) == kernel_clues(words, words) == expected


@settings(max_examples=40)
@given(words=plain.word_lists())
def test_macro_and_kernel_agree_in_any_length_and_alphabet(warehouse, words):
    assert macro_clues(warehouse, words, words) == kernel_clues(words, words)


def test_words_of_different_lengths_have_no_clue(warehouse):
    assert macro_clues(warehouse, ["ab"], ["abc", None, "ba"]) == [None, None, "yy"]


def test_the_clue_macro_takes_subqueries_and_columns_of_any_name(warehouse):
    assert warehouse.rows(
        "select wordle_clue_v1(pair, place), wordle_clue_v1(answer, guess),"
        " wordle_clue_v1(other, (select 'ba'))"
        " from (values ('ab', 'ba', 'ab', 'bb', 'ca')) as t (pair, place, guess, answer, other)"
    ) == [("yy", "bg", "bg")]


def test_candidates(two_lists):
    assert candidates(two_lists, "'at', [], []") == ["bat", "cat", "hat", "mat"]
    assert candidates(two_lists, "'at', ['bat'], ['bgg']") == ["cat", "hat", "mat"]
    assert candidates(two_lists, "'at', ['BAT', 'chm'], ['022', '⬛\ufe0f🟨⬜']") == ["hat"]
    assert candidates(two_lists, "'at', ['bat'], ['ygy']") == []
    assert candidates(two_lists, "'own', ['bat'], ['YGY']") == ["tab"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("'nil', [], []", 'no word list is named "nil"'),
        ("'at', ['bat'], []", "one clue for each"),
        ("'at', null, null", "one clue for each"),
        ("'at', ['bat'], ['bg']", "for each letter"),
        ("'at', ['bat'], ['bgx']", "for each letter"),
        ("'at', [null], [null]", "for each letter"),
        ("'at', ['ba'], ['bg']", "as long as the words"),
        ("'at', ['bat', 'chum'], ['bgg', 'bybb']", "as long as the words"),
    ],
)
def test_a_mistake_is_not_an_empty_list_of_candidates(two_lists, arguments, cause):
    with pytest.raises(duckdb.Error, match=cause):
        candidates(two_lists, arguments)


def test_opener_information(played):
    one_against_three = pytest.approx(0.811278)

    assert rows(played, "opener_information_v1", where="word in ('bat', 'chm')") == [
        ("at", "bat", True, one_against_three, (1 + 3 * 3) / 4, 3, 2),
        ("at", "chm", False, 2, 1, 1, 4),
        ("own", "bat", True, 1, 1, 1, 2),
    ]


def test_strategies(played):
    assert rows(played, "strategies_v1") == [
        ("at", "bat", "hard", 1 + 2 + 3 + 4, 2.5, 4, 4, 5),
        ("at", "chm", "hard", 4 * 2, 2, 2, 4, 5),
        ("at", "chm", "normal", 4 * 2, 2, 2, 4, 5),
        ("own", "bat", "normal", 1 + 2, 1.5, 2, 2, 5),
    ]


def test_strategy_steps(played):
    assert rows(played, "strategy_steps_v1", where="list_name = 'own'") == [
        ("own", "bat", "normal", "bat", 1, "bat", "ggg"),
        ("own", "bat", "normal", "tab", 1, "bat", "ygy"),
        ("own", "bat", "normal", "tab", 2, "tab", "ggg"),
    ]


DAMAGE = [
    ("delete from _store.wordle_rated_words where word = 'chm'", "one row for each legal"),
    ("insert into _store.wordle_rated_words from _store.wordle_rated_words", "one row for"),
    ("delete from _store.wordle_ratings", "one row for each legal guess"),
    ("delete from _store.wordle_steps where answer = 'tab'", "wins each game once"),
    ("delete from _store.wordle_steps where turn = 2", "wins each game once"),
    ("delete from _store.wordle_strategies where mode = 'hard'", "wins each game once"),
    ("insert into _store.wordle_strategies from _store.wordle_strategies", "each game once"),
    ("update _store.wordle_steps set clue = 'bbb' where clue = 'ygy'", "its true clue"),
    ("update _store.wordle_steps set guess = 'chz' where guess = 'chm'", "a legal guess"),
    (
        "update _store.wordle_steps set guess = 'chm', clue = 'bby'"
        " where mode = 'hard' and answer = 'mat' and turn = 3",
        "a legal guess",
    ),
    (
        "update _store.wordle_steps set guess = 'hat'"
        " where mode = 'hard' and answer = 'mat' and turn = 2",
        "the same clues lead to the same guess",
    ),
    ("update _store.wordle_strategies set load_number = 99", "has its load"),
]


def test_the_audits_find_each_kind_of_damage(played):
    for damage, audit in DAMAGE:
        assert played.rows("from _store.audit_wordle") == []

        played.driver.begin()
        played.execute(damage)

        assert any(audit in row.audit for row in played.rows("from _store.audit_wordle")), damage
        played.driver.rollback()
