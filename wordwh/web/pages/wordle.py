"""Wordle: the next guess, and the review of a finished game."""

import re
from itertools import zip_longest

from wordwh.output.rows import records
from wordwh.web.form import Form
from wordwh.web.holdings import Holdings
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob
from wordwh.wordle.engine.clues import BLANK, COLOURS, GREEN, Turn
from wordwh.wordle.engine.limits import MAX_CLUES_TYPED

USUAL_LENGTH = 5


def _list_name(form: Form, holdings: Holdings) -> str | None:
    return form.text("list") or next(iter(holdings.wordle_lists), None)


def _turns(form: Form) -> list[Turn]:
    typed = zip_longest(form.all("guess"), form.all("clue"), fillvalue="")
    return [Turn(guess.strip(), clue) for guess, clue in typed if guess.strip()]


def _game(form: Form, holdings: Holdings) -> Context:
    """The rows of tiles: those played, and one to type in unless the game is won."""
    length = holdings.wordle_lists.get(_list_name(form, holdings) or "", USUAL_LENGTH)
    turns = [
        Turn(guess, "".join(it if it in COLOURS else BLANK for it in clue.ljust(length)[:length]))
        for guess, clue in _turns(form)[:MAX_CLUES_TYPED]
    ]
    is_won = any(it.clue == GREEN * length for it in turns)
    draft = Turn(form.text("draft") or "", BLANK * length)
    return {"played": turns, "turns": turns if is_won else [*turns, draft], "is_won": is_won}


def _advice(job: SealedJob, request: Request) -> Context:
    form, holdings, _ = request
    clues, list_name = list(map(str, _turns(form))), _list_name(form, holdings)
    game = {"list_name": list_name, "exclude": form.text("exclude")}
    rows = job.run("wordle next", *clues, hard=form.has("hard"), by=form.text("by"), **game)
    left = job.run("wordle next", *clues, candidates=True, **game).fetchall() if clues else []
    return {"suggestions": records(rows), "candidates": [row[0] for row in left]}


def _review(job: SealedJob, request: Request) -> Context:
    form, holdings, _ = request
    rows = job.run(
        "wordle review",
        *re.findall(r"[^\s,;]+", form.text("guesses") or ""),
        answer=form.text("answer"),
        list_name=_list_name(form, holdings),
        hard=form.has("hard"),
    )
    return {"review": records(rows)}


PAGES = {
    "/wordle": Page("wordle.html", _advice, prepare=_game, is_slow=True, is_search=True),
    "/wordle/review": Page("review.html", _review, ("guesses",), is_slow=True, is_search=True),
}
