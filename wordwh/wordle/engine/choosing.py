"""Ranking the guesses of a position, with an eye on the turns that are left."""

from typing import TYPE_CHECKING, NamedTuple

from wordwh.wordle.engine.position import Position

if TYPE_CHECKING:
    from wordwh.wordle.engine.exact.likely import Play

TURNS_HEEDED = 3  # With more left, next to no game is lost.
RISK_ALLOWED = 0.001  # A guess may give up this much of the best chance of winning.
RIVAL_COUNT = 100


class Choice(NamedTuple):
    word: str
    win_probability: float | None  # Within the turns left, if they are few.
    play: "Play | None"  # If ranked by guesses.


def chosen(position: Position, top: int, *, by_guesses: bool) -> list[Choice]:
    """The `top` guesses, and then the likeliest word if it is not among them.

    Those that risk the game come after all others, in order of their chance of winning it.
    """
    likeliest, is_late = position.words[0], 0 < position.turns_left <= TURNS_HEEDED
    if position.turns_left == 1:
        ranked, wins = position.words[:top], position.chances
    else:
        ranked = _by_information(position) if is_late or not by_guesses else []
        wins = _win_chances(position, [*ranked[: top + RIVAL_COUNT], likeliest]) if is_late else {}
    safe = ranked
    if is_late and position.turns_left > 1:
        enough = max(wins.values()) - RISK_ALLOWED
        ranked = [word for word in ranked if word in wins]
        safe = [word for word in ranked if wins[word] >= enough]
        ranked = safe + sorted(ranked, key=lambda word: -wins[word])[len(safe) :]
    if not by_guesses:
        return [Choice(word, wins.get(word), None) for word in _with(likeliest, ranked[:top])]

    from wordwh.wordle.engine.exact.likely import LikelySearch

    search, plays = LikelySearch(position), {}
    if position.turns_left != 1:
        plays = {it.guess: it for it in search.best(top, among=safe if is_late else None)}
    words = list(dict.fromkeys([*plays, *ranked[:top]]))[:top]
    return [
        Choice(word, wins.get(word), plays.get(word) or search.play(word))
        for word in _with(likeliest, words)
    ]


def _by_information(position: Position) -> list[str]:
    """Without those that tell nothing. A tie goes to the likelier word."""
    chances = position.chances
    useful = [it for it in position.rated(position.guesses) if it.could_win or it.group_count > 1]
    useful.sort(key=lambda it: (-round(it.entropy_bits, 9), -chances.get(it.word, 0)))
    return [it.word for it in useful]


def _win_chances(position: Position, guesses: list[str]) -> dict[str, float]:
    from wordwh.wordle.engine.exact.last_turns import win_chances

    return win_chances(position, guesses)


def _with(word: str, words: list[str]) -> list[str]:
    return words if word in words else [*words, word]
