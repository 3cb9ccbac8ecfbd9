"""Boggle boards made to order, and their page to print. Nothing is stored."""

import random

from wordwh.boggle.drawing import grid_of
from wordwh.boggle.made.printing import page_of_boards
from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.output.rows import PartialResultError, records
from wordwh.web.form import Form
from wordwh.web.holdings import Holdings
from wordwh.web.limits import MAX_MADE_BOARDS, MAX_MAKING_SECONDS
from wordwh.web.pages.boggle import list_and_rules
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob


def _order_form(form: Form, holdings: Holdings) -> Context:
    return {"new_seed": random.randrange(1_000_000)}


def _made(job: SealedJob, request: Request) -> Context:
    form, (list_name, rules) = request.form, list_and_rules(job, request)
    shortfall = None
    try:
        rows = job.run(
            "boards make",
            count=form.number("count", 1, MAX_MADE_BOARDS),
            words=form.text("words"),
            points=form.text("points"),
            longest=form.number("longest", 1, 100),
            include=form.words("include"),
            every_tile=form.has("every-tile"),
            avoid=form.choice("avoid", request.holdings.avoidable),
            list_name=list_name,
            edition=rules.name,
            any_letters=form.has("any-letters"),
            grid=form.text("grid"),
            seconds=form.number("seconds", 1, MAX_MAKING_SECONDS),
            seed=form.number("seed"),
        )
    except PartialResultError as error:
        rows, shortfall = error.rows, error.marked
    boards = [it | {"tiles": grid_of(it["board"])} for it in records(rows)]
    return {"boards": boards, "shortfall": shortfall, "spelling": rules.spelling}


def _printable(job: SealedJob, request: Request) -> Context:
    form, (list_name, rules) = request.form, list_and_rules(job, request)
    if not 1 <= len(boards := form.all("board")) <= MAX_MADE_BOARDS:
        raise UserError(f"a page to print has from 1 to {MAX_MADE_BOARDS} boards. Make some first.")
    title = form.text("title") or "Boggle puzzles"
    return {"html": page_of_boards(job, boards, form.words("include"), list_name, rules, title)}


PAGES = {
    "/boggle/puzzles": Page(
        "order.html",
        _made,
        ("count",),
        f"say how many boards to make, in {flag('--count')}.",
        prepare=_order_form,
        is_slow=True,
        is_search=True,
    ),
    "/boggle/print": Page("printing.html", _printable, is_slow=True),
}
