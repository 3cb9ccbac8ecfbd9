"""Proofs, `best`, `review` and `next --by guesses`, as commands."""

import gzip
import re
from pathlib import Path

import pytest
from pytest import approx

import wordwh
from tests.helpers import Cli, add_list, add_wordle
from wordwh.warehouse.opening import writing
from wordwh.wordle import best
from wordwh.wordle.engine.weights import whole_units

ILLS = "bills fills gills hills kills mills pills"


@pytest.fixture
def ills(cli):
    """Thumb leaves four words alike, and gawky then leaves two. Zills tells nothing."""
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "wordle", ILLS, other_guesses="gawky thumb zills")
        add_wordle(warehouse, "family", ILLS)
        add_list(warehouse, "past", "bills hills crane")
    return cli


@pytest.fixture
def weighted(cli):
    """Three words that only tell themselves apart, so the best order is the heaviest first."""
    with writing(cli.db) as warehouse:
        for name in ("wordle", "even"):
            add_wordle(warehouse, name, "bills fills pills")
        weights = {"word_id": [0, 1, 2], "weight": [1.0, 2.0, 7.0]}
        warehouse.insert("list_weights", weights, list_name="wordle")
    return cli


def column(result, name, kind=str):
    return [kind(record[name]) for record in result.records]


def load_count(cli):
    return len(cli.query("from loads_v1 where command like 'wordle%'"))


@pytest.mark.slow
def test_the_published_games(cli):
    cli.ok("ingest", "wordle")
    wordle = wordwh.open(cli.db).wordle

    [opener] = wordle.best(top=1)
    ranked = wordle.next("raise=bybbg", by="guesses", top=2).df()
    review = wordle.review("crane", "moist", "hoist")
    wordle.strategy("salet", width=1)

    assert opener == ("salet", 7920, 7920 / 2315, False)
    assert ranked.word.tolist() == ["plank", "plant", "blade"]
    assert ranked.expected_guesses[:2].tolist() == [106 / 41, 107 / 41]
    assert ranked.is_proven.all()
    turns = review.df()
    assert turns.candidate_count.tolist() == [2315, 263, 3]
    assert turns.best_guess.tolist() == ["salet", "sloth", "hoist"]
    assert turns.expected_guesses.tolist() == [7930 / 2315, 757 / 263, 2]
    assert turns.best_expected_guesses.tolist() == [7920 / 2315, 735 / 263, 2]
    assert turns.luck.tolist() == approx([-0.36919, -0.12167, 1], abs=1e-5)
    assert "Turn 1 rests on the best play found" in review.notes[-1]
    [(low, total, is_proven)] = cli.query(
        "select lower_bound, total_guesses, is_proven from strategies_v2"
    )
    assert 7800 < low < 7920 < total
    assert not is_proven


@pytest.mark.slow
def test_a_proof_replaces_a_best_found_tree_once(ills):
    ills.ok("wordle", "strategy", "bills", "--width", 1)
    query = "select is_proven, lower_bound < total_guesses from strategies_v2"
    assert ills.query(query) == [(False, True)]

    first, again = (ills.ok("wordle", "strategy", "bills", "--prove") for _ in range(2))

    assert first.out == again.out
    assert "proven best" in first.err
    assert "Nothing changed" in again.err
    assert ills.query(query) == [(True, False)]
    assert load_count(ills) == 2
    assert ills("wordle", "strategy", "bills", "--prove", "--width", 3).code == 2
    ills.ok("check")


def test_a_proof_that_no_tree_wins_is_stored_and_goes_with_its_list(ills):
    for _ in range(2):
        message = ills.error("wordle", "strategy", "bills", "--prove", "--hard")

    assert "proven that no tree from bills" in message
    assert ills.query("from opener_bounds_v1") == [
        ("wordle", "bills", "hard", None, None, True, True)
    ]
    assert load_count(ills) == 1
    assert "opener bounds" in column(ills.ok("status"), "kind")
    assert "--cascade" in ills.error("drop", "wordle")
    ills.ok("drop", "wordle", "--cascade")
    assert ills.query("from opener_bounds_v1") == []


@pytest.mark.parametrize(
    "change", ["least_cost = least_cost + 1", "least_cost = null", "opener = 'x'"]
)
def test_check_finds_a_false_bound(ills, change):
    ills.ok("wordle", "strategy", "thumb", "--prove")
    with writing(ills.db) as warehouse:
        warehouse.execute(f"update _store.wordle_bounds set {change}")

    assert "bound" in ills("check").out


