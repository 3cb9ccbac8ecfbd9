"""What to guess next in a game under way."""

from collections.abc import Callable, Collection, Sequence
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np

from wordwh.wordle.engine.clashes import why_nothing_fits
from wordwh.wordle.engine.clues import HardRule, Turn
from wordwh.wordle.engine.information import Information, information
from wordwh.wordle.engine.kernel import fits, letters_of, obeys
from wordwh.wordle.engine.outcomes import Advance, ignore_progress


class Remaining(NamedTuple):
    """The words that fit the clues."""

    answers: list[str]
    other_guesses: list[str]

    @property
    def candidates(self) -> list[str]:
        """The answers that fit, or else the other legal guesses: Wordle now uses some of those."""
        return self.answers or self.other_guesses

    def without(self, excluded: Collection[str]) -> "Remaining":
        return Remaining(*([word for word in words if word not in excluded] for words in self))


class Suggestion(NamedTuple):
    word: str
    could_win: bool
    entropy_bits: float
    expected_remaining: float
    largest_group: int
    group_count: int


def remaining(
    turns: Sequence[Turn],
    answers: Sequence[str],
    guesses: Sequence[str],
    spelled: Callable[[str], str],
) -> Remaining:
    """`guesses` includes the answers. If none of them fits, the error says which clues to check."""
    letters = letters_of(guesses)
    fitting = list(compress(guesses, fits(letters, turns).tolist()))
    if not fitting:
        raise why_nothing_fits(turns, letters, spelled)
    listed = set(answers)
    return Remaining(
        answers=[word for word in fitting if word in listed],
        other_guesses=[word for word in fitting if word not in listed],
    )


def legal_in_hard_mode(guesses: Sequence[str], turns: Sequence[Turn]) -> list[str]:
    return list(compress(guesses, obeys(letters_of(guesses), HardRule.after(turns)).tolist()))


def first_hint_broken(turns: Sequence[Turn]) -> tuple[Turn, str] | None:
    """The first guess that hard mode forbids, after the turn whose hint it does not keep."""
    for turn, following in pairwise(turns):
        if not legal_in_hard_mode([following.guess], [turn]):
            return turn, following.guess
    return None


def rated(
    guesses: Sequence[str],
    candidates: Sequence[str],
    advance: Advance = ignore_progress,
    weights: Sequence[float] | None = None,
) -> list[Suggestion]:
    measures = information(letters_of(guesses), letters_of(candidates), advance, weights)
    return suggestions_of(guesses, candidates, measures)


def suggestions_of(
    guesses: Sequence[str], candidates: Sequence[str], measures: Information
) -> list[Suggestion]:
    could_win = map(set(candidates).__contains__, guesses)
    return list(map(Suggestion, guesses, could_win, *map(np.ndarray.tolist, measures)))


def best_of(
    suggestions: Sequence[Suggestion], top: int, answers: Sequence[str] = ()
) -> list[Suggestion]:
    """The `top` most informative guesses, and the best that could win if none of them could."""
    ranked = by_information(suggestions, answers)
    best_winner = next(guess for guess in ranked if guess.could_win)
    return ranked[:top] if best_winner in ranked[:top] else [*ranked[:top], best_winner]


def most_informative(
    guesses: Sequence[str], candidates: Sequence[str], answers: Sequence[str]
) -> str:
    """The first that `by_information` would give, found sooner."""
    tied = candidates  # Of two words, each tells all that there is to know.
    if len(candidates) > 2:
        bits = information(letters_of(guesses), letters_of(candidates)).entropy_bits
        tied = list(compress(guesses, (bits == bits.max()).tolist()))
    return by_information(rated(tied, candidates), answers)[0].word


def by_information(suggestions: Sequence[Suggestion], answers: Sequence[str]) -> list[Suggestion]:
    """Most informative first, without those that tell nothing.

    A tie goes to a guess that could win, and then to one of the `answers`, which are the better
    known words.
    """
    known = set(answers)
    return sorted(
        (guess for guess in suggestions if guess.could_win or guess.group_count > 1),
        key=lambda guess: (
            -guess.entropy_bits,
            not guess.could_win,
            guess.word not in known,
            guess.word,
        ),
    )
