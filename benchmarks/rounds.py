"""Played rounds: how well findability predicts and covers, and what loading them costs.

Run: python benchmarks/rounds.py [real] [coverage] [club]

`real` needs the reference data's log of one player. The other players are synthetic.
"""

import csv
import random
import shutil
import sys
import time
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from measure import DICTIONARY, TEST_DATA, ask, show
from measure import wordwh as command
from scipy.special import expit

import wordwh
from wordwh.boggle.played.fitting import refit
from wordwh.warehouse.opening import writing

PLAYER = "Player A"
HELD_OUT = """
select -avg(ln(case when is_found then {chance} else 1 - {chance} end))
from round_words_v1 as tested
inner join player_words_v1 as fitted using (word)
inner join (
    select least(length(word), 7) as length, avg(is_found::integer) + 0.001 as by_length
    from round_words_v1 where player = 'Player A' group by all
) on least(length(word), 7) = length
where tested.player = 'later' and fitted.player = 'Player A'
"""
MISSED = """
select sum(points) / (select count(*) from rounds_v1 where player = 'later')
from round_words_v1
where player = 'later' and not is_found and word in (select unnest($words))
"""


def write(path: Path, header: list[str], rows: list) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def copy_of(base: Path, name: str) -> Path:
    return Path(shutil.copy(base, base.with_name(f"{name}.duckdb")))


def real(base: Path) -> None:
    if TEST_DATA is None:
        return show("A real player", "skipped: no reference data")
    header, *rows = csv.reader((TEST_DATA / "data" / "boggle_rounds.csv").open(encoding="utf-8"))
    starts = sorted({row[0] for row in rows})
    for count in (5, 36, 72, 108, 144):
        db, tested = copy_of(base, "real"), starts[count : count + 36]
        early = [row for row in rows if row[0] < tested[0]]
        file = write(db.with_name("early.csv"), header, early)
        loaded = command(db, "ingest", "rounds", file, "--player", PLAYER)
        client, later = wordwh.open(db), [row for row in rows if row[0] in tested]
        client.ingest.rounds(write(file, header, later), player="later")
        model, plain = (
            ask(db, HELD_OUT.format(chance=it))[0] for it in ("findability", "by_length")
        )
        is_target = count == 144
        losses = f"{model:.3f} (length alone {plain:.3f})"
        show(f"Log loss on the 36 rounds after {count}", losses, "0.46" if is_target else "")

        own = [row[0] for row in client.learn(player=PLAYER, top=50)]
        general = client.learn(top=50).arrow().to_pydict()
        families = " ".join(general["family"]).split()
        own_points, points, family_points = (
            client.sql(MISSED, param={"words": words}).fetchall()[0][0]
            for words in (own, general["word"], families)
        )
        missed = f"{own_points:.2f} against {points:.2f}: {own_points / points:.2f} times"
        show("  Missed points a round on 50 words", missed, "2 times" if is_target else "")
    show(f"  On the general rows' {len(families)} words, with families", f"{family_points:.2f}")
    show("Load and fit 144 rounds", f"{loaded.seconds:.1f} s, {loaded.megabytes:.0f} MB", "5 s")
    with writing(db) as warehouse, warehouse.transaction():
        start = time.perf_counter()
        refit(warehouse, {PLAYER})
        show("  The fit alone", f"{time.perf_counter() - start:.1f} s")
    learnt = command(db, "learn", "--player", PLAYER)
    return show("learn --player", f"{learnt.seconds:.1f} s, {learnt.megabytes:.0f} MB")


class Synthetic:
    """A player whose true findabilities are known. Their form varies from round to round."""

    FORMS = 0.5 * np.random.default_rng(0).standard_normal(200)

    def __init__(self, kind: str, zipfs: dict[str, float], seed: int) -> None:
        self.rng = rng = np.random.default_rng(seed)
        zipf, length = np.array(list(zipfs.values())), np.array([len(it) for it in zipfs])
        logits = rng.normal(-0.3, 0.8) - rng.uniform(0.6, 1.2) * (length - 3)
        if kind == "smooth":
            logits += rng.uniform(0.2, 0.6) * (zipf - 2.5) + rng.normal(0, 1, len(zipf))
        else:
            is_known = rng.random(len(zipf)) < expit(1.5 * (zipf - 2.5))
            logits += np.where(is_known, 1, -2) + rng.normal(0, 0.5, len(zipf))
        self.logits = dict(zip(zipfs, logits, strict=True))

    def finds(self, words: list[str]) -> str:
        chances = expit(np.array([self.logits[it] for it in words]) + self.rng.choice(self.FORMS))
        return " ".join(np.array(words, str)[self.rng.random(len(words)) < chances]) or "-"

    def findability(self, words: list[str]) -> np.ndarray:
        return expit(np.array([self.logits[it] for it in words])[:, None] + self.FORMS).mean(axis=1)


