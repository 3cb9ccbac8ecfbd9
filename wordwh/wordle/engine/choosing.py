"""Ranking the guesses of a position, with an eye on the turns that are left."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordwh.wordle.engine.advice import Suggestion, rated, suggestions_of
from wordwh.wordle.engine.position import Position

if TYPE_CHECKING:
    from wordwh.wordle.engine.exact.likely import Play

MOST_PAIRS_UNCOMPILED = 5_000_000  # Rating this many takes as long as loading the compiled code.
TURNS_HEEDED = 3  # With more left, the chance of winning would take too long to work out.
RISK_ALLOWED = 0.001  # A guess may give up this much of the best chance of winning.
MOST_RIVALS = 60  # Of each sort: the most informative guesses, the likeliest, and the safest.
RIVALS_SIZE = 20_000  # Rivals, times the words that fit: about half a second.


class Choice(NamedTuple):
    word: str
    win_probability: float | None  # Within the turns left, if they are few.
    play: "Play | None"  # If ranked by guesses.


def chosen(position: Position, top: int, *, by_guesses: bool) -> list[Choice]:
    """The `top` guesses, and then the likeliest word if it is not among them.

    Those that risk the game come after all others, in order of their chance of winning it.
    """
    safe: list[str] | None = None
    wins: dict[str, float] = {}
    if position.turns_left == 1:
        ranked, safe, wins = position.words, [], position.chances
    elif 1 < position.turns_left <= TURNS_HEEDED:
        ranked = _by_information(position)
        wins = _win_chances(position, ranked, top)
        enough = max(wins.values()) - RISK_ALLOWED
        safe = [word for word in ranked if wins.get(word, -1) >= enough]
        risky = [word for word in ranked if word in wins and wins[word] < enough]
        ranked = [*safe, *sorted(risky, key=lambda word: -wins[word])]
    else:
        ranked = [] if by_guesses else _by_information(position)
    if not by_guesses:
        return [Choice(word, wins.get(word), None) for word in _shown(position, ranked, top)]

    from wordwh.wordle.engine.exact.likely import LikelySearch

    search = LikelySearch(position)
    plays = {it.guess: it for it in search.best(top, among=safe)}
    return [
        Choice(word, wins.get(word), plays.get(word) or search.play(word))
        for word in _shown(position, [*plays, *ranked], top)
    ]


def rated_at(position: Position, guesses: Sequence[str]) -> list[Suggestion]:
    words, weights = position.words, list(position.chances.values())
    if len(guesses) * len(words) <= MOST_PAIRS_UNCOMPILED or len(words[0]) > 5:
        return rated(guesses, words, weights=weights)
    from wordwh.wordle.engine.exact.columns import measured

    return suggestions_of(guesses, words, measured(guesses, words, weights))


def _by_information(position: Position) -> list[str]:
    """Without those that tell nothing. A tie goes to the likelier word.

    A word that is more likely than not comes first, since entropy sets no value on a win.
    """
    chances = position.chances
    measures = rated_at(position, position.guesses)
    useful = [it for it in measures if it.could_win or it.group_count > 1]
    useful.sort(key=lambda it: (-round(it.entropy_bits, 9), -chances.get(it.word, 0)))
    return sorted((it.word for it in useful), key=lambda word: chances.get(word, 0) <= 0.5)


def _win_chances(position: Position, ranked: Sequence[str], top: int) -> dict[str, float]:
    from wordwh.wordle.engine.exact.last_turns import win_chances

    count = max(min(RIVALS_SIZE // len(position.chances), MOST_RIVALS), 1)
    return win_chances(position, [*ranked[: top + count], *position.words[:count]], count)


def _shown(position: Position, ranked: Sequence[str], top: int) -> list[str]:
    words = list(dict.fromkeys(ranked))[:top]
    return list(dict.fromkeys([*words, position.words[0]]))
