"""`next` for games such as Dordle and Quordle, in which each guess is played on several boards."""

from collections.abc import Collection, Sequence

from wordwh.errors import UserError
from wordwh.output.rows import Rows, typed_rows
from wordwh.wordle.engine.choosing import rated_at
from wordwh.wordle.engine.clues import Turn, TurnError, parse_turns
from wordwh.wordle.engine.position import Position
from wordwh.wordle.hints import MOST_OF_THE_CHANCE, how_many_fit
from wordwh.wordle.lists import WordleList
from wordwh.wordle.positions import position_after

SOLVED = "-"
MAX_BOARDS = 32
_COLUMNS = {
    "word": str,
    "could_win": bool,
    "entropy_bits": float,
    "expected_remaining": float,
    "expected_wins": float,
}


def open_boards(
    words: WordleList, clues: Sequence[str], excluded: Collection[str]
) -> dict[int, Position]:
    """The boards that are not solved, by their number from 1."""
    positions = {}
    for number, turns in _turns_by_board(words, clues).items():
        try:
            positions[number] = position_after(words, turns, excluded)
        except TurnError as error:
            raise TurnError(
                f"on board {number}, {error.marked}", error.turns, error.cause
            ) from None
    return positions


def board_candidates(words: WordleList, boards: dict[int, Position]) -> Rows:
    rows = [
        (number, words.spelled(word), probability)
        for number, position in boards.items()
        for word, probability in position.chances.items()
    ]
    return typed_rows({"board": int, "word": str, "probability": float}, rows, *_notes(boards))


def board_suggestions(words: WordleList, boards: dict[int, Position], top: int) -> Rows:
    """Each board's answer is its own draw, so their clues' entropies add up.

    A word that is all but sure to solve a board comes first: it has to be played anyway, and its
    clues are then free.
    """
    positions, rows = list(boards.values()), []
    for by_board in zip(*(rated_at(it, words.guesses) for it in positions), strict=True):
        word = by_board[0].word
        chances = [position.chances.get(word, 0.0) for position in positions]
        bits = sum(it.entropy_bits for it in by_board)
        remaining = sum(it.expected_remaining for it in by_board)
        if bits > 0 or any(chances):
            order = (max(chances) < MOST_OF_THE_CHANCE, -round(bits, 9), -sum(chances), word)
            rows.append((order, (words.spelled(word), any(chances), bits, remaining, sum(chances))))
    return typed_rows(_COLUMNS, [row for _, row in sorted(rows)[:top]], *_notes(boards))


def _notes(boards: dict[int, Position]) -> list[str]:
    notes = [f"Board {number}: {how_many_fit(it.chances)}" for number, it in boards.items()]
    return notes or ["Every board is solved."]


def _turns_by_board(words: WordleList, clues: Sequence[str]) -> dict[int, list[Turn]]:
    counts = [clue.count(",") + 1 for clue in clues]
    if max(counts) > MAX_BOARDS:
        raise UserError(f"the limit is {MAX_BOARDS} boards.")
    if min(counts) < max(counts):
        raise UserError(
            f'"{clues[counts.index(min(counts))]}" does not have {max(counts)} clues. Give one for '
            f"each board, with {SOLVED} for a board that is solved, as in raise=bybbg,{SOLVED}."
        )
    typed = [clue.partition("=") for clue in clues]
    if any("," in guess for guess, _, _ in typed):
        raise UserError(
            "write GUESS=CLUE,CLUE with a space before each guess, as raise=bybbg,gbbbb."
        )
    boards = {}
    for number, marks in enumerate(zip(*(it[2].split(",") for it in typed), strict=True), 1):
        played = [
            f"{guess}={mark}"
            for (guess, _, _), mark in zip(typed, marks, strict=True)
            if mark.strip() != SOLVED
        ]
        if any(mark.strip() == SOLVED for mark in marks[: len(played)]):
            raise UserError(f"board {number} has a clue after {SOLVED}, which marks it as solved.")
        turns = parse_turns(played, words.length, words.typed)
        if len(played) == len(marks) and not any(turn.is_win for turn in turns):
            boards[number] = turns
    return boards