def test_a_released_strategy_has_a_bound(tmp_path):
    release = Path(__file__).parent.parent / "releases" / "0005" / "wordwh.duckdb.gz"
    old = Cli(tmp_path / "old.duckdb")
    old.db.write_bytes(gzip.decompress(release.read_bytes()))
    old.ok("upgrade")

    rows = old.query("select lower_bound, total_guesses, answer_count from strategies_v2")

    assert len(rows) == len(old.query("from strategies_v1")) > 0
    assert all(2 * count - 1 <= low <= total for low, total, count in rows)


def test_best_is_proven_for_each_list_and_mode(ills):
    quick, proven = (ills.ok("wordle", "best", "--top", 2, *it) for it in ([], ["--prove"]))
    hard = ills.ok("wordle", "best", "--prove", "--hard")

    assert quick.out == proven.out
    assert proven.records[0]["opener"] == "thumb"
    assert proven.records[0]["total_guesses"] == str(3 * 2 + 2 + 3 + 4 + 4)
    assert set(column(proven, "is_proven")) == {"true"}
    assert column(hard, "opener") == ["thumb", "gawky"]
    assert "no opener wins" in ills.error("wordle", "best", "--prove", "--list", "family")
    assert "Add --prove" in ills.error("wordle", "best", "--list", "family")
    assert ills("wordle", "best", "--top", 101).code == 2
    ills.ok("check")


@pytest.mark.slow
def test_an_interrupted_proof_resumes_and_a_finished_one_changes_nothing(ills, monkeypatch):
    def interrupt(event):
        if isinstance(event, wordwh.Progress) and (event.label, event.done) == ("Openers", 3):
            raise KeyboardInterrupt

    monkeypatch.setattr(best, "SECONDS_BETWEEN_SAVES", 0)
    with pytest.raises(KeyboardInterrupt):
        wordwh.open(ills.db, notify=interrupt).wordle.best(top=1, prove=True)
    monkeypatch.setattr(best, "SECONDS_BETWEEN_SAVES", 1000)

    resumed = ills.ok("wordle", "best", "--top", 1, "--prove")
    loads = load_count(ills)
    again = ills.ok("wordle", "best", "--top", 1, "--prove")

    assert "settle 3 openers" in resumed.err
    assert resumed.out == again.out == ills.ok("wordle", "best", "--top", 1).out
    assert load_count(ills) == loads
    assert (
        ills.ok("wordle", "best", "--top", 3, "--prove").out
        == ills.ok("wordle", "best", "--top", 3).out
    )


@pytest.mark.parametrize(
    ("game", "outcome"),
    [
        ("thumb gawky fills pills", "Won in 4 guesses"),
        ("thumb --answer pills", "Not finished after 1 guess. The best play from here takes 2.250"),
        ("bills fills gills hills kills mills --answer pills", "Lost after 6 guesses"),
        (f"{ILLS} --hard", "Lost, and then solved in 7"),
        ("thumb zills", '"zills" is not an answer'),
    ],
)
def test_a_review_says_how_the_game_ended(ills, game, outcome):
    assert outcome in ills.ok("wordle", "review", *game.split()).err


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ("thumb crane", '"crane" is not a legal guess'),
        ("thumb --answer crane", '"crane" is not a legal guess'),
        ("bills thumb bills", "won on turn 1"),
        ("bills thumb mills --hard", 'forbids "thumb" after bills=bgggg'),
        ("thumb=bbbbb pills", "only the words"),
        ("thumb " * 31, "limit is 30"),
    ],
)
def test_an_impossible_game_is_refused(ills, game, cause):
    assert cause in ills.error("wordle", "review", *game.split())


def test_a_terminal_shows_the_clue_in_colour_and_in_letters(ills, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)

    shown = ills.ok("wordle", "review", "thumb", "mills", terminal=True).out

    assert re.search(r"\x1b\[30;43mm\x1b\[0m.*bbbyb", shown)
    assert "\x1b" not in ills.ok("wordle", "review", "thumb", "mills").out


def test_excluded_words_cannot_be_the_answer_but_stay_legal(ills):
    def next_(*arguments):
        return ills.ok("wordle", "next", *arguments, "--exclude", "past")

    ills.ok("wordle", "rate")

    assert column(next_("--candidates"), "word") == ["fills", "gills", "kills", "mills", "pills"]
    assert "rules out 2 answers" in next_().err
    assert next_().records[0]["word"] == "gawky"
    assert next_("--by", "guesses").records[0]["expected_guesses"] == str(13 / 5)
    assert "none is left out" in next_("thumb=bybbb").err
    assert "Solved" in next_("bills=ggggg").err
    assert "no word list is named" in ills.error("wordle", "next", "--exclude", "passed")


