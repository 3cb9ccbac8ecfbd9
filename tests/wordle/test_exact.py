"""The exact search against brute force, and against the published optima."""

import random
import subprocess
import sys
import threading
from collections import defaultdict
from functools import cache
from itertools import product
from math import inf

import pytest
from pytest import approx

from tests.wordle import plain
from tests.wordle.test_strategy import FAMILY, checked_total
from wordwh.errors import UserError
from wordwh.wordle.engine.exact import ranking
from wordwh.wordle.engine.exact import table as tables
from wordwh.wordle.engine.exact.ranking import Leaders, best_in_seconds
from wordwh.wordle.engine.exact.review import reviewed
from wordwh.wordle.engine.exact.table import EVERY_GUESS, Budget, ClueTable, OutOfWorkError
from wordwh.wordle.engine.exact.trees import best_tree, lower_bound
from wordwh.wordle.engine.limits import NO_TREE
from wordwh.wordle.warming import warming_search

pytestmark = pytest.mark.kernel

clue = cache(plain.clue)
# Letters by position. Few choices make families, which need deep trees. The last has long clues.
SHAPES = [
    ["abcdef", "abe", "ac"],
    ["abcdefgh", "ab", "ab"],
    ["abc"] * 4,
    ["äяe𐐨fg", *"aaaa", "aäя"],
]


class BruteForce:
    """Every legal guess at every position, with no bound. It remembers whole histories."""

    def __init__(self, answers, guesses, weights=None, hard=False):
        self.answers, self.guesses, self.hard = tuple(answers), guesses, hard
        self.weights = dict(zip(answers, weights or [1] * len(answers), strict=True))
        self.best = cache(self.best)

    def best(self, candidates, turns, history=frozenset()):
        return min(
            self.cost(guess, candidates, turns, history)
            for guess in self.guesses
            if plain.is_legal_in_hard_mode(guess, history)
            and (guess in candidates or len({clue(guess, it) for it in candidates}) > 1)
        )

    def cost(self, guess, candidates, turns, history=frozenset()):
        groups = defaultdict(tuple)
        for answer in candidates:
            if answer != guess:
                groups[clue(guess, answer)] += (answer,)
        if groups and turns == 1:
            return inf
        return self.weight(candidates) + sum(
            self.best(group, turns - 1, history | {(guess, colours)} if self.hard else history)
            for colours, group in groups.items()
        )

    def weight(self, candidates):
        return sum(map(self.weights.get, candidates))


def small_list(seed, is_weighted):
    draw = random.Random(seed)
    words = list(map("".join, product(*SHAPES[seed % (len(SHAPES) - is_weighted)])))
    guesses = draw.sample(words, draw.randint(8, 16))
    answers = sorted(guesses[: draw.randint(5, len(guesses))])
    weights = [draw.choice([1, 1, 2, 5, 40]) for _ in answers] if is_weighted else None
    return answers, sorted(guesses), weights


@pytest.fixture(autouse=True)
def tiny_memo(request, monkeypatch):
    """So small that positions push each other out, which must change no result."""
    if "original" not in request.fixturenames:
        monkeypatch.setattr(tables, "SMALL_MEMO", 4)


@pytest.fixture(scope="module")
def original():
    return plain.original_lists()


