"""A backtest's games, one by one and by method."""

from collections.abc import Sequence
from datetime import date
from math import inf, log2, sqrt
from statistics import fmean, stdev

from scipy.special import stdtrit

from wordwh.output.rows import Rows, typed_rows
from wordwh.wordle.engine.everyday import LOST
from wordwh.wordle.today.calibrating import calibration_note
from wordwh.wordle.today.replaying import FORECAST, METHODS, Replay

_COLUMNS = {
    "method": str,
    "puzzle_count": int,
    **dict.fromkeys(("mean_guesses", "ci_low", "ci_high"), float),
    "lost_count": int,
    **dict.fromkeys(("mean_bits", "bits_ci_low", "bits_ci_high"), float),
    **dict.fromkeys(("extra_guesses", "extra_ci_low", "extra_ci_high"), float),
}
_UNKNOWN = (None, None, None)


def puzzle_rows(replays: Sequence[Replay]) -> Rows:
    columns = {"puzzle_date": date, "answer": str, "probability": float, "guesses": str}
    games = [(it.puzzle, it.games[FORECAST]) for it in replays]
    return typed_rows(
        columns, [(*it, game.probability, " ".join(game.guesses)) for it, game in games]
    )


def method_rows(replays: Sequence[Replay]) -> Rows:
    rows, notes = [], []
    for method in METHODS:
        scores, chances = _scores(replays, method), [it.games[method].probability for it in replays]
        extras = [
            own - other for own, other in zip(scores, _scores(replays, FORECAST), strict=True)
        ]
        bits = _mean_and_interval([-log2(it) for it in chances]) if all(chances) else _UNKNOWN
        extra = _UNKNOWN if method == FORECAST else _mean_and_interval(extras)
        guesses = _mean_and_interval(scores, least=1, most=LOST)
        rows.append((method, len(scores), *guesses, scores.count(LOST), *bits, *extra))
        if extra[1] is not None:
            notes.append(
                f"{method} less forecast, puzzle by puzzle: {extra[0]:+.2f} guesses "
                f"(95% interval {extra[1]:+.2f} to {extra[2]:+.2f})."
            )
        if not all(chances):
            count = chances.count(0)
            notes.append(
                f"{method} has no mean of bits: it gave {count:,} of the answers no chance."
            )
    return typed_rows(_COLUMNS, rows, *notes, calibration_note(replays))


def _scores(replays: Sequence[Replay], method: str) -> list[int]:
    games = [(it.puzzle.word, it.games[method].guesses) for it in replays]
    return [len(guesses) if guesses[-1] == answer else LOST for answer, guesses in games]


def _mean_and_interval(
    values: Sequence[float], least: float = -inf, most: float = inf
) -> tuple[float, float | None, float | None]:
    """Student's, at 95%. Values that never differ show nothing of their spread."""
    mean, count = fmean(values), len(values)
    if len(set(values)) < 2:
        return mean, None, None
    reach = float(stdtrit(count - 1, 0.975)) * stdev(values) / sqrt(count)
    return mean, max(mean - reach, least), min(mean + reach, most)
