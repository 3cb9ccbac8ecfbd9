"""Par: the guesses that a simulated everyday player takes for each answer of today's game."""

import json
from collections import Counter
from importlib.metadata import version
from math import log2
from typing import Annotated, NamedTuple

from wordwh.bundled import DATA_FOLDER, sql_file
from wordwh.digests import file_sha256
from wordwh.errors import UserError, some_of
from wordwh.options import Option
from wordwh.output.rows import Rows, rows_of
from wordwh.spelling import PLAIN
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.provenance import record_load
from wordwh.wordle.real_words import GUESSES_FILE, legal_today
from wordwh.wordle.today.words import daily_words

OPENERS = (
    *("adieu", "audio", "stare", "raise", "arise", "crane", "slate"),
    *("irate", "crate", "house", "train", "heart", "great", "arose"),
)
GAMES = 50 * len(OPENERS)  # For each answer.
SEED = 20210619
ODDS_PER_ZIPF = 4
HARDEST_SHOWN = 10


class Player(NamedTuple):
    """Which words come to mind. benchmarks/par.py fits the first four settings."""

    even_odds_zipf: float = 1.77  # A word this common comes to mind in one turn of two.
    # What multiplies a word's weight, when a guess is drawn from those that fit.
    per_zipf: float = 1.38
    per_repeated_letter: float = 0.59
    per_doubling_of_initial: float = 1.65  # Of the original answers with the word's first letter.
    outside_scowl: float = 0.02
    plural: float = 0.1

    def recalls(self) -> list[float]:
        """The chance that each of today's legal guesses comes to mind, in their order."""
        odds = (ODDS_PER_ZIPF ** ((it.zipf or 1) - self.even_odds_zipf) for it in daily_words())
        return [it / (1 + it) for it in odds]

    def weights(self) -> list[float]:
        """For today's legal guesses, in their order."""
        initials = Counter(it.word[0] for it in daily_words() if it.is_original)
        return [
            # wordfreq lists nothing below 1, so an unlisted word is at most that common.
            self.per_zipf ** (it.zipf or 1)
            * self.per_repeated_letter ** (len(it.word) - len(set(it.word)))
            * self.per_doubling_of_initial ** log2(initials[it.word[0]] + 5)  # None begins with x.
            * (1 if it.is_in_scowl else self.outside_scowl)
            * (self.plural if it.is_plural else 1)
            for it in daily_words()
        ]


def par(
    job: Job,
    *words: Annotated[str, Option("By default the hardest original answers.", "[WORD...]")],
) -> Rows:
    """Simulate an everyday player on every legal word of today's game, into answer_par_v1.

    The player opens with a popular word, and then guesses familiar words that fit the clues, or
    wastes the turn if none comes to mind. A loss counts as 7 guesses.

    Example: wordwh wordle par guano crane
    """
    asked = list(dict.fromkeys(map(PLAIN.word, words)))
    if illegal := [word for word in asked if word not in legal_today()]:
        raise UserError(
            f"par is for the words that today's game accepts, and it lacks {some_of(illegal)}. "
            "Check the spelling."
        )
    ensure_par(job)
    shown = asked or (DATA_FOLDER / "wordle_answers.txt").read_text(encoding="utf-8").split()
    with job.reading() as warehouse:
        top = len(asked) or HARDEST_SHOWN
        return rows_of(
            warehouse.relation(sql_file("wordle/hardest_by_par"), words=shown, top=top),
            "Par is simulated: these are no real players' games. A loss counts as 7 guesses.",
        )


def ensure_par(job: Job) -> None:
    """Simulate and store par, unless that is done. Call it with the file closed."""
    with job.writing(create=True) as warehouse:
        if _is_stored(warehouse):
            return
    from wordwh.wordle.engine.everyday import game_counts

    words, advance = legal_today(), job.progress("Games for each answer", GAMES)
    player = Player()
    counts = game_counts(words, player.weights(), player.recalls(), OPENERS, GAMES, SEED, advance)
    places, columns = counts.nonzero()
    with job.resuming() as warehouse, warehouse.transaction():
        if _is_stored(warehouse):
            return
        load_number = record_load(
            warehouse,
            command="wordle par",
            target="par",
            source="bundled:today-guesses",
            sha256=file_sha256(GUESSES_FILE),
            parameters={"player": _player(), "zipf": f"wordfreq {version('wordfreq')}"},
        )
        warehouse.execute("delete from _store.par_games")
        rows = {
            "word": [words[place] for place in places],
            "guess_count": columns + 1,
            "game_count": counts[places, columns],
        }
        warehouse.insert("par_games", rows, load_number=load_number)
    job.note(
        f"Simulated {GAMES:,} games of an everyday player for each of {len(words):,} words, into "
        "answer_par_v1."
    )


def _player() -> dict[str, object]:
    return {"openers": list(OPENERS), "games": GAMES, "seed": SEED, **Player()._asdict()}


def _is_stored(warehouse: Warehouse) -> bool:
    """Par that another version stored, with another player or other words, does not count."""
    load = warehouse.row(sql_file("wordle/load_of_par"))
    return (
        load is not None
        and load.sha256 == file_sha256(GUESSES_FILE)
        and json.loads(load.parameters)["player"] == _player()
    )
