from math import sqrt
from statistics import mean, stdev, variance

import duckdb
import numpy as np
import pytest
from pytest import approx
from scipy import stats

from tests.helpers import add_list, add_run
from wordwh.warehouse.opening import writing


def words(warehouse, a="a", b="b"):
    return {it.word: it for it in warehouse.rows("from compare_runs_v1($a, $b)", a=a, b=b)}


def means(warehouse, a="a", b="b"):
    return {it.measure: it for it in warehouse.rows("from compare_means_v1($a, $b)", a=a, b=b)}


def drop_rows(warehouse, name):
    run = "(select run_id from _store.runs where run_name = $name)"
    for table in ("run_boards", "run_board_words"):
        warehouse.execute(f"delete from _store.{table} where run_id = {run}", name=name)
    warehouse.execute("update _store.runs set has_rows = false where run_name = $name", name=name)


def test_paired_words_match_newcombes_published_interval(warehouse):
    """Newcombe (1998), Statistics in Medicine 17, 2635-2650, method 10."""
    add_run(warehouse, "a", ["tea"] * 48 + [""] * 2, seed=1)
    add_run(warehouse, "b", ["tea"] * 36 + [""] * 12 + ["tea"] * 2, seed=1)

    assert words(warehouse)["tea"][1:] == approx((0.96, 0.76, 0.2, 0.0569, 0.3404, True), abs=1e-4)


def test_unpaired_words_match_newcombes_published_interval(warehouse):
    """Newcombe (1998), Statistics in Medicine 17, 873-890, method 10."""
    add_run(warehouse, "a", ["tea"] * 56 + [""] * 14, seed=1)
    add_run(warehouse, "b", ["tea"] * 48 + [""] * 32, seed=2)
    drop_rows(warehouse, "b")

    assert words(warehouse)["tea"][1:] == approx((0.8, 0.6, 0.2, 0.0524, 0.3339, False), abs=1e-4)
    errors = stats.sem([1] * 56 + [0] * 14), stats.sem([1] * 48 + [0] * 32)
    assert means(warehouse)["words"].std_error == approx(np.hypot(*errors))


def test_a_word_that_a_run_did_not_look_for_is_missing_not_zero(warehouse):
    add_list(warehouse, "more", "tea toes eats unseen")
    add_run(warehouse, "a", ["tea toes", "unseen"], seed=1)
    add_run(warehouse, "b", ["toes eats", "eats"], "more", seed=2, edition="big")

    assert [it[:4] for it in words(warehouse).values()] == [
        ("eats", None, 1, None),
        ("tea", 0.5, None, None),
        ("toes", 0.5, 0.5, 0),
        ("unseen", 0.5, 0, 0.5),
    ]
    assert words(warehouse)["tea"].ci_low is None


def test_paired_means_use_the_differences_board_by_board(warehouse):
    add_run(warehouse, "a", ["tea tea toes teases", "tea", "", "tea toes"], seed=1)
    add_run(warehouse, "b", ["tea toes", "tea", "", "tea"], seed=1)
    add_run(warehouse, "other", ["tea"] * 4, seed=1)

    for measure, gaps in {
        "words": [1, 0, 0, 1],
        "points": [3, 0, 0, 1],
        "paths": [2, 0, 0, 1],
    }.items():
        row, error = means(warehouse)[measure], stdev(gaps) / sqrt(4)
        assert (row.difference, row.std_error) == approx((mean(gaps), error))
        assert (row.ci_low, row.ci_high) == approx(stats.norm.interval(0.95, mean(gaps), error))
    assert means(warehouse, "a", "a")["points"][3:] == (0, 0, 0, 0, True)


