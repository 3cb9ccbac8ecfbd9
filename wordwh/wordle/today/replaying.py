"""Playing a real puzzle again, knowing only the puzzles of earlier days."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from wordwh.parallel.workers import open_workers
from wordwh.wordle.daily_histories import Puzzle
from wordwh.wordle.engine.advice import Remaining, most_informative
from wordwh.wordle.engine.choosing import chosen
from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.forecast import Floats
from wordwh.wordle.engine.kernel import Mask, fits, letters_of, turns_of
from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.engine.outcomes import Advance
from wordwh.wordle.engine.position import Position
from wordwh.wordle.real_words import legal_today, original_lists
from wordwh.wordle.today.model import Model, past_of

METHODS = FORECAST, ORIGINAL, WITHOUT_PAST = "forecast", "original", "original_without_past"
# The forecast's words fall into groups twice over: by their kind, and by their chance.
KINDS = ("An original answer, not yet used", "Another word, not yet used", "A repeat")
BAND_ODDS = (100_000, 10_000, 2_000, 1_000, 500)  # The bands meet at a chance of 1 in this many.


class Game(NamedTuple):
    probability: float  # That the method gave the answer, before any guess.
    guesses: list[str]


class Replay(NamedTuple):
    puzzle: Puzzle
    games: dict[str, Game]  # By method.
    group_chances: Floats  # Of each kind, and then of each band.
    groups: tuple[int, int]  # The answer's places among those.


class Replayer:
    def __init__(self, model: Model, puzzles: Sequence[Puzzle], opener: str) -> None:
        self.model, self.past, self.opener = model, past_of(puzzles), opener
        self.words = legal_today()
        self.letters = letters_of(self.words)
        self.answers, self.guesses = original_lists()
        self.is_original = np.isin(self.words, self.answers)
        self.was_legal = np.isin(self.words, self.guesses)
        self._most_informative = cache(
            lambda candidates: most_informative(self.guesses, candidates, self.answers)
        )

    def replays(
        self,
        puzzles: Sequence[Puzzle],
        methods: Collection[str],
        workers: int | None,
        advance: Advance,
    ) -> list[Replay]:
        replays = []
        with open_workers(workers, None) as pool:
            for replay in pool.results(self._replay, ((it, methods) for it in puzzles)):
                replays.append(replay)
                advance(1)
        return replays

    def _replay(self, puzzle: Puzzle, methods: Collection[str]) -> Replay:
        known = self.past.before(puzzle.puzzle_date.toordinal())
        chances, place = self.model.forecast(known), self.words.index(puzzle.word)
        is_used = np.isin(np.arange(len(self.words)), known.answers)
        games = {}
        if FORECAST in methods:
            guesses = self._played(puzzle.word, lambda turns: self._by_forecast(chances, turns))
            games[FORECAST] = Game(float(chances[place]), guesses)
        if ORIGINAL in methods:
            games[ORIGINAL] = self._original_game(place, np.zeros_like(is_used))
        if WITHOUT_PAST in methods:
            games[WITHOUT_PAST] = self._original_game(place, is_used)
        kinds = np.where(is_used, 2, np.where(self.is_original, 0, 1))
        bands = len(KINDS) + np.digitize(chances, 1 / np.array(BAND_ODDS))
        count = len(KINDS) + len(BAND_ODDS) + 1
        group_chances = np.bincount(kinds, chances, count) + np.bincount(bands, chances, count)
        return Replay(
            puzzle, games, group_chances.astype(np.float64), (int(kinds[place]), int(bands[place]))
        )

    def _played(self, answer: str, next_guess: Callable[[list[Turn]], str | None]) -> list[str]:
        """A player who knows no word that fits gives up."""
        guesses = [self.opener]
        while guesses[-1] != answer and len(guesses) < TURNS:
            if (guess := next_guess(turns_of(guesses, answer))) is None:
                break
            guesses.append(guess)
        return guesses

    def _by_forecast(self, chances: Floats, turns: list[Turn]) -> str:
        fitting = fits(self.letters, turns)
        position = Position.of(self._among(fitting), chances[fitting].tolist(), self.words, turns)
        return chosen(position, 1, by_guesses=True)[0].word

    def _original_game(self, place: int, is_excluded: Mask) -> Game:
        def next_guess(turns: list[Turn]) -> str | None:
            fitting = fits(self.letters, turns) & self.was_legal
            if (fitting & ~is_excluded).any():
                fitting &= ~is_excluded
            left = Remaining(self._among(fitting & self.is_original), self._among(fitting))
            return self._most_informative(tuple(left.candidates)) if left.candidates else None

        is_listed = self.is_original & ~is_excluded
        probability = 1 / int(is_listed.sum()) if is_listed[place] else 0.0
        return Game(probability, self._played(self.words[place], next_guess))

    def _among(self, is_chosen: Mask) -> list[str]:
        return list(compress(self.words, is_chosen.tolist()))