def boards_and_zipfs(base: Path, count: int) -> tuple[dict[str, list[str]], dict[str, float]]:
    client = wordwh.open(base)
    query = """select board, list(word order by word) from boards_v1
        inner join board_words_v1 using (run_name, board_number)
        where board_number <= $count group by board order by board"""
    boards = dict(client.sql(query, param={"count": count}).fetchall())
    zipfs = dict(client.sql("select word, coalesce(zipf, 1) from words_v1").fetchall())
    return boards, {it: zipfs[it] for it in sorted(set().union(*boards.values()))}


def coverage(base: Path, player_count: int = 6) -> None:
    """Over the words of 100 other boards, each as often as it comes up."""
    boards, zipfs = boards_and_zipfs(base, 1000)
    query = """select word, ci_low, ci_high, seen_count from player_words_v1
        where player = $player and word in (select word from board_words_v1)"""
    for kind in ("smooth", "known or not"):
        for round_count in (3, 20, 150):
            client, is_covered, is_seen = wordwh.open(copy_of(base, "coverage")), [], []
            for seed in range(player_count):
                player = Synthetic(kind, zipfs, seed)
                drawn = random.Random(seed).sample(list(boards), round_count + 100)
                rows = [(it, player.finds(boards[it])) for it in drawn[100:]]
                name = f"Synthetic {seed}"
                client.ingest.rounds(
                    write(base.with_name("s.csv"), ["board", "words"], rows), player=name
                )
                words = [word for board in drawn[:100] for word in boards[board]]
                fitted = client.sql(query, param={"player": name})
                by_word = {word: rest for word, *rest in fitted}
                low, high, seen = np.array([by_word[it] for it in words]).T
                truth = player.findability(words)
                is_covered += list((low <= truth) & (truth <= high))
                is_seen += list(seen > 0)
            covered, met = np.array(is_covered), np.array(is_seen)
            parts = f"met {covered[met].mean():.1%}, not {covered[~met].mean():.1%}"
            show(
                f"Coverage, {kind}, {round_count} rounds", f"{covered.mean():.1%} ({parts})", "95%"
            )


def club(base: Path, player_count: int = 20, round_count: int = 500) -> None:
    """A year of weekly nights, with ten boards a night."""
    boards, zipfs = boards_and_zipfs(base, round_count)
    players = [Synthetic("smooth", zipfs, seed) for seed in range(player_count)]
    rows = [
        (date(2030, 1, 1) + timedelta(weeks=at // 10), f"Synthetic {seed}", board, it.finds(words))
        for at, (board, words) in enumerate(boards.items())
        for seed, it in enumerate(players)
    ]
    db, header = copy_of(base, "club"), ["date", "player", "board", "words"]
    night = 10 * player_count
    for label, arguments in {
        f"Load {len(rows) - night:,} rounds of {player_count} players": (
            ("ingest", "rounds", write(db.with_name("year.csv"), header, rows[:-night]))
        ),
        "One more night": (
            "ingest",
            "rounds",
            write(db.with_name("night.csv"), header, rows[-night:]),
        ),
        "learn against one": ("learn", "--player", "Synthetic 0", "--against", "Synthetic 1"),
        "Everyone's progress": ("export", "player_progress_v1"),
        "check": ("check",),
    }.items():
        measured = command(db, *arguments)
        show(label, f"{measured.seconds:.1f} s, {measured.megabytes:.0f} MB")


def main(base: Path) -> None:
    client = wordwh.open(base)
    client.ingest.dictionary(DICTIONARY, name="words")
    client.ingest.wordfreq()
    client.simulate()
    if TEST_DATA:
        client.ingest.prevalence(TEST_DATA / "data" / "prevalence.csv")
    for part in (real, coverage, club):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part(base)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder) / "base.duckdb")
