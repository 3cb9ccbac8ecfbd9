"""Boggle: one board's words and paths."""

import re
from random import Random

from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.boggle.drawing import grid_of
from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.board import parse_board, rolled
from wordwh.boggle.engine.edition import Edition
from wordwh.lists.names import chosen_dictionary
from wordwh.output.rows import records
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob


def list_and_rules(job: SealedJob, request: Request) -> tuple[str, Edition]:
    edition = request.form.choice("edition", request.holdings.editions) or DEFAULT_EDITION
    with job.reading() as warehouse:
        list_name = chosen_dictionary(warehouse, request.dictionary)
        return list_name, find_edition(warehouse, edition, list_name).edition


def _solved(job: SealedJob, request: Request) -> Context:
    form = request.form
    with job.holding() as job:
        list_name, rules = list_and_rules(job, request)
        if form.has("roll"):  # It goes in the address, so that a reload shows the same board.
            hint = 1 if form.text("roll") == "hint" else None
            return {
                "redirect": form.changed(
                    board=str(rolled(rules, Random())), roll=None, word=None, hint=hint
                )
            }
        board = parse_board(typed := form.text("board") or "", rules)
        rows = job.run(
            "solve",
            typed,
            list_name=list_name,
            edition=rules.name,
            min_length=form.number("min-length", 1, 100),
            hint=form.has("hint"),
        )
    context = {"tiles": grid_of(str(board)), "spelling": rules.spelling}
    if form.has("hint"):
        return context | {"hints": records(rows)}
    words: list[Context] = [
        it | {"cells": _cells(it["path"], board.columns)} for it in records(rows)
    ]
    chosen = next((it for it in words if it["word"] == form.text("word")), None)
    most = max((rules.spelling.length(it["word"]) for it in words), default=0)
    longest = [it for it in words if rules.spelling.length(it["word"]) == most]
    return context | {"words": words, "chosen": chosen, "longest": longest, "most_letters": most}


def _cells(path: str, columns: int) -> list[int]:
    """`r1c2 r2c2` as cells counted from 0, row by row."""
    places = re.findall(r"r(\d+)c(\d+)", path)
    return [(int(row) - 1) * columns + int(column) - 1 for row, column in places]


PAGES = {"/boggle": Page("boggle.html", _solved, ("board", "roll"), "type a board, or roll one.")}
