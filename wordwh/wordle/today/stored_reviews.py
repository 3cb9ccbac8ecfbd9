"""`review --player`: reviewing a player's stored games, and keeping each turn's cost and luck."""

import time
from collections.abc import Sequence
from datetime import date
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from wordwh.bundled import sql_file
from wordwh.errors import UserError, some_of
from wordwh.mentions import command, flag
from wordwh.output.rows import Rows, rows_of
from wordwh.players.stored import chosen_player
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.provenance import record_load
from wordwh.wordle.engine.advice import first_hint_broken
from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.exact.likely_review import Reviewer
from wordwh.wordle.engine.exact.review import ReviewedTurn
from wordwh.wordle.engine.kernel import fits, letters_of
from wordwh.wordle.lists import WordleList
from wordwh.wordle.positions import position_after
from wordwh.wordle.today.fitting import basis_of_forecast, store_forecast
from wordwh.wordle.today.forecast import weighted_words

SECONDS_BETWEEN_SAVES = 5


class Review(NamedTuple):
    game: Any  # A row of games_to_review.sql.
    turns: list[ReviewedTurn]


def review_player(job: Job, name: str, *, refresh: bool) -> Rows:
    with job.writing() as warehouse:
        player = chosen_player(warehouse, name)
        games = warehouse.rows(sql_file("wordle/games_to_review"), player=player)
        if not games:
            raise UserError(
                f'"{player}" has no Wordle games. Load them with {command("ingest games", "FILE")}.'
            )
        store_forecast(warehouse)
        job.note(basis_of_forecast(warehouse))
        words = weighted_words(warehouse, "probability_ignoring_past")
        store = _Store(job, player, warehouse)
    older = [it for it in games if it.forecast_sha256 not in (None, store.forecast_sha256)]
    unreviewed = [it for it in games if it.forecast_sha256 is None]
    to_review = _reviewable(job, [*unreviewed, *older] if refresh else unreviewed, words)
    done = len(games) - len(unreviewed) - (len(older) if refresh else 0)
    _review_and_store(job, to_review, words, store, done)
    kept = f", and kept {counted(done, 'earlier review')}" if done else ""
    notes = [f"Reviewed {counted(len(store.dates), 'game')}{kept}."]
    if older and not refresh:
        notes.append(
            f"The forecast has changed since {len(older):,} of those, so a review of one would now "
            f"differ slightly. {flag('--refresh')} reviews them again."
        )
    notes.append(f"wordle_turns_v1 has each turn, and {command('wordle stats')} sums them up.")
    with job.reading() as warehouse:
        query = sql_file("wordle/reviewed_games")
        return rows_of(warehouse.relation(query, player=player, dates=list(store.dates)), *notes)


def _reviewable(job: Job, games: Sequence[Any], words: WordleList) -> list[Any]:
    """The notes say why each of the others is left out."""
    known = [it for it in games if it.guesses and None not in it.clues]
    if unknown_count := len(games) - len(known):
        job.note(
            f"Left out: {counted(unknown_count, 'game')} whose guesses or answer are not known. A "
            "shared grid has no words."
        )
    letters = letters_of(words.guesses)
    kept = [it for it in known if it.answer or fits(letters, _turns(it)).any()]
    if unfit := [str(it.puzzle_date) for it in known if not it.answer and it not in kept]:
        job.note(f"Left out, since no legal word fits the clues: {some_of(unfit)}.")
    if broken := [str(it.puzzle_date) for it in kept if it.is_hard and not _is_hard(it)]:
        job.note(f"Reviewed in normal mode, since a guess breaks hard mode: {some_of(broken)}.")
    return kept


def _review_and_store(
    job: Job, games: Sequence[Any], words: WordleList, store: "_Store", done: int
) -> None:
    if not games:
        return
    advance = job.progress("Games", done + len(games), done)
    reviewer = cache(lambda hard: Reviewer(position_after(words, [], hard=hard)))
    unsaved, saved_at = [], time.monotonic()
    try:
        for game in games:
            unsaved.append(Review(game, reviewer(_is_hard(game)).reviewed(_turns(game))))
            advance(1)
            if time.monotonic() - saved_at >= SECONDS_BETWEEN_SAVES:
                store.save(unsaved)
                unsaved, saved_at = [], time.monotonic()
    except KeyboardInterrupt:
        store.save(unsaved)
        job.note(f"Stored {counted(len(store.dates), 'review')}. Run this again to go on.")
        raise
    store.save(unsaved)


class _Store:
    def __init__(self, job: Job, player: str, warehouse: Warehouse) -> None:
        self.job, self.player = job, player
        self.dates: set[date] = set()  # Of the games whose reviews it has stored.
        query = "select feature, coefficient from forecast_coefficients_v1 order by feature"
        self.coefficients = dict(warehouse.rows(query))
        self.forecast_sha256 = sha256(repr(self.coefficients).encode()).hexdigest()

    def save(self, reviews: Sequence[Review]) -> None:
        if not reviews:
            return
        with self.job.resuming() as warehouse, warehouse.transaction():
            self._check_unchanged(warehouse, reviews)
            dates = [it.game.puzzle_date for it in reviews]
            warehouse.execute(sql_file("wordle/delete_reviews"), player=self.player, dates=dates)
            load_number = record_load(
                warehouse,
                command="wordle review",
                target="games",
                source="forecast:today",
                sha256=self.forecast_sha256,
                parameters=self.coefficients,
            )
            names = ("puzzle_date", "answer", "turn", "best_guess", "cost", "luck")
            rows = [
                (game.puzzle_date, game.answer, it.turn, it.best_guess, it.cost, it.luck)
                for game, turns in reviews
                for it in turns
            ]
            columns = dict(zip(names, zip(*rows, strict=True), strict=True))
            warehouse.insert(
                "wordle_reviewed_turns", columns, player=self.player, load_number=load_number
            )
        self.dates.update(dates)

    def _check_unchanged(self, warehouse: Warehouse, reviews: Sequence[Review]) -> None:
        games = warehouse.rows(sql_file("wordle/games_to_review"), player=self.player)
        # Another review may have been stored meanwhile, which is no change to the game.
        now = {it.puzzle_date: it._replace(forecast_sha256=None) for it in games}
        if any(now.get(it.puzzle_date) != it._replace(forecast_sha256=None) for it, _ in reviews):
            raise UserError(
                f'the games of "{self.player}" changed during the review. Run it again to go on.'
            )


def _turns(game: Any) -> list[Turn]:
    return list(map(Turn, game.guesses, game.clues))


def _is_hard(game: Any) -> bool:
    return bool(game.is_hard) and first_hint_broken(_turns(game)) is None
