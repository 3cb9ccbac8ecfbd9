"""A game of Wordle as the pages' forms have it: in rows with colours, or as a line of guesses."""

from itertools import zip_longest
from typing import NamedTuple, Self

from wordwh.web.form import Form, address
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


def from_rows(form: Form) -> str | None:
    """The address of a page that takes a line of guesses, for a game that comes to it as rows."""
    if not (form.all("guess") or form.all("draft")):
        return None
    played, draft = TypedGame.of(form)
    turns = [*played, Turn(draft, "")] if draft else played
    rules = {name: form.text(name) for name in ("list", "today", "hard")}
    guesses = " ".join(it.guess for it in turns) or None
    return address(form.path, guesses=guesses, played=list(map(str, turns)), **rules)


def tapped_clues(form: Form) -> dict[str, str]:
    """The colours that each guess had in its row."""
    return dict(it.partition("=")[::2] for it in form.all("played"))


def ends_in_a_win(form: Form) -> bool | None:
    """Whether the last guess of the line was all green. None if it did not come from a row."""
    last, tapped = next(reversed(form.words("guesses")), ""), tapped_clues(form)
    return Turn(last, tapped[last]).is_win if last in tapped else None
