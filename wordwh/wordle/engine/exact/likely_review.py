"""Reviewing games when a few words hold nearly all of the chance.

Each turn is judged from its own position alone. So games that reach the same position share the
work, and a game gets the same review whether it comes alone or with others. Values are not kept
between runs, since each refit of the forecast would outdate them.
"""

from collections.abc import Sequence

from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.exact.likely import LikelySearch, Play
from wordwh.wordle.engine.exact.review import ReviewedTurn
from wordwh.wordle.engine.outcomes import Advance, ignore_progress
from wordwh.wordle.engine.position import Position

Path = tuple[Turn, ...]  # The turns that lead to a position.


class Reviewer:
    def __init__(self, start: Position) -> None:
        self.start = start
        self._first_search = LikelySearch(start)
        self._bests: dict[Path, Play] = {}
        self._plays: dict[tuple[Path, str], Play] = {}

    def reviewed(
        self, turns: Sequence[Turn], advance: Advance = ignore_progress
    ) -> list[ReviewedTurn]:
        """Some word must fit the turns, and only the last may win."""
        positions = [self.start]
        for turn in turns:
            positions.append(positions[-1].after(turn))
        judged = []
        for index, turn in enumerate(turns):
            judged.append(self._judged(tuple(turns[:index]), positions[index], turn.guess))
            advance(1)
        # What each turn left to be played.
        left = [best.mean_guesses for _, best in judged[1:]]
        left.append(0 if turns[-1].is_win else LikelySearch(positions[-1]).best(1)[0].mean_guesses)
        return [
            ReviewedTurn(
                index + 1,
                *turn,
                candidate_count=len(positions[index].chances),
                remaining_count=0 if turn.is_win else len(positions[index + 1].chances),
                expected_guesses=own.mean_guesses,
                best_guess=best.guess,
                best_expected_guesses=best.mean_guesses,
                cost=own.mean_guesses - best.mean_guesses,
                luck=own.mean_guesses - 1 - left[index],
                is_proven=own.is_proven and best.is_proven,
            )
            for index, (turn, (own, best)) in enumerate(zip(turns, judged, strict=True))
        ]

    def _judged(self, path: Path, position: Position, guess: str) -> tuple[Play, Play]:
        """The play after this guess, and the best found. A tie goes to this guess."""
        if (path, guess) not in self._plays:
            search = LikelySearch(position) if path else self._first_search
            if path not in self._bests:
                [self._bests[path]] = search.best(1)
            self._plays[path, guess] = search.play(guess)
        own, best = self._plays[path, guess], self._bests[path]
        if own.mean_guesses > best.mean_guesses + 1e-9:
            return own, best
        return own, own._replace(is_proven=own.is_proven and best.is_proven)