@pytest.mark.slow
@pytest.mark.parametrize("is_weighted", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_the_tree_is_as_cheap_as_brute_force_finds(hard, is_weighted):
    outcomes = set()
    for seed in range(40):
        answers, guesses, weights = small_list(seed, is_weighted)
        table, brute = (
            ClueTable(answers, guesses, weights, hard=hard),
            BruteForce(answers, guesses, weights, hard),
        )
        for opener, turns in product(guesses[:2], (3, 4, 6)):
            tree = best_tree(table, opener, turns=turns)

            cost = checked_total(tree, answers, guesses, hard, turns)
            if cost < inf:
                cost = sum(len(it) * brute.weights[it[-1].guess] for it in tree)
            assert cost == brute.cost(opener, brute.answers, turns), (seed, opener, turns)
            outcomes.add(cost < inf)
        if cost < inf:
            bound = lower_bound(table, opener) / table.weight(table.answers)
            assert bound <= cost / brute.weight(answers) + 1e-6
    assert outcomes == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("is_weighted", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_the_leaders_are_those_of_brute_force_and_every_bound_holds(hard, is_weighted):
    for seed in range(40, 60):
        answers, guesses, weights = small_list(seed, is_weighted)
        table, brute = (
            ClueTable(answers, guesses, weights, hard=hard),
            BruteForce(answers, guesses, weights, hard),
        )
        leaders = Leaders(table, 3, 4, guesses)

        verdicts = list(leaders.search(leaders.promising, EVERY_GUESS, workers=1 + seed % 3))

        scale = brute.weight(answers) / table.weight(table.answers)
        true = {word: brute.cost(word, brute.answers, 4) for word in leaders.promising}
        best = sorted((cost, word) for word, cost in true.items() if cost < inf)[:3]
        assert [it * scale for it in leaders.costs.values()] == approx([it for it, _ in best])
        assert is_weighted or list(leaders.costs) == [word for _, word in best]
        for word, cost, is_exact in verdicts:
            cost = inf if cost == NO_TREE else cost * scale
            assert cost == approx(true[word]) if is_exact else cost <= true[word] + 1e-5


@pytest.mark.parametrize(("length", "is_weighted"), [(5, False), (5, True), (10, False)])
@pytest.mark.parametrize("answer_count", [9, 70, 90])
def test_each_way_of_scanning_gives_the_plain_bounds(length, is_weighted, answer_count):
    draw = random.Random(answer_count)
    guesses = sorted({"".join(draw.choices("abcdefg", k=length)) for _ in range(1200)})
    answers = draw.sample(guesses, answer_count)
    table = ClueTable(answers, guesses, [draw.random() for _ in answers] if is_weighted else None)
    weight = dict(zip(table.words, table.weights.tolist(), strict=False))

    bounds = table.search().bounds(table.answers)

    assert len(bounds) > 1024
    for guess in list(bounds)[::9]:
        word, heaviest = table.words[guess], defaultdict(int)
        for answer in answers:
            colours = plain.clue(word, answer)
            heaviest[colours] = max(heaviest[colours], weight[answer])
        assert bounds[guess] == 3 * sum(weight.values()) - sum(heaviest.values()) - weight.get(
            word, 0
        )


@pytest.mark.parametrize("is_weighted", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_a_review_has_the_means_of_brute_force_and_adds_up(hard, is_weighted):
    for seed in range(60, 75):
        answers, guesses, weights = small_list(seed, is_weighted)
        brute, draw = BruteForce(answers, guesses, weights, hard), random.Random(seed)
        answer, history, expected = draw.choice(answers), [], []
        candidates = brute.answers
        while not history or history[-1][0] != answer:
            hints = frozenset(history * hard)
            legal = [word for word in guesses if plain.is_legal_in_hard_mode(word, hints)]
            guess = draw.choice(legal if len(history) < 3 else candidates)
            costs = brute.cost(guess, candidates, 20, hints), brute.best(candidates, 20, hints)
            expected += [cost / brute.weight(candidates) for cost in costs]
            history.append((guess, clue(guess, answer)))
            candidates = tuple(it for it in candidates if clue(guess, it) == history[-1][1])

        table = ClueTable(answers, guesses, weights, hard=hard)
        turns = reviewed(table, [guess for guess, _ in history], answer)

        assert [(it.guess, it.clue) for it in turns] == history
        means = [mean for it in turns for mean in (it.expected_guesses, it.best_expected_guesses)]
        assert means == approx(expected)
        assert all(it.is_proven for it in turns)
        assert length_of(turns) == approx(len(history), abs=1e-12)


def test_a_heavy_word_is_played_at_once_though_it_leaves_three_words_for_two_turns():
    answers = ["bills", "fills", "gills", "hills"]
    table = ClueTable(answers, [*answers, "fight", "crane"], [100, 1, 1, 1])

    tree = best_tree(table, "crane", turns=4)

    assert [turn.guess for turn in tree[-1]] == ["crane", "bills", "fight", "hills"]


def test_weights_far_apart_give_the_costs_of_brute_force():
    for seed in range(60):
        answers, guesses, _ = small_list(seed, is_weighted=True)
        weights = [4**power for power in random.Random(seed).choices(range(7), k=len(answers))]
        table, brute = ClueTable(answers, guesses, weights), BruteForce(answers, guesses, weights)
        scale = brute.weight(answers) / table.weight(table.answers)
        for opener in guesses:
            cost = table.search().cost_with(table.answers, table.number_of[opener], 4)

            true = brute.cost(opener, brute.answers, 4)
            assert (inf if cost == NO_TREE else cost * scale) == approx(true), (seed, opener)


def length_of(turns):
    return turns[0].best_expected_guesses + sum(it.cost - it.luck for it in turns)


def test_a_review_without_the_work_for_proofs_says_so_and_still_adds_up(original, monkeypatch):
    for name in ("QUICK_WORK", "PROOF_WORK"):
        monkeypatch.setattr(ranking, name, 0)

    turns = reviewed(ClueTable(*original), ["salet", "courd", "nymph", "whiff"], "whiff")

    assert not turns[0].is_proven
    assert min(it.cost for it in turns) >= 0
    assert length_of(turns) == approx(4, abs=1e-12)


@pytest.mark.parametrize(
    ("opener", "hard", "proven"),
    [
        ("salet", False, 7920),
        ("soare", False, 7997),
        ("salet", True, 8122),
        ("saint", True, inf),
        ("raise", True, inf),
    ],
)
def test_the_published_optima(original, opener, hard, proven):
    tree = best_tree(ClueTable(*original, hard=hard), opener)

    assert checked_total(tree, *original, hard) == proven


def test_a_search_ends_when_its_work_runs_out_and_spoils_no_later_one(original):
    table = ClueTable(*original)
    salet = table.number_of["salet"]

    for work in (10_000, 5_000_000):
        with pytest.raises(OutOfWorkError):
            table.search().cost_with(table.answers, salet, 6, budget=Budget(work))

    assert table.search().cost_with(table.answers, salet, 6) == 7920


def test_an_error_in_the_caller_stops_the_threads(original):
    def interrupt(count):
        if count:
            raise KeyboardInterrupt

    before = threading.active_count()
    # Every group has a thread. The proof for the largest, of 1,369 answers, would be very long.
    with pytest.raises(KeyboardInterrupt):
        best_tree(ClueTable(*original), "qajaq", workers=20, advance=interrupt)

    assert threading.active_count() <= before


def test_words_too_alike_for_any_number_of_turns_are_refused():
    letters = [chr(0x4E00 + number) for number in range(70)]

    with pytest.raises(UserError, match="64 turns"):
        best_in_seconds(ClueTable(letters, letters), 1, letters)
    assert best_in_seconds(ClueTable(FAMILY, FAMILY), 1, FAMILY) == ({"bills": 28}, True)


def test_a_game_too_large_to_hold_is_refused():
    with pytest.raises(UserError, match="500,000,000 pairs"):
        ClueTable(["a"] * 20_000, ["a"] * 30_000)


@pytest.mark.slow
def test_a_second_process_compiles_just_what_the_original_game_needs(tmp_path, monkeypatch):
    script = """
from wordwh.wordle.engine.exact import table, ranking
from wordwh.wordle.warming import warming_search

with warming_search():
    pass
words = [a + b + c + "ed" for a in "bcdfg" for b in "aeiou" for c in "lmnrt"]
leaders = ranking.Leaders(table.ClueTable(words[::3], words), 1, 6, words)
list(leaders.search(leaders.shortlist, 5))
for kernel in (table.scan, table.enqueue, table.cost_with):
    print(len(kernel.stats.cache_hits), len(kernel.stats.cache_misses))
"""
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))

    printed = subprocess.check_output([sys.executable, "-c", script], text=True)

    assert printed.splitlines() == ["1 0"] * 3


def test_where_no_second_process_can_start_the_work_goes_on(monkeypatch):
    monkeypatch.setattr(sys, "executable", None)

    ran = []
    with warming_search():
        ran.append(True)

    assert ran == [True]
