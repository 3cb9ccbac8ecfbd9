"""The model of findability, against a plain fit, simulated players and a real one."""

import csv
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import minimize
from scipy.special import expit, logit

from tests.helpers import Cli, add_scores
from tests.rounds.club import BOARD, OTHER_BOARD, SHEET, load
from wordwh.boggle.engine.findability import PRIOR, ROUND_SD, WORD_SD, Observed, fitted
from wordwh.warehouse.opening import writing


def test_the_fit_is_the_mode_and_curvature_of_the_whole_posterior():
    zipfs, seen, found = [-1, 0.5, 2, 1], np.array([9, 1, 30, 0]), np.array([0, 1, 28, 0])
    words = [
        Observed(str(at), seen[at], found[at], ["level", "zipf"], [1, zipfs[at]]) for at in range(4)
    ]
    design = np.column_stack([np.ones(4), zipfs, np.eye(4)])
    means, sds = np.array([PRIOR["level"], PRIOR["zipf"], *[(0, WORD_SD)] * 4]).T

    def cost(effects):
        chances = expit(design @ effects)
        likelihood = found @ np.log(chances) + (seen - found) @ np.log(1 - chances)
        return np.sum(((effects - means) / sds) ** 2) / 2 - likelihood

    logits = design @ minimize(cost, means).x
    weights = seen * expit(logits) * expit(-logits)
    covariance = np.linalg.inv(design.T * weights @ design + np.diag(sds**-2))

    fit = fitted(words, round_count=30)
    assert fit.logits == approx(logits, abs=1e-4)
    assert fit.variances == approx(np.diag(design @ covariance @ design.T) + ROUND_SD**2 / 30, 1e-3)


@pytest.mark.parametrize("round_count", [2, 60])
def test_intervals_cover_simulated_players(round_count):
    rng, is_covered = np.random.default_rng(1), []
    for _ in range(20):
        extra, zipf = rng.integers(0, 3, 300), rng.normal(0, 1.5, 300)
        truth = rng.normal(0, 1) - 0.9 * extra + 0.3 * zipf + rng.normal(0, WORD_SD, 300)
        is_on = rng.random((round_count, 300)) < 0.15
        chances = expit(truth + rng.normal(0, ROUND_SD, (round_count, 1)))
        seen, found = is_on.sum(0), (is_on & (rng.random(is_on.shape) < chances)).sum(0)
        terms = ["level", "letters over three", "zipf"]
        words = [
            Observed("", *it[:2], terms, [1, *it[2:]])
            for it in zip(seen, found, extra, zipf, strict=True)
        ]
        fit = fitted(words, round_count)
        mean = expit(truth + rng.normal(0, ROUND_SD, (400, 1))).mean(0)
        is_covered.append(abs(fit.logits - logit(mean)) < 1.96 * np.sqrt(fit.variances))

    assert 0.93 < np.mean(is_covered) < 0.98


def test_the_manual_states_the_prior():
    page = (Path(__file__).parents[2] / "docs" / "methods.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([a-z ]+)` \|.*\| (\S+) \| (\S+) \|$", page.replace("−", "-"), re.M)

    assert {term: (float(mean), float(sd)) for term, mean, sd in rows if term in PRIOR} == PRIOR


@pytest.mark.slow
def test_every_word_has_a_row_and_scores_that_come_later_are_used_at_the_next_load(club):
    query = "select word, seen_count, found_count, findability, ci_low, ci_high, leans_on_prior"
    query += " from player_words_v1 where player = 'Player B'"
    load(club, SHEET)
    before = {word: rest for word, *rest in club.query(query)}

    assert len(before) == 14  # All but `at`.
    assert [before[it][:2] for it in ("tea", "eat", "toe")] == [[1, 1], [1, 0], [0, 0]]
    assert all(0 < low < it < high < 1 and leans for _, _, it, low, high, leans in before.values())

    with writing(club.db) as warehouse:
        add_scores(warehouse, "club", toe=6.0)
    assert {word: rest for word, *rest in club.query(query)} == before
    load(club, SHEET)
    assert {word: it for word, _, _, it, *_ in club.query(query)}["toe"] > before["toe"][2] + 0.1


def test_progress_is_a_share_of_points_without_drills_or_replays(club):
    # Each board offers 1 point (toe) or 13 (twelve words, of which tears is worth 2).
    rows = [
        (BOARD, "tea eat ate set sea rat tar tears", "no"),
        (OTHER_BOARD, "toe", "no"),
        (BOARD.replace("xxx", "zzz"), "rat", "no"),
        (BOARD.replace("xxx", "vvv"), "tea eat ate set sea", "yes"),
        (BOARD, "tea eat ate set sea", "no"),
    ]
    lines = [f"2030-01-0{day},{','.join(row)}\n" for day, row in enumerate(rows, 1)]
    load(club, "date,board,words,drill\n" + "".join(lines))

    query = "select length, round_count, points, available_points, ci_low, ci_high"
    by_length = {it: rest for it, *rest in club.query(f"{query} from player_progress_v1")}
    assert {it: rest[:3] for it, rest in by_length.items()} == {
        "all": [3, 11, 27],
        "3": [3, 9, 17],
        "4": [2, 0, 6],
        "5": [2, 2, 4],
    }
    assert by_length["4"][3:] == [None, None]
    share, found, offered = 11 / 27, np.array([9, 1, 1]), np.array([13, 1, 13])
    trials = share * (1 - share) / (3 / 2 * np.sum((found - share * offered) ** 2) / 27**2)
    for end in by_length["all"][3:]:  # Wilson's ends are where the share is t errors away.
        assert abs(end - share) == approx(4.302653 * np.sqrt(end * (1 - end) / trials))

    page = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text(encoding="utf-8")
    recipes = re.findall(r"```sql\n([^`]*from (?:player_progress_v1|rounds_v1)[^`]*)```", page)
    assert len(recipes) == 3
    assert all(club.ok("sql", it).records for it in recipes)


@pytest.mark.slow
def test_the_real_rounds_give_the_published_counts_and_are_predicted(published, shared, tmp_path):
    cli = Cli(shutil.copy(published.db, tmp_path))
    with (shared / "data" / "boggle_rounds.csv").open(encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    split = sorted({row[0] for row in rows})[144]
    lines = [",".join(["early" if row[0] < split else "late", *row]) for row in rows]
    load(cli, "\n".join([",".join(["player", *header]), *lines]))

    assert dict(cli.query("select verdict, count(*) from round_entries_v1 group by all")) == {
        "counts": 7451,
        "late": 684,
        "not in the list": 2107,
        "not on the board": 19,
    }
    totals = "count(*), sum(uncancelled_points), sum(available_word_count), sum(available_points)"
    assert cli.query(f"select {totals} from rounds_v1") == [(180, 8038, 20109, 29021)]
    [(log_loss,)] = cli.query(
        "select -avg(ln(case when is_found then findability else 1 - findability end))"
        " from round_words_v1 as tested join player_words_v1 as fitted using (word)"
        " where tested.player = 'late' and fitted.player = 'early'"
    )
    assert log_loss < 0.46
