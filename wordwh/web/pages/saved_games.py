"""Saving a finished game of Wordle, or pasted grids, under a name."""

from contextlib import suppress
from datetime import date

from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.output.rows import Rows, records
from wordwh.web.form import Form, address
from wordwh.web.holdings import Holdings
from wordwh.web.job import SiteJob
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.wordle_game import ends_in_a_win, from_rows
from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.played.saving import save_game, save_text
from wordwh.wordle.today.par import ensure_par


def _today(form: Form, holdings: Holdings) -> Context:
    return {"today": date.today().isoformat()}


def _save(job: SiteJob, request: Request) -> str:
    form = request.form
    if form.has("pasted") == form.has("guesses"):
        either = "either type your guesses or paste a shared result"
        raise UserError(f"{either}{', and clear the other' if form.has('pasted') else ''}.")
    if pasted := form.text("pasted"):
        rows = save_text(job, pasted.replace("\r\n", "\n"), form.text("player"))
    else:
        rows = _save_typed(job, form)
    job.note(*rows.notes)
    store_par(job)
    first, *others = records(rows)
    return "/players" if others else address("/player", player=first["player"])


def _save_typed(job: SiteJob, form: Form) -> Rows:
    guesses, answer, is_won = form.words("guesses"), form.text("answer"), ends_in_a_win(form)
    if (player := form.text("player")) is None:
        raise UserError(f"say whose game it is, in {flag('--player')}.")
    try:
        day = date.fromisoformat(form.text("date") or "")
    except ValueError:
        raise UserError("give the puzzle's date, such as 2026-01-31.") from None
    if answer is None and is_won is False:
        raise UserError(f"its last row is not all green, so type the {flag('--answer')}.")
    if answer is None and is_won is None and len(guesses) == TURNS:
        raise UserError(f"six guesses may be a win or a loss, so type the {flag('--answer')}.")
    answer = answer or next(reversed(guesses), None)
    return save_game(job, player, guesses, answer, day, form.has("hard"))


def store_par(job: SiteJob) -> None:
    """The first time that a game has an answer to measure. A player's page cannot write it."""
    with suppress(UserError):  # The games are stored, and that page says if par is missing.
        with job.reading() as warehouse:
            lacks_par = warehouse.value(sql_file("games/lacks_par"))
        if lacks_par:
            ensure_par(job)


PAGES = {"/wordle/save": Page("save.html", forward=from_rows, prepare=_today, save=_save)}