@pytest.mark.parametrize("compared", [words, means])
def test_shared_boards_that_cannot_be_paired_are_refused(warehouse, compared):
    boards = ["tea toe", "tea", "", "eat"]
    add_run(warehouse, "a", boards, seed=1)
    add_run(warehouse, "totals", boards[:3], seed=1, edition="classic")
    add_run(warehouse, "copy", boards)
    add_run(warehouse, "reversed", boards[::-1])
    add_run(warehouse, "part", ["tea", "toe toe"])
    drop_rows(warehouse, "totals")
    edit = "update _store.run_boards set board = {} where board like '{}%'"
    for board, name in [("null", "copy"), ("null", "reversed"), ("'a2'", "part1")]:
        warehouse.execute(edit.format(board, name))

    assert all(it.is_paired for it in compared(warehouse, "a", "copy").values())
    for name, message in {
        "totals": "no rows to pair",
        "reversed": "different numbers",
        "part": "different numbers",
        "nothing": 'no run is named "nothing"',
    }.items():
        with pytest.raises(duckdb.Error, match=message):
            compared(warehouse, "a", name)
    drop_rows(warehouse, "a")
    with pytest.raises(duckdb.Error, match="no rows to pair"):
        compared(warehouse, "copy", "a")


def add_hits(warehouse, name, hits, seed):
    """`hits` has a row per board and a column per word of the list `words`."""
    add_run(warehouse, name, [""] * len(hits), "words", seed=seed)
    run_id = warehouse.value("select max(run_id) from _store.runs")
    boards, word_ids = np.nonzero(hits)
    warehouse.insert(
        "run_board_words", {"board_number": boards + 1, "word_id": word_ids}, run_id=run_id
    )
    warehouse.execute("delete from _store.run_word_totals where run_id = $it", it=run_id)
    totals = {"word_id": range(hits.shape[1]), "hit_count": hits.sum(axis=0)}
    warehouse.insert("run_word_totals", totals, run_id=run_id)


CHANCES = [(0.2, 0.18), (0.02, 0.03), (0.004, 0.003)]
# The share of draws that the two runs have in common, and the second run's size.
DESIGNS = [(0, 1000), (0.7, 1000), (1, 1000), (1, 2500)]


@pytest.mark.parametrize(("shared", "count_b"), DESIGNS)
def test_word_intervals_cover(warehouse, shared, count_b):
    """Each word is a trial of its own."""
    rng, trials = np.random.RandomState(1), 1000
    chance_a, chance_b = np.repeat(CHANCES, trials, axis=0).T
    names = ["".join("abcdefghij"[int(it)] for it in f"{n:04}") for n in range(len(chance_a))]
    add_list(warehouse, "words", " ".join(names))
    draws_b = rng.rand(count_b, len(names))
    is_shared = rng.rand(1000, len(names)) < shared
    draws_a = np.where(is_shared, draws_b[:1000], rng.rand(1000, len(names)))
    add_hits(warehouse, "a", draws_a < chance_a, seed=1)
    add_hits(warehouse, "b", draws_b < chance_b, seed=1)

    low, high = np.array([(it.ci_low, it.ci_high) for it in words(warehouse).values()]).T

    truth = chance_a - chance_b
    coverage = ((low <= truth) & (truth <= high)).reshape(-1, trials).mean(axis=1)
    print(f"\nwords, {shared} shared, 1000 and {count_b} boards: {coverage}")
    assert coverage.min() > 0.92
    assert coverage[0] < 0.975  # Taken as independent, runs that share draws would cover always.


def test_boards_without_a_partner_add_their_own_variance(warehouse):
    """benchmarks/comparing.py has the coverage of these intervals."""
    add_run(warehouse, "a", ["tea toe", "tea", ""], seed=1)
    add_run(warehouse, "b", ["tea toe eat", "", "tea", "tea toe", ""], seed=1)

    from_pairs = 3 * variance([2 / 3 - 3 / 5, 1 / 3 - 0, 0 - 1 / 5])
    from_others = 2 * variance([3, 0, 1, 2, 0]) / 5**2
    for first, second, sign in [("a", "b", 1), ("b", "a", -1)]:
        row = means(warehouse, first, second)["words"]
        assert (row.difference, row.std_error) == approx(
            (sign * -0.2, sqrt(from_pairs + from_others))
        )


