"""One clue at a time: what the game shows, how players type it, and what hard mode demands."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.spelling import spelt_out
from wordwh.text import counted, typed_word
from wordwh.wordle.engine.limits import MAX_CLUES_TYPED

BLANK, YELLOW, GREEN = COLOURS = "byg"

# A shared result has dark or light blanks. In high contrast, blue is yellow and orange is green.
_SPELLINGS = {BLANK: "b0xw-._⬛⬜◼◻◾◽", YELLOW: "y1🟨🟦", GREEN: "g2🟩🟧"}
_COLOUR_OF = {mark: colour for colour, marks in _SPELLINGS.items() for mark in marks}
# Pasted squares bring spaces, variation selectors and zero-width characters with them.
_INVISIBLE = re.compile(r"[\s\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff]")
# Slack and Discord copy a square as its name, such as :large_green_square:.
_NAMED_SQUARE = re.compile(r":(?:large_)?([a-z]+)(?:_large|_medium|_small)*_square:")
_SQUARES = {
    "black": "⬛",
    "white": "⬜",
    "yellow": "🟨",
    "blue": "🟦",
    "green": "🟩",
    "orange": "🟧",
}
COLOUR_OF_SQUARE = {mark: colour for mark, colour in _COLOUR_OF.items() if not mark.isascii()}

# From a typed word to its letters, such as `WordleList.typed`.
Reader = Callable[[str], str]


class Turn(NamedTuple):
    """A guess and its clue, one of `g`, `y` or `b` per letter."""

    guess: str
    clue: str

    def __str__(self) -> str:
        return f"{self.guess}={self.clue}"

    @property
    def is_win(self) -> bool:
        return set(self.clue) == {GREEN}

    def found_letters(self) -> Counter[str]:
        """How often each letter was green or yellow."""
        return Counter(letter for letter, colour in zip(*self, strict=True) if colour != BLANK)

    def greens(self) -> dict[int, str]:
        return {at: self.guess[at] for at, colour in enumerate(self.clue) if colour == GREEN}


class GuessError(UserError):
    """About one typed guess, which a page can then point to."""

    def __init__(self, message: str, guess: str = "") -> None:
        super().__init__(message)
        self.guess = guess


class TurnError(UserError):
    """No word fits these turns: the game never gives one, they disagree, or no word is listed."""

    def __init__(
        self,
        message: str,
        turns: Sequence[Turn] = (),
        cause: Literal["impossible", "contradiction", "no_word"] = "no_word",
    ) -> None:
        super().__init__(message)
        self.turns, self.cause = list(turns), cause


def with_squares(text: str) -> str:
    return _NAMED_SQUARE.sub(lambda it: _SQUARES.get(it[1], it[0]), text)


def parse_turns(arguments: Sequence[str], length: int, read: Reader = typed_word) -> list[Turn]:
    """Read a game. A turn given twice counts once."""
    if len(arguments) > MAX_CLUES_TYPED:
        raise UserError(f"the limit is {MAX_CLUES_TYPED} clues. Give those of one game.")
    return list(dict.fromkeys(parse_turn(argument, length, read) for argument in arguments))


def parse_turn(text: str, length: int, read: Reader = typed_word) -> Turn:
    """Read GUESS=CLUE as a player types or pastes it."""
    guess, equals, marks = text.partition("=")
    if not equals:
        raise UserError(f'"{text}" has no clue. Write GUESS=CLUE with no spaces, as raise=bybbg.')
    guess = read(guess)
    shown = spelt_out(guess)
    marks = _INVISIBLE.sub("", marks).lower()
    marks = marks.replace("…", "...").replace("—", "--")  # As phones correct them.
    marks = with_squares(marks)
    if len(guess) != length:
        raise GuessError(
            f'"{shown}" has {counted(len(guess), "letter")}, and the words of this list have'
            f" {length}. Check the guess, or pick another list with {flag('--list')}.",
            guess,
        )
    if unknown := [mark for mark in marks if mark not in _COLOUR_OF]:
        raise UserError(
            f'"{unknown[0]}" in the clue for {shown} is not a colour. Use g, 2 or 🟩 for green;'
            " y, 1 or 🟨 for yellow; and b, x, -, 0, ⬛ or ⬜ for grey."
        )
    if len(marks) != length:
        raise UserError(
            f"the clue for {shown} has {counted(len(marks), 'colour')}."
            f" Give {length}, one for each letter."
        )
    return Turn(guess, "".join(_COLOUR_OF[mark] for mark in marks))


class HardRule(NamedTuple):
    """Hard mode: greens stay in place, and each letter is used as often as it was found.

    Nothing more: a grey letter may come again, and a yellow one may stay where it was.
    """

    greens: frozenset[tuple[int, str]] = frozenset()
    least_counts: frozenset[tuple[str, int]] = frozenset()

    @classmethod
    def after(cls, turns: Sequence[Turn]) -> "HardRule":
        found: Counter[str] = Counter()
        for turn in turns:
            found |= turn.found_letters()
        greens = frozenset(green for turn in turns for green in turn.greens().items())
        return cls(greens, frozenset(found.items()))
