"""A game of Wordle as its page's form has it."""

from itertools import zip_longest
from typing import NamedTuple, Self

from wordwh.web.form import Form
from wordwh.wordle.engine.clues import BLANK, Turn
from wordwh.wordle.engine.limits import TURNS


class TypedGame(NamedTuple):
    """The word in the last row is a draft until it is coloured or sent. It has no clue yet."""

    played: list[Turn]
    draft: str

    @classmethod
    def of(cls, form: Form) -> Self:
        rows = zip_longest(form.all("guess"), form.all("clue"), fillvalue="")
        played = [Turn(guess.strip(), clue) for guess, clue in rows if guess.strip()]
        draft, clue = form.text("draft") or "", form.text("draft-clue") or ""
        if draft and (form.has("play") or clue.strip(BLANK)):
            return cls([*played, Turn(draft, clue)], "")
        return cls(played, draft)

    @property
    def is_solved(self) -> bool:
        return any(it.is_win for it in self.played)

    @property
    def is_won(self) -> bool:
        return any(it.is_win for it in self.played[:TURNS])

    @property
    def turns_left(self) -> int:
        return 0 if self.is_solved else max(0, TURNS - len(self.played))

    def undone(self) -> Self:
        return self._replace(draft="") if self.draft else self._replace(played=self.played[:-1])