def test_the_command_shows_means_or_the_words_that_differ(cli):
    with writing(cli.db) as warehouse:
        add_run(warehouse, "a", ["tea toe only"] * 9 + ["toe"], seed=1)
        add_run(warehouse, "b", ["toe"] * 9 + ["tea toe"], seed=1)

    shown = cli.ok("compare", "a", "b")
    by_word = cli.ok("compare", "b", "a", "--by-word").records

    assert float(shown.records[0]["difference"]) == approx(1.7)
    assert "paired" in shown.err
    assert [tuple(it.values())[:4] for it in by_word] == [
        ("only", "", "0.9", ""),
        ("tea", "0.1", "0.9", "-0.8"),
    ]
    assert 'no run is named "c"' in cli.error("compare", "a", "c")


def test_by_word_shows_a_lists_added_words_but_not_those_too_short_for_an_edition(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "added", "aah teas yeet zen unseen")
        add_run(warehouse, "old", ["aah teas", "teas", ""], seed=1)
        add_run(warehouse, "new", ["aah teas zen yeet", "teas zen", ""], "added", seed=1)
        add_run(warehouse, "big", ["teas", "", ""], "old", seed=2, edition="big")

    def differing(*runs):
        return [it["word"] for it in cli.ok("compare", *runs, "--by-word").records]

    assert differing("new", "old") == differing("old", "new") == ["zen", "yeet", "unseen"]
    assert differing("old", "big") == ["teas"]


def test_pairs_only_is_the_comparison_of_the_longer_run_cut_short(cli):
    longer = ["tea toe eat", "", "tea tea", "tea toe", "eat", "eat"]
    with writing(cli.db) as warehouse:
        add_list(warehouse, "words", "tea toe eat never")
        add_run(warehouse, "short", ["tea toe", "tea", "", "tea"], "words", seed=1)
        add_run(warehouse, "long", longer, "words", seed=1)
        add_run(warehouse, "cut", longer[:4], "words", seed=1)
        add_run(warehouse, "totals", longer, "words", seed=2)
        drop_rows(warehouse, "totals")
        for kind in ("means", "runs"):
            for runs, cut in [
                ("'short', 'long'", "'short', 'cut'"),
                ("'long', 'short'", "'cut', 'short'"),
            ]:
                paired = warehouse.rows(f"from compare_paired_{kind}_v1({runs})")
                whole = warehouse.rows(f"from compare_{kind}_v1({cut})")
                assert [tuple(it) for it in paired] == [approx(tuple(it)) for it in whole]
            with pytest.raises(duckdb.Error, match="totals only"):
                warehouse.rows(f"from compare_paired_{kind}_v1('short', 'totals')")

    row = cli.ok("compare", "short", "long", "--pairs-only").records[0]
    assert float(row["std_error"]) == approx(stdev([-1, 1, -1, -1]) / 2)
    assert "--pairs-only leaves them out" in cli.ok("compare", "short", "long").err


def test_words_given_a_word_count_only_its_boards_in_its_run(warehouse):
    add_list(warehouse, "words", "teen ten toe never")
    add_run(warehouse, "a", ["teen ten", "teen teen ten toe", "teen", "toe", "toe", ""], "words")
    add_run(warehouse, "b", ["teen toe"] * 3, "words")

    found = warehouse.rows("from words_given_word_v1('a', 'TEEN')")

    assert [(it.word, it.probability, it.lift, it.board_count) for it in found] == [
        ("ten", 2 / 3, 2, 3),
        ("toe", 1 / 3, approx(2 / 3), 3),
        ("never", 0, None, 3),
    ]
    assert found[0][2:4] == approx(stats.binomtest(2, 3).proportion_ci(method="wilson"))
    drop_rows(warehouse, "b")
    for arguments, message in {
        "'a', 'never'": "no board",
        "'a', 'zebra'": "not a word",
        "'b', 'teen'": "totals only",
        "'c', 'teen'": "no run",
    }.items():
        with pytest.raises(duckdb.Error, match=message):
            warehouse.rows(f"from words_given_word_v1({arguments})")
