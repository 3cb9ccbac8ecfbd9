"""A moment of a game: the words that could be the answer, with their chances."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

from wordwh.wordle.engine.advice import legal_in_hard_mode
from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.kernel import fits, letters_of
from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.engine.weights import shares_of


@dataclass(frozen=True)
class Position:
    chances: dict[str, float]  # Of each word that could be the answer, likeliest first.
    guesses: list[str]  # Those that may be played now.
    hard: bool
    turns_left: int

    @classmethod
    def of(
        cls,
        words: Sequence[str],
        weights: Sequence[float],
        guesses: list[str],
        turns: Sequence[Turn] = (),
        *,
        hard: bool = False,
    ) -> "Position":
        """`words` are those that fit the turns."""
        chances = sorted(zip(words, shares_of(weights), strict=True), key=lambda it: -it[1])
        legal = legal_in_hard_mode(guesses, turns) if hard else guesses
        return cls(dict(chances), legal, hard, TURNS - len(turns))

    @property
    def words(self) -> list[str]:
        return list(self.chances)

    def after(self, turn: Turn) -> "Position":
        """Some word must fit."""
        words = list(compress(self.chances, fits(letters_of(self.words), [turn])))
        weights = [self.chances[word] for word in words]
        position = Position.of(words, weights, self.guesses, [turn], hard=self.hard)
        return replace(position, turns_left=self.turns_left - 1)
