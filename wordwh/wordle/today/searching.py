"""`best --today` and `review --today`, which search whole games."""

from collections.abc import Sequence

from wordwh.warehouse.job import Job
from wordwh.wordle.engine.exact.likely import LikelySearch, Play
from wordwh.wordle.engine.exact.review import ReviewedTurn
from wordwh.wordle.engine.kernel import turns_of
from wordwh.wordle.engine.outcomes import Advance
from wordwh.wordle.engine.position import Position
from wordwh.wordle.lists import WordleList
from wordwh.wordle.positions import position_after

OPENERS_TRIED = 100  # And five more for each row.


def best_today(
    job: Job, words: WordleList, top: int, workers: int | None, *, hard: bool
) -> tuple[list[Play], str]:
    """The best openers found, and a note on how."""
    search, tries = LikelySearch(position_after(words, [], hard=hard)), OPENERS_TRIED + 5 * top
    advance = job.progress("Promising openers", tries)
    return search.best(top, tries=tries, workers=workers, advance=advance), (
        f"Best found among the {tries} most promising openers of {len(words.guesses):,}, with no "
        f"turn limit. The {len(search.table.answers):,} likeliest answers were searched, and then "
        "every word was played."
    )


def reviewed_today(
    words: WordleList, guesses: Sequence[str], answer: str, advance: Advance, *, hard: bool
) -> list[ReviewedTurn]:
    """Each turn is judged from its own position alone, so games that share one can share that."""
    position, rows = position_after(words, [], hard=hard), []
    own, best = judged(position, guesses[0])
    for number, turn in enumerate(turns_of(guesses, answer), 1):
        advance(1)
        row = ReviewedTurn(
            number,
            *turn,
            candidate_count=len(position.chances),
            remaining_count=0,
            expected_guesses=own.mean_guesses,
            best_guess=best.guess,
            best_expected_guesses=best.mean_guesses,
            cost=own.mean_guesses - best.mean_guesses,
            luck=own.mean_guesses - 1,
            is_proven=own.is_proven and best.is_proven,
        )
        if not turn.is_win:
            position = position.after(turn)
            own, best = judged(position, guesses[number] if number < len(guesses) else answer)
            luck = row.luck - best.mean_guesses
            row = row._replace(remaining_count=len(position.chances), luck=luck)
        rows.append(row)
    return rows


def judged(position: Position, guess: str) -> tuple[Play, Play]:
    """The play after this guess, and the best found. A tie goes to this guess."""
    search = LikelySearch(position)
    [best] = search.best(1)
    own = search.play(guess)
    if own.mean_guesses > best.mean_guesses + 1e-9:
        return own, best
    return own, own._replace(is_proven=own.is_proven and best.is_proven)
