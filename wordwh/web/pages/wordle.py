"""Wordle: hints, the next guess, and the review of a game."""

from dataclasses import replace

from wordwh.lists.stored import list_spelling
from wordwh.output.rows import records
from wordwh.spelling import PLAIN
from wordwh.text import listed
from wordwh.warehouse.connection import ignore
from wordwh.web.form import Form
from wordwh.web.holdings import Holdings
from wordwh.web.limits import WORD_ROWS
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob
from wordwh.web.wordle_game import TypedGame, ends_in_a_win, from_rows, tapped_clues
from wordwh.wordle.engine.clues import BLANK, COLOURS, GuessError, Turn, TurnError
from wordwh.wordle.engine.limits import MAX_CLUES_TYPED

USUAL_LENGTH = 5
_CLASHES = {
    "impossible": "the game never colours {} like this. A yellow letter needs another place to go, "
    "and a repeated one is yellow before it is grey.",
    "contradiction": "the colours of {} contradict each other. Check them against the game's.",
    "no_word": "no word fits the colours of {}. Check them against the game's. If they are right, "
    "the answer is missing from this list.",
}


def _list_name(form: Form, holdings: Holdings) -> str | None:
    """None for today's game, which needs no list."""
    default = None if form.has("today") else next(iter(holdings.wordle_lists), None)
    return form.text("list") or default


def _words_of(request: Request) -> Context:
    """The keyword that tells an operation which words are in play."""
    if request.form.has("today") and not request.form.has("list"):
        return {"today": True}
    return {"list_name": _list_name(request.form, request.holdings)}


def _after_step(form: Form) -> str | None:
    """The game's address after a step, so that a reload does not take the step again."""
    if not any(map(form.has, ("play", "suggest", "undo"))):
        return None
    game = TypedGame.of(form).undone() if form.has("undo") else TypedGame.of(form)
    return form.changed(
        guess=[it.guess for it in game.played],
        clue=[it.clue for it in game.played],
        draft=form.text("suggest") or game.draft or None,
        **dict.fromkeys(["draft-clue", "suggest", "undo"]),
    )


def _rows(form: Form, holdings: Holdings) -> Context:
    list_name, game = _list_name(form, holdings), TypedGame.of(form)
    length = holdings.wordle_lists.get(list_name or "", USUAL_LENGTH)
    rows = [
        Turn(guess, "".join(it if it in COLOURS else BLANK for it in clue.ljust(length)[:length]))
        for guess, clue in game.played[:MAX_CLUES_TYPED]
    ]
    spelling = holdings.wordle_spellings.get(list_name or "", PLAIN)
    return {
        "game": game,
        "rows": rows,
        "blank_clue": BLANK * length,
        "list_name": list_name,
        "squares": {form: spelling.squares(form) for form in spelling.same_pairs},
    }


def _advice(job: SealedJob, request: Request) -> Context:
    try:
        return _next_step(job, request)
    except (GuessError, TurnError) as error:
        return _blamed(job, request, error)


def _next_step(job: SealedJob, request: Request) -> Context:
    form, game = request.form, TypedGame.of(request.form)
    clues = list(map(str, game.played))
    asked = _words_of(request) | {"exclude": form.text("exclude"), "hard": form.has("hard")}
    if form.has("hint") and game.turns_left:
        return {"findings": job.run("wordle next", *clues, hint=form.text("hint"), **asked).notes}
    context: Context = {}
    if game.turns_left > 1:  # On the last turn, only a word that could win is worth playing.
        ranked = job.run("wordle next", *clues, by=form.text("by"), **asked)
        context = {
            "suggestions": records(ranked),
            "findings": ranked.notes if "today" in asked else [],
        }
        job = replace(job, notify=ignore)  # The words that are left would have the same notes.
    if clues:
        left = records(job.run("wordle next", *clues, candidates=True, **asked))
        context |= {"candidates": left[:WORD_ROWS], "candidate_count": len(left)}
    return context


def _blamed(job: SealedJob, request: Request, error: GuessError | TurnError) -> Context:
    """The error in the page's own terms, and the numbers of the rows that it is about."""
    spelling, played = PLAIN, TypedGame.of(request.form).played
    if list_name := _words_of(request).get("list_name"):
        with job.reading() as warehouse:
            spelling = list_spelling(warehouse, list_name)
    rows = {
        number: Turn(spelling.typed_letters(it.guess), it.clue)
        for number, it in enumerate(played, 1)
    }
    if isinstance(error, GuessError):
        guess = spelling.typed_letters(error.guess)
        return {"error": error.marked, "blamed": [it for it in rows if rows[it].guess == guess]}
    if not (blamed := [it for it in rows if rows[it] in error.turns]):
        raise error  # The clues were put in the address in another form, such as 21000.
    named = listed([f"{played[it - 1].guess} (row {it})" for it in blamed])
    return {"error": _CLASHES[error.cause].format(named), "blamed": blamed}


def _review(job: SealedJob, request: Request) -> Context:
    form = request.form
    guesses, tapped = form.words("guesses"), tapped_clues(form)
    if ends_in_a_win(form) is False and not form.has("answer"):
        last = guesses[-1]
        return {"unsolved_after": len(guesses), "uncoloured": None if tapped[last] else last}
    answer, hard = form.text("answer"), form.has("hard")
    rows = job.run("wordle review", *guesses, answer=answer, hard=hard, **_words_of(request))
    turns = records(rows)
    miscoloured = [
        guess
        for guess, turn in zip(guesses, turns, strict=False)
        if tapped.get(guess) and tapped[guess] != turn["clue"]
    ]
    return {"review": turns, "miscoloured": miscoloured, "findings": rows.notes}


def _review_form(form: Form, holdings: Holdings) -> Context:
    list_name = _list_name(form, holdings)
    return {
        "list_name": list_name,
        "spelling": holdings.wordle_spellings.get(list_name or "", PLAIN),
    }


PAGES = {
    "/wordle": Page(
        "wordle.html", _advice, forward=_after_step, prepare=_rows, is_slow=True, is_search=True
    ),
    "/wordle/review": Page(
        "review.html",
        _review,
        ("guesses",),
        "type the words that you guessed.",
        forward=from_rows,
        prepare=_review_form,
        is_slow=True,
        is_search=True,
    ),
}
