"""One player's result on one day's puzzle, and the rules that say whether it can have happened."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache
from sys import intern
from typing import NamedTuple

from wordwh.sources.raw_table import shortened
from wordwh.text import counted
from wordwh.wordle.engine.clues import BLANK, GREEN, YELLOW
from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.real_words import legal_today

DAY_ZERO = date(2021, 6, 19)  # Of puzzle 0. sql/games/wordle_games_v1.sql counts from it too.
LENGTH = 5
WIN = GREEN * LENGTH
LOSS = TURNS + 1  # The score of a lost game.


class Game(NamedTuple):
    """None stands for whatever the file does not tell."""

    puzzle_date: date
    guess_count: int
    is_won: bool | None  # Six guesses with no answer beside them may be a win or a loss.
    is_hard: bool | None = None
    answer: str | None = None
    guesses: tuple[str | None, ...] | None = None  # Some logs have only the first.
    clues: tuple[str, ...] | None = None

    @property
    def result(self) -> str:
        score = {True: self.guess_count, False: "X", None: "?"}[self.is_won]
        return f"{score}/{TURNS}"

    def agrees_with(self, other: "Game") -> bool:
        """Whether both can be accounts of one game. People often type a score without its star."""
        pairs = [
            (self.guess_count, other.guess_count),
            (self.is_won, other.is_won),
            (self.answer, other.answer),
            (self.clues, other.clues),
            *zip(self.guesses or (), other.guesses or (), strict=False),
        ]
        return all(mine == theirs or None in (mine, theirs) for mine, theirs in pairs)

    def completed_by(self, other: "Game") -> "Game":
        """With whatever the other account adds. The one with a grid knows the mode better."""
        game = Game._make(new if old is None else old for old, new in zip(self, other, strict=True))
        if other.guesses and None not in other.guesses:
            game = game._replace(guesses=other.guesses)
        if game.is_won and game.guesses and not game.answer:
            game = game._replace(answer=game.guesses[-1])
        return game._replace(is_hard=True) if other.is_hard and not self.clues else game


class Entry(NamedTuple):
    """What a file has at one place: a game, or the reason why it cannot be taken."""

    line: int
    player: str | None  # As the file spells it, if it names anyone.
    game: Game | None
    fault: str = ""


class ImpossibleGameError(Exception):
    """Its text is the reason, which never quotes a chat."""


def date_of(puzzle_number: int) -> date:
    if puzzle_number > number_of(_last_day()):
        raise ImpossibleGameError(f"puzzle {puzzle_number:,} has not come out yet")
    return DAY_ZERO + timedelta(puzzle_number)


def number_of(puzzle_date: date) -> int:
    return (puzzle_date - DAY_ZERO).days


def clash_of(player: str, first: Game, second: Game) -> str:
    how = f"{first.result}, not {second.result}"
    return (
        f'"{player}" has a different result for puzzle {number_of(first.puzzle_date):,} '
        f"({first.puzzle_date}) already, and the first is kept: "
        f"{how if first.result != second.result else f'another {first.result}'}"
    )


def scored_game(day: date, score: int, is_hard: bool | None, clues: Sequence[str] = ()) -> Game:
    """A score, with its grid if there is one."""
    _check_day(day)
    game = Game(day, min(score, TURNS), score != LOSS, is_hard, clues=tuple(clues) or None)
    if clues:
        _check_grid(game, clues)
    return game


def with_opener(game: Game, opener: str) -> Game:
    """A score, with its first guess if that fits. A mistyped word does not undo the score."""
    if opener not in legal_words():
        return game
    if game.guess_count == 1:
        is_answer = game.answer in (None, opener)
        return game._replace(answer=opener, guesses=(opener,), clues=(WIN,)) if is_answer else game
    clue = _clue(opener, game.answer) if game.answer else None
    if clue == WIN or (clue and game.clues and clue != game.clues[0]):
        return game
    return game._replace(guesses=(opener, *[None] * (game.guess_count - 1)))


def guessed_game(
    day: date, guesses: Sequence[str], answer: str | None, is_won: bool | None, is_hard: bool | None
) -> Game:
    """The words played, with the answer and the outcome if the file gives them."""
    _check_day(day)
    check_words([*guesses, answer] if answer else guesses)
    if len(guesses) > TURNS:
        raise ImpossibleGameError(f"it has {len(guesses)} guesses, and a game has at most {TURNS}")
    if answer is None and (is_won or (is_won is None and len(guesses) < TURNS)):
        answer = guesses[-1]
    if answer in guesses[:-1]:
        raise ImpossibleGameError(f'it goes on after "{answer}" has won')
    if answer is not None:
        if is_won is not None and is_won != (guesses[-1] == answer):
            said, ending = ("won", "is not") if is_won else ("lost", "is")
            raise ImpossibleGameError(
                f"it is marked as {said}, but its last guess {ending} the answer"
            )
        is_won = guesses[-1] == answer
    if not is_won and len(guesses) < TURNS:
        count = counted(len(guesses), "guess", "guesses")
        raise ImpossibleGameError(f"it stops after {count}, neither won nor lost")
    clues = tuple(_clue(guess, answer) for guess in guesses) if answer else None
    return Game(day, len(guesses), is_won, is_hard, answer, tuple(guesses), clues)


def check_words(words: Sequence[str]) -> None:
    for word in words:
        if len(word) != LENGTH:
            raise ImpossibleGameError(f'"{shortened(word, 20)}" does not have {LENGTH} letters')
        if word not in legal_words():
            raise ImpossibleGameError(f'"{word}" is not a word that the game accepts')


@cache
def legal_words() -> frozenset[str]:
    return frozenset(legal_today())


def _clue(guess: str, answer: str) -> str:
    """The engine's arrays pay off only on many pairs at once."""
    spare = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    colours = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter != wanted and letter in spare:
            spare.remove(letter)
            colours += YELLOW
        else:
            colours += GREEN if letter == wanted else BLANK
    return intern(colours)


def _last_day() -> date:
    """Somewhere it is tomorrow already."""
    return date.today() + timedelta(1)


def _check_day(day: date) -> None:
    if day < DAY_ZERO:
        raise ImpossibleGameError(f"{day} is before the first puzzle, on {DAY_ZERO}")
    if day > _last_day():
        raise ImpossibleGameError(f"the puzzle of {day} has not come out yet")


def _check_grid(game: Game, clues: Sequence[str]) -> None:
    if odd := [clue for clue in clues if len(clue) != LENGTH]:
        raise ImpossibleGameError(f"a row of its grid has {counted(len(odd[0]), 'square')}")
    if len(clues) != game.guess_count:
        raise ImpossibleGameError(
            f"it says {game.result}, but its grid has {counted(len(clues), 'row')}"
        )
    if WIN in clues[:-1]:
        raise ImpossibleGameError("its grid goes on after an all-green row")
    if (clues[-1] == WIN) != game.is_won:
        ending = "is not" if game.is_won else "is"
        raise ImpossibleGameError(f"it says {game.result}, but its last row {ending} all green")
    if any(clue.count(GREEN) == LENGTH - 1 and YELLOW in clue for clue in clues):
        raise ImpossibleGameError("a row has four greens and a yellow, which the game never gives")
