from dataclasses import replace
from statistics import stdev

import pytest
from pytest import approx

import wordwh
from tests.boggle import plain
from tests.helpers import add_list
from wordwh.boggle.engine import relettering
from wordwh.boggle.engine.edition import from_toml
from wordwh.boggle.engine.solver import Solver
from wordwh.warehouse.opening import writing

# Dice of unequal sizes, two alike, a blocked face and a long tile. No die has the list's s.
TOML = 'rows = 1\ncolumns = 4\nmin_length = 2\nvowels = "ae"\ndice = ["az", "ttt#", "e[qu]", "za"]'
EDITION = from_toml(TOML, "row")
WORDS = sorted("at as ate eat tea sat set sea seat east teas qua quate".split())


def exact_means(edition):
    chances = {word: it[0] for word, it in plain.enumerate_exactly(edition, WORDS).items()}
    return sum(it * edition.points(len(word)) for word, it in chances.items()), sum(
        chances.values()
    )


def exact_gains(die, face, tile):
    faces = list(EDITION.dice[die])
    faces[faces.index(face)] = tile
    changed = replace(EDITION, dice=(*EDITION.dice[:die], tuple(faces), *EDITION.dice[die + 1 :]))
    return [
        float(new - old) for new, old in zip(*map(exact_means, (changed, EDITION)), strict=True)
    ]


@pytest.fixture
def dice(db, tmp_path):
    with writing(db) as warehouse:
        add_list(warehouse, "words", " ".join(WORDS))
        add_list(warehouse, "other", "zz zza")
    (tmp_path / "row.toml").write_text(TOML)
    client = wordwh.open(db)
    return lambda **options: client.dice(
        **{"list_name": "words", "edition": tmp_path / "row.toml", "boards": 5000} | options
    ).fetchall()


def test_every_face_gets_its_best_tile_and_its_exact_gain(dice):
    rows = dice(top=99)

    assert sorted(row[:2] for row in rows) == [
        ("az", "a"), ("az", "z"), ("e[qu]", "e"), ("e[qu]", "qu"), ("ttt#", "#"), ("ttt#", "t"),
    ]  # fmt: skip
    bests = []
    for die, face, tile, *numbers in rows:
        at = ["az", "ttt#", "e[qu]"].index(die)
        gains = {it: exact_gains(at, face, it) for it in {*"aestzqu", "qu"} - {face}}
        bests.append(max(points for points, _ in gains.values()))
        assert gains[tile][0] == approx(bests[-1], abs=0.02)
        for exact, (mean, low, high) in zip(gains[tile], (numbers[:3], numbers[3:]), strict=True):
            assert mean == approx(exact, abs=high - low)
    assert bests[0] == max(bests)


def test_the_seed_decides_and_the_workers_do_not(dice):
    rows = dice(boards=650, workers=1)

    assert rows == dice(boards=650, workers=3) != dice(boards=650, seed=1)
    assert dice(boards=650, list_name="other", top=1)[0][2] == "z"


def test_no_board_both_chooses_and_measures(dice, monkeypatch):
    streams, solve = [], relettering.placed_values
    monkeypatch.setattr(
        relettering, "placed_values", lambda *task: streams.append(task[3]) or solve(*task)
    )

    dice(boards=1000)

    assert len(set(streams)) == len(streams) == 12


def test_the_interval_covers_the_exact_gain():
    solver = Solver(WORDS, relettering.with_spare_tiles(EDITION, ["s"]))
    changes = [relettering.Change(0, "z", "s")]
    values = relettering.placed_values(
        solver, EDITION, relettering.placings_for(changes), "cover", 200_000
    )
    samples = values.reshape(400, 500, 2, 2)
    gains = [relettering.measured_gains(EDITION, changes, iter([it]))[0][0] for it in samples]

    exact, _ = exact_gains(*changes[0])
    coverage = sum(abs(it.mean - exact) <= 1.96 * it.std_error for it in gains) / len(gains)
    print(f"coverage {coverage:.3f}")
    assert 0.92 < coverage < 0.98
    assert gains[0].std_error == approx(stdev(it.mean for it in gains), rel=0.15)
