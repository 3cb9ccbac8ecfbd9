"""`next --today`: what to guess, given each word's chance of being the answer."""

from typing import get_type_hints

from wordwh.output.chances import chance
from wordwh.output.rows import Rows, typed_rows
from wordwh.wordle.engine.advice import Suggestion
from wordwh.wordle.engine.choosing import chosen, rated_at
from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.engine.position import Position
from wordwh.wordle.hints import how_many_fit

BEST_FOUND = "These rest on the best play found for the likely words, with every word counted."


def candidate_rows(position: Position) -> Rows:
    rows = list(position.chances.items())
    return typed_rows({"word": str, "probability": float}, rows, how_many_fit(position.chances))


def ranked_rows(position: Position, top: int, *, by_guesses: bool, is_won: bool) -> Rows:
    choices = chosen(position, top, by_guesses=by_guesses)
    columns = get_type_hints(Suggestion) | {"probability": float, "win_probability": float}
    if by_guesses:
        columns |= {"expected_guesses": float, "is_proven": bool}
    rows = []
    for measures, (word, win, play) in zip(
        rated_at(position, [it.word for it in choices]), choices, strict=True
    ):
        row = (*measures, position.chances.get(word, 0.0), win)
        rows.append((*row, play.mean_guesses, play.is_proven) if play else row)
    word, likelihood = next(iter(position.chances.items()))
    if is_won:
        return typed_rows(columns, rows, f"Solved: the answer is {word}.")
    notes = [f"{how_many_fit(position.chances)} The likeliest is {word}, at {chance(likelihood)}."]
    if position.turns_left <= 0:
        notes.append(
            f"Warning: {TURNS - position.turns_left} guesses are played, so the game is lost."
        )
    elif position.turns_left == 1:
        notes.append("The sixth guess is the last, so these are the words that could win.")
    elif choices[0].win_probability is not None:
        notes.append(
            f"{position.turns_left} turns are left, so guesses that risk the game come last."
        )
    if any(it.play and not it.play.is_proven for it in choices):
        notes.append(BEST_FOUND)
    return typed_rows(columns, rows, *notes)
