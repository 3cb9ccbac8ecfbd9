"""Reviewing a game that has been played."""

import dataclasses
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, get_type_hints

from wordwh.errors import UsageError, UserError
from wordwh.mentions import command, flag
from wordwh.options import Option
from wordwh.output.rows import Rows, typed_rows
from wordwh.text import counted, listed
from wordwh.warehouse.job import Job
from wordwh.wordle.engine.clues import GuessError
from wordwh.wordle.engine.limits import MAX_CLUES_TYPED, TURNS
from wordwh.wordle.lists import AnswerList, Hard, WordleList
from wordwh.wordle.today.forecast import Today, words_to_play

if TYPE_CHECKING:
    from wordwh.wordle.engine.exact.review import ReviewedTurn


def review(
    job: Job,
    *guesses: Annotated[str, Option("The words played, in order.", "[GUESS...]")],
    answer: Annotated[str | None, Option("By default the last guess.", "WORD")] = None,
    list_name: AnswerList = None,
    hard: Hard = False,
    today: Today = False,
    player: Annotated[
        str | None, Option("Review this player's stored games instead, for today's words.", "NAME")
    ] = None,
    refresh: Annotated[bool, Option("Also redo reviews that rest on an older forecast.")] = False,
) -> Rows:
    """Measure what each guess of a game cost against the best play, and the luck of its clue.

    Both are in guesses: the game's length is the first best_expected_guesses, plus every cost,
    less all the luck. Give --answer for a game that was lost or is not finished. With --player it
    stores the results, and goes on where it stopped.

    Example: wordwh wordle review crane moist hoist
    """
    if player is not None:
        if guesses or answer or list_name or hard:
            others = f"{flag('--answer')}, {flag('--list')} or {flag('--hard')}"
            raise UsageError(f"{flag('--player')} reviews stored games: give no guesses, {others}.")
        from wordwh.wordle.today.stored_reviews import review_player

        return review_player(job, player, refresh=refresh)
    if refresh:
        raise UsageError(f"{flag('--refresh')} is for stored games. Add {flag('--player')}.")
    if not "".join(guesses).replace(",", "").strip():
        example = command("wordle review", "crane", "moist", "hoist")
        raise UsageError(f"no guess was given, as in {example}.")
    words = words_to_play(job, list_name, "probability_ignoring_past" if today else None)
    played, hidden = _checked_game(guesses, answer, words)
    if hard:
        _check_hints_kept(played, hidden, words)
    if hidden not in words.answers:
        job.note(
            f'"{words.spelled(hidden)}" is not an answer of "{words.name}", so this review adds '
            f"it to them{', as likely as the least likely' if words.weights else ''}."
        )
        weights = words.stored_weights
        words = dataclasses.replace(
            words,
            stored_answers=[*words.stored_answers, words.spelled(hidden)],
            stored_weights=weights and [*weights, min(weights)],
        )

    from wordwh.wordle.engine.exact.likely_review import Reviewer
    from wordwh.wordle.engine.exact.review import STEPS, ReviewedTurn, reviewed
    from wordwh.wordle.engine.kernel import turns_of
    from wordwh.wordle.positions import position_after

    advance = job.progress("Reviewing", len(played) if today else STEPS)
    if today:
        reviewer = Reviewer(position_after(words, [], hard=hard))
        turns = reviewer.reviewed(turns_of(played, hidden), advance)
    else:
        turns = reviewed(words.table(hard=hard), played, hidden, advance)
    notes = [_sum_of(turns, hidden), *_caveats(turns)]
    spelled = [
        it._replace(guess=words.spelled(it.guess), best_guess=words.spelled(it.best_guess))
        for it in turns
    ]
    return typed_rows(get_type_hints(ReviewedTurn), spelled, *notes)


def _checked_game(
    guesses: Sequence[str], answer: str | None, words: WordleList
) -> tuple[list[str], str]:
    """The letters of the guesses and of the answer."""
    if any("=" in guess for guess in guesses):
        raise UserError("give only the words that you played. The review works out their clues.")
    played = words.legal(guesses)
    if len(played) > MAX_CLUES_TYPED:
        raise UserError(f"the limit is {MAX_CLUES_TYPED} guesses. Give those of one game.")
    hidden = played[-1:] if answer is None else words.legal([answer])
    if len(hidden) != 1:
        raise UserError(f"{flag('--answer')} takes one word.")
    if hidden[0] in played[:-1]:
        raise UserError(
            f'"{words.spelled(hidden[0])}" won on turn {played.index(hidden[0]) + 1}, and more '
            f"guesses follow. Leave them out, or give the true answer with {flag('--answer')}."
        )
    return played, hidden[0]


def _check_hints_kept(played: Sequence[str], hidden: str, words: WordleList) -> None:
    from wordwh.wordle.engine.advice import first_hint_broken
    from wordwh.wordle.engine.kernel import turns_of

    if broken := first_hint_broken(turns_of(played, hidden)):
        turn, guess = broken
        raise GuessError(
            f'hard mode forbids "{words.spelled(guess)}" after {words.spelled(turn.guess)}='
            f"{turn.clue}: a guess must keep each green in place and use every letter found. "
            f"Leave out {flag('--hard')}.",
            guess,
        )


def _sum_of(turns: Sequence["ReviewedTurn"], hidden: str) -> str:
    least = turns[0].best_expected_guesses
    cost, luck = sum(it.cost for it in turns), sum(it.luck for it in turns)
    of_luck = f"less {luck:.3f} of luck" if luck >= 0 else f"plus {-luck:.3f} of bad luck"
    parts = f"{least:.3f} expected with the best play, plus {cost:.3f} of cost, {of_luck}."
    count, length = len(turns), least + cost - luck
    if turns[-1].guess == hidden:
        outcome = "Won" if count <= TURNS else "Lost, and then solved"
        return f"{outcome} in {counted(count, 'guess', 'guesses')}: {parts}"
    return (
        f"{'Lost' if count >= TURNS else 'Not finished'} after "
        f"{counted(count, 'guess', 'guesses')}. The best play from here takes "
        f"{length - count:.3f} more on average, which makes {length:.3f}: {parts}"
    )


def _caveats(turns: Sequence["ReviewedTurn"]) -> list[str]:
    unproven = [str(it.turn) for it in turns if not it.is_proven]
    if not unproven:
        return []
    which = f"Turn {unproven[0]} rests" if len(unproven) == 1 else f"Turns {listed(unproven)} rest"
    return [f"{which} on the best play found: a proof would take too long."]
