"""A moment of a game: the words that could be the answer, with their chances."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

from wordwh.wordle.engine.advice import Suggestion, legal_in_hard_mode, rated, suggestions_of
from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.kernel import fits, letters_of
from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.engine.weights import shares_of

MOST_PAIRS_UNCOMPILED = 5_000_000  # Rating this many takes as long as loading the compiled code.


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

    def rated(self, guesses: Sequence[str]) -> list[Suggestion]:
        words, weights = self.words, list(self.chances.values())
        if len(guesses) * len(words) <= MOST_PAIRS_UNCOMPILED or len(words[0]) > 5:
            return rated(guesses, words, weights=weights)
        from wordwh.wordle.engine.exact.columns import measured

        return suggestions_of(guesses, words, measured(guesses, words, weights))