@pytest.mark.slow
def test_every_command_honours_weights(weighted):
    mean = 0.7 * 1 + 0.2 * 2 + 0.1 * 3

    by_bits = weighted.ok("wordle", "next")
    by_guesses = weighted.ok("wordle", "next", "--by", "guesses")
    review = weighted.ok("wordle", "review", "bills", "pills")
    quick = weighted.ok("wordle", "best")
    found = weighted.ok("wordle", "strategy", "bills", "--width", 1)
    proven = weighted.ok("wordle", "best", "--prove")
    weighted.ok("wordle", "strategy", "pills", "--list", "even")

    assert column(by_bits, "word") == column(by_guesses, "word") == ["pills", "fills", "bills"]
    assert column(by_bits, "entropy_bits", float)[0] == approx(0.881291)
    assert column(by_bits, "expected_remaining", float)[0] == approx(1.3)
    assert column(by_guesses, "expected_guesses", float)[0] == approx(mean)
    assert column(review, "best_expected_guesses", float) == approx([mean, 11 / 9])
    assert column(found, "mean_guesses", float) == approx([0.1 + 0.7 * 2 + 0.2 * 3])
    for result in (quick, proven):
        assert column(result, "mean_guesses", float) == approx([mean, 1.9, 2.1])
        assert column(result, "total_guesses") == ["6"] * 3
    assert weighted.query(
        "select list_name, v1.mean_guesses, round(v2.mean_guesses, 9) from strategies_v1 as v1"
        " join strategies_v2 as v2 using (list_name, opener) where opener = 'pills' order by 1"
    ) == [("even", 2, 2), ("wordle", 2, 1.4)]
    weighted.ok("check")


def test_two_forms_of_a_letter_are_one_and_words_keep_their_spelling(cli):
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "wordle", "λογος λοφος σοφος νομος")

    review = cli.ok("wordle", "review", "ΣΟΦΟΣ", "λογοσ")
    ranked = cli.ok("wordle", "best", "--prove")

    assert column(review, "guess") == ["σοφος", "λογος"]
    stored = [word for (word,) in cli.query("select opener from opener_bounds_v1")]
    assert set(column(ranked, "opener")) == set(stored) == {"λογος", "λοφος", "σοφος", "νομος"}
    cli.ok("check")


def load_weights(cli, **weights):
    text = "".join(f"{word},{weight}\n" for word, weight in weights.items())
    cli.ok("ingest", "wordle", "-", "--weights", "2", stdin=text.encode())


def test_light_words_are_told_apart_once_the_heavy_one_is_gone(cli):
    load_weights(cli, crane=1e12, bight=1, fight=1, might=100, night=1)

    review = cli.ok("wordle", "review", "crane", "bight", "might", "--hard")

    assert column(review, "best_guess") == ["crane", "might", "might"]
    # Crane's n sets night apart, which leaves bight, fight and might.
    assert column(review, "best_expected_guesses", float)[1] == approx((100 + 2 + 3) / 102)
    cost, luck = (sum(column(review, name, float)) for name in ("cost", "luck"))
    assert column(review, "best_expected_guesses", float)[0] + cost - luck == approx(3)
    assert "of which there are 4, are rounded" in cli.ok("wordle", "best").err


@pytest.mark.parametrize(
    "weights", [[1, 2, 4], [0.1, 0.2, 0.4], [3e9, 6e9, 12e9], [1 / 3, 2 / 3, 4 / 3]]
)
def test_weights_in_whole_ratios_are_not_rounded(weights):
    assert whole_units(weights) == [1, 2, 4]
    assert whole_units([*weights, weights[0] * 2.5]) == [2, 4, 8, 5]


def test_bounds_in_other_units_are_not_reused(weighted):
    first = weighted.ok("wordle", "best", "--prove")
    with writing(weighted.db) as warehouse:
        warehouse.execute("update _store.wordle_bounds set least_cost = 1, total_weight = 1")

    assert weighted.ok("wordle", "best", "--prove").out == first.out
    assert weighted.query("select distinct total_weight from _store.wordle_bounds") == [(10,)]
