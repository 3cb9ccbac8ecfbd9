"""Storing games that come from no file: one that was just finished, or a pasted text."""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256

from wordwh.errors import UserError
from wordwh.output.rows import Rows
from wordwh.players.names import player_name
from wordwh.text import normalised, refuse_broken_text
from wordwh.warehouse.job import Job
from wordwh.wordle.played.games import (
    WIN,
    Entry,
    ImpossibleGameError,
    guessed_game,
    scored_game,
)
from wordwh.wordle.played.reading import Reading, ReadOptions, read_pasted
from wordwh.wordle.played.storing import Load, store_games


def save_text(job: Job, text: str, player: str | None = None) -> Rows:
    """Store the shared results in a text. `player` has those for which it names no sender."""
    refuse_broken_text(text)
    name = None if player is None else player_name(player)
    reading = read_pasted("the pasted text", text, ReadOptions(has_player=name is not None))
    if not reading.entries:
        raise UserError(
            "the text has no Wordle result of its own. Paste one with its first line, such as "
            "`Wordle 998 3/6`."
        )
    job.note(*reading.notes)
    return store_games(job, [Load("pasted", _digest(text), [reading], {})], name)


def save_game(
    job: Job,
    player: str,
    guesses: Sequence[str],
    answer: str | None,
    puzzle_date: date,
    is_hard: bool = False,
    clues: Sequence[str] = (),
) -> Rows:
    """Store a finished game. A lost one needs its answer or its clues, such as `bybbg`."""
    name, words = player_name(player), [normalised(it.strip()) for it in guesses]
    if not words or len(clues) not in (0, len(words)):
        raise UserError("a game needs its guesses, and a clue for each or for none.")
    is_won = clues[-1] == WIN if clues else None
    try:
        hidden = normalised(answer.strip()) if answer else None
        game = guessed_game(puzzle_date, words, hidden, is_won, is_hard)
        if clues:
            shown = scored_game(puzzle_date, len(clues) + (0 if is_won else 1), is_hard, clues)
            if not game.agrees_with(shown):
                raise ImpossibleGameError(f'its clues are not those that "{game.answer}" gives')
            game = game.completed_by(shown)
    except ImpossibleGameError as error:
        raise UserError(f"this game cannot be saved: {error}.") from None
    reading = Reading("this game", "line", [Entry(0, None, game)], [], [])
    return store_games(job, [Load("typed", _digest(" ".join(words)), [reading], {})], name)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
