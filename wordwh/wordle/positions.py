"""From typed clues to the words that could be the answer, each with its chance."""

from collections.abc import Collection, Sequence

from wordwh.mentions import flag
from wordwh.wordle.engine.advice import Remaining, remaining
from wordwh.wordle.engine.clues import Turn, TurnError
from wordwh.wordle.engine.kernel import fits, letters_of
from wordwh.wordle.engine.position import Position
from wordwh.wordle.lists import WordleList
from wordwh.wordle.real_words import legal_only_today


def words_left(words: WordleList, turns: Sequence[Turn]) -> Remaining:
    try:
        return remaining(turns, words.answers, words.guesses, words.spelled)
    except TurnError as error:
        newer = letters_of(sorted(legal_only_today()))
        if words.length != newer.shape[1] or not fits(newer, turns).any():
            raise
        message = (
            f"{error.marked} A word that only today's game allows fits: add {flag('--today')}."
        )
        raise TurnError(message, error.turns, error.cause) from None


def weights_of(left: Remaining, words: WordleList) -> list[float] | None:
    """Words from outside the answers have no weights, and count as equally likely."""
    if not (words.weights and left.answers):
        return None
    weight_of = dict(zip(words.answers, words.weights, strict=True))
    return [weight_of[word] for word in left.answers]


def position_after(
    words: WordleList, turns: Sequence[Turn], excluded: Collection[str] = (), *, hard: bool = False
) -> Position:
    """If every word that fits is excluded, none is."""
    left = words_left(words, turns)
    if (kept := left.without(excluded)).candidates:
        left = kept
    weights = weights_of(left, words) or [1] * len(left.candidates)
    return Position.of(left.candidates, weights, words.guesses, turns, hard=hard)
